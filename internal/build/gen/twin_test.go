package gen

import (
	"testing"

	"github.com/serbench/serbench/internal/source/schema"
)

func TestTwinTagKeepsTheKey(t *testing.T) {
	inner := &Wire{Kind: schema.Struct, Record: &Record{}}
	for _, c := range []struct {
		source schema.Field
		goName string
		want   string
	}{
		{schema.Field{Name: "ID"}, "ID", ``},
		{schema.Field{Name: "A_b"}, "AB", `codec:"A_b"`},
		{schema.Field{Name: "A_b", Tag: `json:",omitempty"`}, "AB", `codec:"A_b,omitempty"`},
		{schema.Field{Name: "ID", Tag: `json:"j" codec:"c"`}, "ID", `codec:"c"`},
		{schema.Field{Name: "ID", Tag: `json:"a\"b"`}, "ID", `codec:"a\"b"`},
		{schema.Field{Name: "Head", Embedded: true}, "HeadType", ``},
	} {
		f := &Field{GoName: c.goName, Source: &c.source, Wire: inner}
		if got := f.Tag("codec", "json").As("codec"); got != c.want {
			t.Errorf("%s `%s`: got `%s`, want `%s`", c.source.Name, c.source.Tag, got, c.want)
		}
	}
}

// A user's own nocopy must not make a base row point into its input.
func TestTwinTagOptionFollowsTheRow(t *testing.T) {
	tag := Tag{Name: "a", Options: []string{"nocopy", "omitempty"}}
	for on, want := range map[bool]string{false: `json:"a,omitempty"`, true: `json:"a,omitempty,nocopy"`} {
		if got := tag.With("nocopy", on).As("json"); got != want {
			t.Errorf("got `%s`, want `%s`", got, want)
		}
	}
}
