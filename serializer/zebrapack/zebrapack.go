// Package zebrapack adapts github.com/glycerine/zebrapack.
package zebrapack

import (
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/msgtwin"
)

// Serializer describes the library and its variants. It has no unsafe one:
// the option UnsafeZeroCopy takes effect only when a string fails to decode.
var Serializer = codec.Serializer{
	Name:     "zebrapack",
	Module:   "github.com/glycerine/zebrapack",
	Format:   "ZebraPack",
	Licence:  "MIT",
	Features: []string{"codegen", "binary", "varint", "int"},
	Settings: []string{
		"-no-structnames-onwire",
		"each type is generated from a file of its own",
		"fields are declared in the order of their zid, since it numbers them by position",
		"a map is a list of pairs, unless its key is a string, an int, an int32 or an int64",
	},
	Causes: []codec.Cause{
		{Of: codec.EmptyBecameNil, Owner: codec.ByFormat, Why: "a field that is empty is left out"},
		{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "its time has no zone"},
	},
	Notes: "It is a fork of msgp that writes field numbers in place of names and leaves out zero values, which " +
		"suits Go programs whose structs will change; other languages can parse it, but must map the numbers " +
		"themselves. With -no-structnames-onwire, a small struct declared in the same file as its parent is " +
		"written corrupt. It silently drops a map whose key it does not know. Types from other packages must be converted, and times come back in the local zone.",
	Variants: []codec.Variant{
		{Options: []codec.Option{{Name: "a map with a key that it does not know is converted"}}, Reuse: true, Stream: true},
		{Modes: []string{"defaults"}, Settings: []string{"each type has a file of its own, without which some code does not compile"}},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	backend("zebrapack", knownKey, generate, true),
	backend("zebrapack+defaults", msgtwin.EveryKey, generateDefaults, false),
}

func knownKey(key schema.Kind) bool {
	return key == schema.String || key == schema.Int || key == schema.Int32 || key == schema.Int64
}

func backend(variant string, mapKey func(schema.Kind) bool, generate func(*gen.Job) error, streams bool) gen.Backend {
	return gen.Backend{
		Name: strings.ReplaceAll(variant, "+", "-"),
		Dialect: gen.Dialect{
			Twin: true, DefinedBoxes: true, Arrays: true, Time: true,
			Widen:      map[schema.Kind]schema.Kind{schema.Uintptr: schema.Uint64},
			MapKey:     mapKey,
			Nests:      nests,
			Keep:       func(t *schema.Type) bool { return t.Kind == schema.Interface || limit.IsComplex(t) },
			FieldWords: gen.Words{Reserved: []string{"MarshalMsg", "UnmarshalMsg", "UnmarshalMsgWithCfg", "EncodeMsg", "DecodeMsg", "Msgsize", markerName}},
		},
		Refuse:   msgtwin.Refuse,
		Generate: generate,
		Imports:  []string{"github.com/glycerine/zebrapack/msgp"},
		Adapters: []gen.Adapter{msgtwin.Adapter(variant, streams)},
	}
}

func generate(job *gen.Job) error { return run(job, "-no-structnames-onwire") }

func generateDefaults(job *gen.Job) error {
	msgtwin.KeepKeys(job)
	return run(job, "-io=false")
}

func run(job *gen.Job, flag string) error {
	for w := range job.Wires() {
		if w.Kind == schema.Interface {
			w.Source = &schema.Type{Kind: schema.Interface, Display: "interface{}"} // the generator predates "any"
		}
	}
	orderFields(job)
	if err := job.WriteTwins(gen.TwinStyle{File: file, Marker: marker, Before: tombstones, Tag: tag}); err != nil {
		return err
	}
	tool, err := job.ToolPath("zebrapack")
	if err != nil {
		return err
	}
	for _, r := range job.Records {
		if _, err := job.Exec(nil, tool, "-file", file(r), "-tests=false", "-no-load", "-no-embedded-schema", flag); err != nil {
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

const markerName = "NoFields"

// marker gives an empty struct a field, or the generator would ignore it.
func marker(r *gen.Record) string {
	if len(r.Fields) > 0 {
		return ""
	}
	return markerName + " [0]byte `msg:\"-\"`"
}
