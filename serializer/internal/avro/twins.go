package avro

import (
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// TwinFeatures are those of a library that reflects on twins. They include codegen, since
// our converters run for a type with a time record, an array, a union or a map that Avro lacks.
var TwinFeatures = []string{"reflect", "codegen", "schema", "binary", "varint", "int"}

// WriteTwins declares tagged structs for a library that reflects, and converters for those that no cast can reach.
func WriteTwins(job *gen.Job) error {
	for _, r := range job.Records {
		for _, f := range r.Fields {
			spareConversion(f.Wire)
		}
	}
	err := job.WriteTwins(gen.TwinStyle{
		Tag: func(_ *gen.Record, f *gen.Field) string { return fmt.Sprintf("avro:%q", FieldName(f)) },
		Union: func(f *gen.File, r *gen.Record) {
			f.Line("type %s struct {\n%s any `avro:%q`\n}", r.GoName, gen.UnionField, unionField)
		},
	})
	if err != nil {
		return err
	}
	return job.WriteConverters()
}

// spareConversion leaves as they are the types that the library takes itself.
// The dialect cannot say so, because the same types do need converting as map keys.
func spareConversion(w *gen.Wire) {
	for ; w != nil; w = w.Elem {
		switch {
		case w.Kind == schema.Bytes && FixedSize(w) > 0:
			w.Kind, w.Elem = schema.Array, &gen.Wire{Kind: schema.Uint8, Source: w.Source.Elem}
		case w.Kind == schema.String && takesAsText(w.Source):
			w.Kind, w.Verbatim = schema.Opaque, true
		}
	}
}

// takesAsText reports whether the library can call t's MarshalText, for which it needs a value receiver.
func takesAsText(t *schema.Type) bool {
	return t.Kind == schema.Opaque && t.Forms[0] == schema.Text && t.TextByValue
}
