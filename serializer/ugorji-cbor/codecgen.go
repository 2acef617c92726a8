package ugorjicbor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/jsontwin"
	"github.com/serbench/serbench/serializer/internal/ugorji"
)

// Backends generate the code of all four ugorji formats, which share one output of codecgen.
var Backends = []gen.Backend{backend("binc", "cbor", "json", "msgpack")}

// baseSource takes the handle and the coders from the base row, so that the two differ only in the generated methods.
const baseSource = `
// newBase returns the base row's codec for the named root, whose type is t. It takes the twin as well.
func newBase(s codec.Serializer, t reflect.Type, root string) codec.Codec {
	concrete, holdsInterface := declared[root]
	c, err := s.Variants[0].New(t)
	if register := s.Variants[0].NewRegistered; register != nil && len(concrete) > 0 {
		c, err = register(t, concrete)
	}
	if err != nil {
		panic(err) // only a type with more declared types than the format has numbers gets here
	}
	if holdsInterface {
		c.Warning = strings.TrimSuffix("what an interface holds went by reflection, not by generated code; "+c.Warning, "; ")
	}
	return c
}`

func backend(formats ...string) gen.Backend {
	b := gen.Backend{
		Name: "ugorji-codegen",
		Dialect: gen.Dialect{
			Twin: true, DefinedBoxes: true, Arrays: true, Time: true, Interfaces: true,
			MapKey:     func(key schema.Kind) bool { return key != schema.Bytes },
			Keep:       keep,
			FieldWords: gen.Words{Reserved: []string{"CodecEncodeSelf", "CodecDecodeSelf", "IsCodecEmpty"}},
		},
		Refuse:   refuse,
		Generate: generate,
	}
	for _, format := range formats {
		b.Imports = append(b.Imports, "github.com/serbench/serbench/serializer/ugorji-"+format)
		b.Adapters = append(b.Adapters, gen.Adapter{
			Variant: "ugorji-" + format + "+codegen",
			Base:    "ugorji-" + format,
			Setup:   `base := newBase(ugorji` + format + `.Serializer, reflect.TypeOf((*{{.Type}})(nil)).Elem(), "{{.Name}}")`,
			Fields:  `Warning: base.Warning,`,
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
	if job.Namespace != "" { // code that a user keeps has the base rows' recipes instead
		return job.WriteConverters()
	}
	return cmp.Or(writeBase(job), job.WriteConverters())
}

// writeBase writes newBase, and the declared types of each root that holds an interface.
func writeBase(job *gen.Job) error {
	f := job.NewFile("github.com/serbench/serbench/codec", "strings")
	f.Line("var declared = map[string][]reflect.Type{")
	for _, root := range job.Roots {
		concrete, holdsInterface := declaredIn(root.Type)
		if !holdsInterface {
			continue
		}
		f.Line("%q: {", root.Name)
		for _, t := range concrete {
			f.Line("reflect.TypeOf((*%s)(nil)).Elem(),", f.Type(t))
		}
		f.Line("},")
	}
	f.Line("}\n%s", baseSource)
	return job.Save("base.go", f)
}

func declaredIn(root *schema.Type) (concrete []*schema.Type, holdsInterface bool) {
	for _, t := range root.All() {
		holdsInterface = holdsInterface || t.Kind == schema.Interface
		for _, held := range t.Cases {
			if !slices.Contains(concrete, held) {
				concrete = append(concrete, held)
			}
		}
	}
	return concrete, holdsInterface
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
