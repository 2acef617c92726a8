package ugorjicbor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/jsontwin"
	"github.com/serbench/serbench/serializer/internal/ugorji"
)

// Backends generate the code of all four ugorji formats, which share one output of codecgen.
var Backends = []gen.Backend{backend("binc", "cbor", "json", "msgpack")}

// setup takes the handle and the coders from the base row, so that the two differ only in the generated methods.
const setup = `
base, err := ugorji%s.Serializer.Variants[0].New(reflect.TypeFor[{{.Message}}]())
if err != nil {
	panic(err) // no code is generated for a type that it refuses
}`

func backend(formats ...string) gen.Backend {
	b := gen.Backend{
		Name: "ugorji-codegen",
		Dialect: gen.Dialect{
			Twin: true, DefinedBoxes: true, Arrays: true, Time: true,
			MapKey:     func(key schema.Kind) bool { return key != schema.Bytes },
			Keep:       keep,
			FieldWords: gen.Words{Reserved: []string{"CodecEncodeSelf", "CodecDecodeSelf", "IsCodecEmpty"}},
		},
		Refuse:   refuse,
		Unions:   true,
		Generate: generate,
	}
	for _, format := range formats {
		b.Imports = append(b.Imports, "github.com/serbench/serbench/serializer/ugorji-"+format)
		b.Adapters = append(b.Adapters, gen.Adapter{
			Variant: "ugorji-" + format + "+codegen",
			Setup:   fmt.Sprintf(setup, format),
			Encode:  `return base.Encode(buf, m)`,
			Decode:  `err := base.Decode(data, m)`,
			Stream: &gen.Stream{
				NewEncoder: `encode := base.Stream.NewEncoder(w)`,
				Encode:     `return encode(m)`,
				NewDecoder: `decode := base.Stream.NewDecoder(r)`,
				Decode:     `err := decode(m)`,
			},
		})
	}
	return b
}

func refuse(t *schema.Type) string { return cmp.Or(jsontwin.Stumps(t), ugorji.Unsupported(t)) }

// keep leaves a type its own methods. The binary formats call only
// MarshalBinary and JSON never does, so hidden state needs both kinds.
func keep(t *schema.Type) bool {
	binary, text := slices.Contains(t.Forms, schema.Binary), jsontwin.MarshalsItself(t)
	switch t.Kind {
	case schema.Interface, schema.Other:
		return true
	case schema.Opaque:
		return binary && text && gen.Nameable(t)
	}
	return (binary || text) && gen.Nameable(t)
}

func generate(job *gen.Job) error {
	tag := func(_ *gen.Record, f *gen.Field) string { return f.Tag("codec", "json").As("codec") }
	if err := job.WriteTwins(gen.TwinStyle{Embed: true, Marker: structOptions, Tag: tag}); err != nil {
		return err
	}
	// Its code for an empty struct does not compile, so those are left to reflection.
	var empty []string
	for _, r := range job.Records {
		if isEmpty(r) {
			empty = append(empty, r.GoName)
		}
	}
	// -d fixes the number in its identifiers, which is otherwise random.
	err := job.Tool("codecgen", "-d", "1", "-nx", "-nr", "^("+strings.Join(empty, "|")+")$", "-o", "types_codecgen.go", gen.TwinFile)
	if err != nil {
		return err
	}
	return job.WriteConverters()
}

func isEmpty(r *gen.Record) bool {
	return !slices.ContainsFunc(r.Fields, func(f *gen.Field) bool {
		name := f.Tag("codec", "json").Name
		inlinesNothing := name == "" && f.Wire.Record != nil && f.Source != nil && f.Source.Embedded && isEmpty(f.Wire.Record)
		return name != "-" && !inlinesNothing
	})
}

// structOptions carries over the field whose tag holds the options of the whole struct.
func structOptions(r *gen.Record) string {
	for _, f := range r.Source.Omitted {
		if r.Role == gen.Plain && f.Name == "_struct" {
			return gen.FieldDeclaration(f.Name, "struct{}", f.Tag, false)
		}
	}
	return ""
}
