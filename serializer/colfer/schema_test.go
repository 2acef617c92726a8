package colfer

import (
	"slices"
	"testing"

	"github.com/serbench/serbench/internal/build/gen"
)

func TestSplitKeepsEveryFieldWithinTheLimit(t *testing.T) {
	for count, wantNames := range map[int][]string{
		127: {"Wide"},
		128: {"Wide", "WideMoreMore"},
		300: {"Wide", "WideMoreMore", "WideMoreMoreMore"},
	} {
		wide := &gen.Record{Name: "Wide"}
		for i := range count {
			wide.Fields = append(wide.Fields, &gen.Field{Number: i + 1})
		}
		want := slices.Clone(wide.Fields)
		split(&gen.Layout{Records: []*gen.Record{wide, {Name: "Widemore"}}}, wide)

		var names []string
		var got []*gen.Field
		for r := wide; r != nil; {
			if len(r.Fields) > maxFields {
				t.Errorf("%d fields: %s has %d", count, r.Name, len(r.Fields))
			}
			names, got, r = append(names, r.Name), append(got, r.Fields...), nil
			if last := got[len(got)-1]; last.Name == restField {
				got, r = got[:len(got)-1], last.Wire.Elem.Record
			}
		}
		if !slices.Equal(got, want) || !slices.Equal(names, wantNames) {
			t.Errorf("%d fields: got %d in %v, want them in order in %v", count, len(got), names, wantNames)
		}
	}
}
