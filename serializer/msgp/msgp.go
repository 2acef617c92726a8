// Package msgp adapts github.com/tinylib/msgp.
package msgp

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
)

const (
	tupleSetting    = "//msgp:tuple on every struct"
	zeroCopySetting = "the tag zerocopy on every field, which spares byte slices but not strings"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "msgp",
	Module:        "github.com/tinylib/msgp",
	Format:        "MessagePack",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"codegen", "binary", "varint", "int"},
	Settings: []string{
		"//msgp:maps binkeys, without which maps with number keys are dropped",
		"//msgp:timezone utc",
		"//msgp:textmarshal or binmarshal on types with hidden state",
	},
	Notes: "It generates MessagePack code from your own structs, so there is no schema to keep, and most " +
		"languages read the result. The generator silently skips a field whose type it does not know, so " +
		"run it with -v. Types from other packages need a directive each. Times lose their zone, and " +
		"are an extension of its own unless you set //msgp:newtime.",
	Variants: []codec.Variant{
		{Reuse: true, Stream: true},
		{Modes: []string{"array"}, Settings: []string{tupleSetting}, Reuse: true, Stream: true},
		{Modes: []string{"unsafe"}, Settings: []string{zeroCopySetting}, Reuse: true},
		{Modes: []string{"array", "unsafe"}, Settings: []string{tupleSetting, zeroCopySetting}, Reuse: true},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	options{}.backend("msgp"),
	options{tuples: true}.backend("msgp+array"),
	options{zeroCopy: true}.backend("msgp+unsafe"),
	options{tuples: true, zeroCopy: true}.backend("msgp+array+unsafe"),
}

var dialect = gen.Dialect{
	Twin: true, DefinedBoxes: true, Arrays: true, Time: true,
	Widen:  map[schema.Kind]schema.Kind{schema.Uintptr: schema.Uint64},
	MapKey: func(key schema.Kind) bool { return key.IsScalar() || key == schema.Array },
	// Its code for a pointer to a pointer to a struct does not compile.
	Nests: func(parent schema.Kind, child *gen.Wire) bool {
		return parent != schema.Pointer || child.Kind != schema.Pointer
	},
	Keep: func(t *schema.Type) bool {
		return t.Kind == schema.Interface || limit.IsComplex(t) || marshaler(t) != ""
	},
	FieldWords: gen.Words{Reserved: []string{"MarshalMsg", "UnmarshalMsg", "EncodeMsg", "DecodeMsg", "Msgsize"}},
}

// marshaler names the directive by which msgp lets a type with hidden state marshal itself.
func marshaler(t *schema.Type) string {
	if t.Kind != schema.Opaque || t.Name == "" || strings.Contains(t.Name, "[") {
		return ""
	}
	return map[schema.Form]string{schema.Text: "textmarshal as:string", schema.Binary: "binmarshal"}[t.Forms[0]]
}

func refuse(t *schema.Type) string {
	switch {
	case limit.IsComplex(t):
		return ""
	case t.Kind == schema.Pointer && t.Elem.Kind == schema.Map:
		return "its code for a pointer to a map does not compile"
	}
	return limit.Common(t)
}

var stream = &gen.Stream{
	NewEncoder: `writer := msgp.NewWriter(w)`,
	Encode:     "if err := m.EncodeMsg(writer); err != nil {\nreturn err\n}\nreturn writer.Flush()",
	NewDecoder: `reader := msgp.NewReader(r)`,
	Decode:     `err := m.DecodeMsg(reader)`,
}

type options struct{ tuples, zeroCopy bool }

func (o options) backend(variant string) gen.Backend {
	adapter := gen.Adapter{Variant: variant, Encode: `return m.MarshalMsg(buf)`, Decode: `_, err := m.UnmarshalMsg(data)`}
	if !o.zeroCopy {
		adapter.Stream = stream
	}
	return gen.Backend{
		Name:     strings.ReplaceAll(variant, "+", "-"),
		Dialect:  dialect,
		Refuse:   refuse,
		Generate: o.generate,
		Imports:  []string{"github.com/tinylib/msgp/msgp"},
		Adapters: []gen.Adapter{adapter},
	}
}

func (o options) generate(job *gen.Job) error {
	for w := range job.Wires() {
		// It would drop a map whose key is of another package.
		if w.Key != nil && w.Key.Kind == schema.Opaque {
			w.Key.Kind, w.Key.Verbatim = schema.String, false
		}
	}
	style := gen.TwinStyle{Directives: func(f *gen.File) { o.directives(f, job) }, File: o.file, Embed: true, Tag: o.tag}
	if err := job.WriteTwins(style); err != nil {
		return err
	}
	files := map[string]bool{}
	for _, r := range job.Records {
		files[o.file(r)] = true
	}
	for file := range files {
		if err := job.Tool("msgp", "-file", file, "-io="+strconv.FormatBool(!o.zeroCopy), "-tests=false"); err != nil {
			return err
		}
	}
	return job.WriteConverters()
}

func (o options) directives(f *gen.File, job *gen.Job) {
	// Not newtime: the stream reader fails on such a time if it straddles two reads.
	f.Line("//msgp:maps binkeys\n//msgp:timezone utc")
	foreign := map[string]bool{}
	for w := range job.Wires() {
		switch t := w.Source; {
		case !w.Verbatim || t.Name == "":
		case t.Kind == schema.Opaque:
			foreign[marshaler(t)+" "+f.Type(t)] = true
		case t.Kind == schema.Interface:
			foreign["replace "+f.Type(t)+" with:any"] = true
		}
	}
	for _, directive := range slices.Sorted(maps.Keys(foreign)) {
		f.Line("//msgp:%s", directive)
	}
	if o.tuples {
		for _, r := range job.Structs() {
			f.Line("//msgp:tuple %s", r.GoName)
		}
	}
}

// file keeps an empty tuple from being inlined, which in a list or a map does not compile.
func (o options) file(r *gen.Record) string {
	if o.tuples && len(r.Fields) == 0 {
		return "empty.go"
	}
	return gen.TwinFile
}

func (o options) tag(_ *gen.Record, f *gen.Field) string {
	tag := f.Tag("msg", "msgpack")
	if f.Source != nil && f.Source.Embedded {
		tag.Name = cmp.Or(tag.Name, f.Source.Name) // only the option flatten inlines it
	}
	// A twin lacks the methods of an extension.
	return tag.With("extension", false).With("zerocopy", o.zeroCopy).As("msg")
}
