// Package hambaavro adapts github.com/hamba/avro.
package hambaavro

import (
	"fmt"
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/avro"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "hamba-avro",
	Module:        "github.com/hamba/avro/v2",
	Format:        "Avro",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"reflect", "schema", "binary", "varint", "int"},
	Settings: slices.Concat(avro.Settings, []string{
		"DisableBlockSizeHeader",
		"MaxByteSliceSize and MaxSliceAllocSize are 16,777,216",
	}),
	Notes: "Avro on your own tagged structs, for Kafka and data pipelines where other languages read the same schema. " +
		"A message holds no names or tags, so its reader needs the schema that it was written with. Unmarshal can take a " +
		"message that was cut short for a whole one, so this row reads Reader.Error. Short strings and byte slices " +
		"share blocks of memory: clip a decoded slice before you append to it.",
	Variants: []codec.Variant{{Reuse: true, Stream: true}},
}

// Backends generate its code.
var Backends = []gen.Backend{{
	Name:     "hamba-avro",
	Unions:   true,
	Dialect:  avro.Dialect,
	Generate: generate,
	Imports:  []string{"github.com/hamba/avro/v2"},
	Adapters: []gen.Adapter{adapter},
}}

var adapter = gen.Adapter{
	Variant: "hamba-avro",
	Setup: `
schema := avro.MustParse({{.Name}}Schema)
config := avro.Config{DisableBlockSizeHeader: true, MaxByteSliceSize: 1 << 24, MaxSliceAllocSize: 1 << 24}.Freeze()
writer := avro.NewWriter(nil, 512, avro.WithWriterConfig(config))
reader := avro.NewReader(nil, 0, avro.WithReaderConfig(config))`,
	Encode: `
writer.Reset(nil)
writer.Error = nil
writer.WriteVal(schema, m)
err := writer.Error` + gen.ReturnKept("writer.Buffer()"),
	Decode: "reader.Reset(data).Error = nil\n" + read,
	Stream: &gen.Stream{
		NewEncoder: `writer := avro.NewWriter(w, 512, avro.WithWriterConfig(config))`,
		Encode:     "writer.WriteVal(schema, m)\nreturn writer.Flush()",
		NewDecoder: `reader := avro.NewReader(r, 4096, avro.WithReaderConfig(config))`,
		Decode:     read,
	},
}

const read = "reader.ReadVal(schema, m)\nerr := reader.Error"

func generate(job *gen.Job) error {
	if err := avro.WriteSchemas(job); err != nil {
		return err
	}
	for _, r := range job.Records {
		for _, f := range r.Fields {
			spareConversion(f.Wire)
		}
	}
	tag := func(_ *gen.Record, f *gen.Field) string { return fmt.Sprintf("avro:%q", avro.FieldName(f)) }
	if err := job.WriteTwins(gen.TwinStyle{Tag: tag}); err != nil {
		return err
	}
	return job.WriteConverters()
}

// spareConversion leaves as they are the types that the library takes itself.
// The dialect cannot say so, because the same types do need converting as map keys.
func spareConversion(w *gen.Wire) {
	for ; w != nil; w = w.Elem {
		switch {
		case w.Kind == schema.Bytes && avro.FixedSize(w) > 0:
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
