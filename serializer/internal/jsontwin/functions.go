package jsontwin

import (
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// Functions tracks the types that get a function of their own, in code that
// works on the Go value itself: roots, structs, and types that hold themselves.
type Functions struct {
	names  map[*schema.Type]string
	needed []*schema.Type // in the order of first use
}

// NewFunctions starts with the job's roots needed.
func NewFunctions(job *gen.Job) *Functions {
	f := &Functions{names: map[*schema.Type]string{}}
	for _, record := range job.Records {
		if record.HasFunctions() {
			f.names[record.Source] = record.Name
		}
	}
	for _, root := range job.Roots {
		f.names[root.Type] = root.Name // its record may have an equal type as its source
		f.needed = append(f.needed, root.Type)
	}
	return f
}

// Of returns what t's functions are named after, or "" if t is handled where it stands.
func (f *Functions) Of(t *schema.Type) string {
	name := f.names[t]
	if name == "" || t.Kind.IsScalar() {
		return ""
	}
	if !slices.ContainsFunc(f.needed, func(other *schema.Type) bool { return f.names[other] == name }) {
		f.needed = append(f.needed, t)
	}
	return name
}

// Each calls declare for each type that is needed, including those that declare comes to need.
func (f *Functions) Each(declare func(name string, t *schema.Type)) {
	for i := 0; i < len(f.needed); i++ {
		declare(f.names[f.needed[i]], f.needed[i])
	}
}

// IsBase64 reports whether encoding/json writes t as a string of base64.
func IsBase64(t *schema.Type) bool {
	return t.Kind == schema.Bytes || t.Kind == schema.Slice && t.Elem.Kind == schema.Uint8 && !MarshalsItself(t.Elem)
}
