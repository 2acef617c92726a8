package catalog

import (
	"strings"
	"testing"

	"github.com/serbench/serbench/codec"
)

func TestStdRowsStandByUnlessRowsAreNamed(t *testing.T) {
	all := Rows([]codec.Serializer{
		{Name: "a", Variants: []codec.Variant{{Reuse: true}, {Modes: []string{"std"}}}},
		{Name: "b", Variants: []codec.Variant{{}}},
	})
	for _, test := range []struct {
		filter        Filter
		rows, standby string
	}{
		{Filter{}, "a a+std b", "a+std"},
		{Filter{Modes: []string{"reuse"}}, "a a+reuse a+std b", "a+std"},
		{Filter{Modes: []string{"std"}}, "a a+std b", ""},
		{Filter{Modes: []string{"all"}}, "a a+reuse a+std b", ""},
		{Filter{Serializers: []string{"a"}}, "a", ""},
		{Filter{Serializers: []string{"a+std"}}, "a+std", ""},
		{Filter{Features: []string{"reuse"}}, "a+reuse", ""},
	} {
		picked, err := test.filter.Select(all)
		rows, standby := test.filter.WithStandby(picked, all)
		if got := strings.Join(Names(rows), " "); err != nil || got != test.rows || strings.Join(standby, " ") != test.standby {
			t.Errorf("%+v picks %s, of which %v stand by (%v)", test.filter, got, standby, err)
		}
	}
}
