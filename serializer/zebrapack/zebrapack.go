// Package zebrapack adapts github.com/glycerine/zebrapack.
package zebrapack

import (
	"fmt"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Serializer describes the library and its variants. It has no unsafe one:
// the option UnsafeZeroCopy takes effect only when a string fails to decode.
var Serializer = codec.Serializer{
	Name:     "zebrapack",
	Module:   "github.com/glycerine/zebrapack",
	Format:   "ZebraPack",
	Licence:  "MIT",
	Features: []string{"codegen", "binary", "varint", "int"},
	Settings: []string{"-no-structnames-onwire", "each type is generated from a file of its own"},
	Notes: "It is a fork of msgp that writes field numbers in place of names and leaves out zero values, which " +
		"suits Go programs whose structs will change; other languages can parse it, but must map the numbers " +
		"themselves. With -no-structnames-onwire, a small struct declared in the same file as its parent is " +
		"written corrupt. Types from other packages must be converted, and times come back in the local zone.",
	Variants: []codec.Variant{{Reuse: true, Stream: true}},
}

// Backends generate its code.
var Backends = []gen.Backend{{
	Name: "zebrapack",
	Dialect: gen.Dialect{
		Twin: true, DefinedBoxes: true, Arrays: true, Time: true,
		Widen: map[schema.Kind]schema.Kind{schema.Uintptr: schema.Uint64},
		MapKey: func(key schema.Kind) bool {
			return key == schema.String || key == schema.Int || key == schema.Int32 || key == schema.Int64
		},
		Nests:      nests,
		Keep:       func(t *schema.Type) bool { return t.Kind == schema.Interface || limit.IsComplex(t) },
		FieldWords: gen.Words{Reserved: []string{"MarshalMsg", "UnmarshalMsg", "UnmarshalMsgWithCfg", "EncodeMsg", "DecodeMsg", "Msgsize", markerName}},
	},
	Refuse:   refuse,
	Generate: generate,
	Imports:  []string{"github.com/glycerine/zebrapack/msgp"},
	Adapters: []gen.Adapter{{
		Variant: "zebrapack",
		Encode:  `return m.MarshalMsg(buf)`,
		Decode:  `_, err := m.UnmarshalMsg(data)`,
		Stream: &gen.Stream{
			NewEncoder: `writer := msgp.NewWriter(w)`,
			Encode:     "if err := m.EncodeMsg(writer); err != nil {\nreturn err\n}\nreturn writer.Flush()",
			NewDecoder: `reader := msgp.NewReader(r)`,
			Decode:     `err := m.DecodeMsg(reader)`,
		},
	}},
}}

func refuse(t *schema.Type) string {
	if limit.IsComplex(t) {
		return ""
	}
	return limit.Common(t)
}

func generate(job *gen.Job) error {
	for w := range job.Wires() {
		if w.Kind == schema.Interface {
			w.Source = &schema.Type{Kind: schema.Interface, Display: "interface{}"} // the generator predates "any"
		}
	}
	if err := job.WriteTwins(gen.TwinStyle{File: file, Marker: marker, Tag: tag}); err != nil {
		return err
	}
	tool, err := job.ToolPath("zebrapack")
	if err != nil {
		return err
	}
	for _, r := range job.Records {
		_, err := job.Exec(nil, tool, "-file", file(r), "-tests=false", "-no-load", "-no-structnames-onwire", "-no-embedded-schema")
		if err != nil {
			return err
		}
	}
	return job.WriteConverters()
}

// file keeps each type alone, because the generator inlines a small struct
// of the same file, and then writes its number in the wrong place.
func file(r *gen.Record) string { return strings.ToLower(r.Name) + "_type.go" }

// nests gives a name to bytes or a map behind a pointer, whose code would not compile otherwise.
func nests(parent schema.Kind, child *gen.Wire) bool {
	isList := child.Kind == schema.Array || child.Kind == schema.Slice
	isBytes := child.Kind == schema.Bytes || isList && child.Elem.Kind == schema.Uint8
	return parent != schema.Pointer || !isBytes && child.Kind != schema.Map && child.Kind != schema.Pointer
}

// tag numbers the fields in the order of their own numbers, but from 0 and with no gaps, as it demands.
func tag(r *gen.Record, f *gen.Field) string {
	skipped := func(f *gen.Field) bool { return f.Tag("msg").Name == "-" }
	if skipped(f) {
		return `msg:"-"`
	}
	zid := 0
	for _, other := range r.Fields {
		if other.Number < f.Number && !skipped(other) {
			zid++
		}
	}
	return strings.TrimSpace(fmt.Sprintf(`zid:"%d" %s`, zid, f.Tag("msg").With("extension", false).As("msg")))
}

const markerName = "NoFields"

// marker gives an empty struct a field, or the generator would ignore it.
func marker(r *gen.Record) string {
	if len(r.Fields) > 0 {
		return ""
	}
	return markerName + " [0]byte `msg:\"-\"`"
}
