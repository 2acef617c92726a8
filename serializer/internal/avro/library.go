package avro

import (
	"cmp"
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/idl"
)

// MaxElements bounds a list in each library that has such a setting, since they allocate before they read.
const MaxElements = "1 << 20"

// Settings are the choices in the schema that a user might make otherwise.
var Settings = []string{
	"a time is a record of seconds and nanoseconds, since timestamp-micros would drop digits; +micros has that type",
	"uint64 is fixed(8), big-endian",
	"an interface is a record that holds only a union, which adds no bytes",
}

// Causes are the losses of the schema.
var Causes = []codec.Cause{
	idl.NoZone,
	{Of: codec.NilBecameEmpty, Owner: codec.BySchema, Why: notNullable},
	{Of: codec.EmptyBecameNil, Owner: codec.BySchema, Why: notNullable},
}

const (
	notNullable = "a list, a map or bytes has one form for nil and empty; a union with null, at one more byte, would tell them apart"
	micros      = "micros"
)

// Variants returns those of a library, and then each under the mode whose times are Avro's own.
func Variants(variants ...codec.Variant) []codec.Variant {
	return idl.WithMode(variants, codec.Variant{
		Modes:    []string{micros},
		Settings: []string{"a time is a " + timestamp + ", which the library converts itself"},
		Causes:   []codec.Cause{{Of: codec.TimePrecision, Owner: codec.BySchema, Why: "the schema has " + timestamp + "; the base row keeps nanoseconds"}},
	})
}

// A Library says how to make the back ends of one Avro library.
type Library struct {
	Name     string
	Imports  []string
	Unions   *gen.Unions          // their shape, if the library works on twins
	Generate func(*gen.Job) error // runs once the schemas are written

	// Adapters have as their Variant only their mode, which is empty for the base one.
	Adapters []gen.Adapter
}

// Backends returns one for each schema.
func (l Library) Backends() []gen.Backend {
	return []gen.Backend{l.backend(l.Name), l.backend(l.Name+"-"+micros, micros)}
}

func (l Library) backend(name string, modes ...string) gen.Backend {
	b := gen.Backend{Name: name, Dialect: l.dialect(), Imports: l.Imports}
	b.Dialect.Time = slices.Contains(modes, micros)
	b.Generate = func(job *gen.Job) error {
		if err := writeSchemas(job); err != nil {
			return err
		}
		return l.Generate(job)
	}
	for _, a := range l.Adapters {
		if a.Variant == results.ModeDefaults && len(modes) > 0 {
			continue
		}
		a.Variant = results.RowName(l.Name, slices.Concat(modes, strings.Fields(a.Variant))...)
		b.Adapters = append(b.Adapters, a)
	}
	return b
}

func (l Library) dialect() gen.Dialect {
	unions := *cmp.Or(l.Unions, new(gen.Unions))
	unions.Wrap = needsRecord
	return gen.Dialect{
		Widen:  map[schema.Kind]schema.Kind{schema.Uint: schema.Uint64, schema.Uintptr: schema.Uint64},
		MapKey: func(key schema.Kind) bool { return key == schema.String },
		// A pointer is a union with null, and a union cannot hold another.
		Nests: func(parent schema.Kind, child *gen.Wire) bool {
			return parent != schema.Pointer || child.Kind != schema.Pointer
		},
		Unions: &unions,
		Twin:   true,
	}
}

// needsRecord reports whether a case needs a record around it, which adds no bytes. A union
// has each type once, and a case stands bare only if every library gives it the same Go type.
func needsRecord(earlier []*gen.Field, held *gen.Wire) bool {
	if slices.ContainsFunc(earlier, func(f *gen.Field) bool { return TypeName(f.Wire) == TypeName(held) }) {
		return true
	}
	switch held.Kind {
	case schema.Struct:
		return false
	case schema.Slice, schema.Map:
		return held.Elem.Record == nil
	case schema.Bool, schema.Int64, schema.Float32, schema.Float64, schema.String, schema.Bytes:
		return held.Kind != held.Source.Kind
	}
	return true
}
