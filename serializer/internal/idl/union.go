package idl

import (
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// InField returns the unions of a library that holds the case in a field of
// type any, and knows it by its Go type. Wrap must keep those types distinct.
func InField(wrap func(earlier []*gen.Field, held *gen.Wire) bool) *gen.Unions {
	return &gen.Unions{
		Wrap:   wrap,
		Set:    func(_ gen.Case, value string) string { return "dst." + gen.UnionField + " = " + value },
		Switch: func(*gen.File, *gen.Record) string { return "switch kind := src." + gen.UnionField + ".(type) {" },
		Get:    func(c gen.Case) (string, string) { return c.File.Wire(c.Wire), "kind" },
	}
}

// AtMostCases returns the Refuse of a format whose unions have room for only so many types.
func AtMostCases(limit int) func(*schema.Type) string {
	return func(t *schema.Type) string {
		if len(t.Cases) > limit {
			return fmt.Sprintf("the interface holds %d types, and a union has room for %d", len(t.Cases), limit)
		}
		return gen.NeedsDeclaredTypes(t)
	}
}

// IsUnion is for a schema's template.
func IsUnion(r *gen.Record) bool { return r.Role == gen.Union }

// CaseRecords returns the records that a union holds.
func CaseRecords(l *gen.Layout) map[*gen.Record]bool {
	cases := map[*gen.Record]bool{}
	for _, r := range l.Records {
		for _, f := range r.Fields {
			if IsUnion(r) {
				cases[f.Wire.Bare().Record] = true
			}
		}
	}
	return cases
}
