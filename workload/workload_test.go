package workload

import (
	"reflect"
	"regexp"
	"testing"
)

func TestValuesFollowTheSeedAlone(t *testing.T) {
	for _, w := range All() {
		first, err := w.Values(1)
		if err != nil {
			t.Fatalf("%s: %v", w.Name, err)
		}
		again, _ := w.Values(1)
		other, _ := w.Values(2)
		if !reflect.DeepEqual(first, again) {
			t.Errorf("%s: one seed gave two sets of values", w.Name)
		}
		if reflect.DeepEqual(first, other) != (w.Name == "colorgroup" || w.Name == "ast") {
			t.Errorf("%s: only colorgroup and ast are the same for every seed", w.Name)
		}
	}
}

func TestData(t *testing.T) {
	uuid := regexp.MustCompile(`^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$`)
	values, _ := All()[1].Values(1)
	before1970 := 0
	for _, v := range values {
		if !uuid.MatchString(v.(*Data).Str) {
			t.Fatalf("%q is no version 4 UUID", v.(*Data).Str)
		}
		if v.(*Data).Time.Unix() < 0 {
			before1970++
		}
	}
	if len(values) != 1000 || before1970 < 510 || before1970 > 610 {
		t.Errorf("%d of %d times precede 1970, want about 560 of 1000", before1970, len(values))
	}
}
