package msgp

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/msgtwin"
)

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
	if t.Kind == schema.Pointer && t.Elem.Kind == schema.Map {
		return "its code for a pointer to a map does not compile"
	}
	return msgtwin.Refuse(t)
}

type options struct{ tuples, zeroCopy, defaults bool }

func (o options) streams() bool { return !o.zeroCopy && !o.defaults }

// goOnly finds the types that msgp writes as extensions of its own.
func goOnly(w *gen.Wire) string {
	switch {
	case w.Kind == schema.Time:
		return "a time is msgp's own extension 5, not MessagePack's timestamp"
	case limit.IsComplex(w.Source):
		return "a complex number is an extension of msgp's own"
	}
	return ""
}

func (o options) backend(variant string) gen.Backend {
	adapter, dialect := msgtwin.Adapter(variant, o.streams()), dialect
	adapter.GoOnly = goOnly
	if o.defaults {
		dialect.MapKey = msgtwin.EveryKey
	}
	return gen.Backend{
		Name:     strings.ReplaceAll(variant, "+", "-"),
		Dialect:  dialect,
		Refuse:   refuse,
		Generate: o.generate,
		InPlace:  &gen.InPlace{Method: "MarshalMsg", Tag: "msg", Generate: o.generateInPlace, Remedies: remedies},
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
	if o.defaults {
		msgtwin.KeepKeys(job)
	}
	style := gen.TwinStyle{Directives: func(f *gen.File) { o.directives(f, job) }, File: o.file, Embed: true, Tag: o.tag}
	if err := job.WriteTwins(style); err != nil {
		return err
	}
	if !o.defaults {
		if err := checkVersion(job); err != nil {
			return err
		}
	}
	files := map[string]bool{}
	for _, r := range job.Records {
		files[o.file(r)] = true
	}
	for file := range files {
		if err := job.Tool("msgp", "-file", file, "-io="+strconv.FormatBool(o.streams()), "-tests=false"); err != nil {
			return err
		}
	}
	return job.WriteConverters()
}

// settings are the directives that name no type.
func (o options) settings() []string {
	if o.defaults {
		return nil
	}
	// Not newtime: the stream reader fails on such a time if it straddles two reads.
	return []string{"//msgp:maps binkeys", "//msgp:timezone utc"}
}

func (o options) directives(f *gen.File, job *gen.Job) {
	for _, directive := range o.settings() {
		f.Line("%s", directive)
	}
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
			f.Line("//msgp:vartuple %s", r.GoName)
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
	if kind := f.Wire.Kind; !o.defaults && (kind == schema.Slice || kind == schema.Map || kind == schema.Bytes) {
		tag = tag.With("allownil", true)
	}
	// A twin lacks the methods of an extension.
	return tag.With("extension", false).With("zerocopy", o.zeroCopy && holdsBytes(f.Wire)).As("msg")
}

// holdsBytes reports whether the tag zerocopy can reach bytes in w. It does not reach into a struct.
func holdsBytes(w *gen.Wire) bool {
	if w.Record != nil {
		return w.Record.Role == gen.Box && w.Record.Fields[0].Wire.Kind == schema.Bytes
	}
	return w.Kind == schema.Bytes || w.Elem != nil && (w.Kind == schema.Slice && w.Elem.Kind == schema.Uint8 || holdsBytes(w.Elem))
}
