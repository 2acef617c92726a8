// Package mongobson adapts the bson package of go.mongodb.org/mongo-driver/v2.
package mongobson

import (
	"bufio"
	"bytes"
	"cmp"
	"io"

	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
	"github.com/serbench/serbench/serializer/internal/twin"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "mongo-bson",
	Module:        "go.mongodb.org/mongo-driver/v2",
	Format:        "BSON",
	Licence:       "Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "raw", "int"},
	Settings:      []string{"a kept Encoder and buffer"},
	Causes:        cause.BSON,
	Notes: "The official MongoDB driver's BSON suits data bound for that database, and its drivers in other " +
		"languages read it. Times are cut to milliseconds, a uint64 above the largest int64 is an error, and no " +
		"option sorts map keys. " +
		"Without a registered codec, a type with hidden state, such as a decimal, silently comes back empty.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}),
		setup.Defaults(bson.Marshal, bson.Unmarshal, cause.Library(codec.DynamicType, "by default a list inside an interface comes back as bson.A")),
	},
}

const (
	wrapped    setup.Option = "a document around a root that is no struct or map"
	plainMaps  setup.Option = "Decoder.DefaultDocumentMap"
	plainTypes setup.Option = "Registry.RegisterTypeMapEntry of []any for arrays and time.Time for dates"
	plainBytes setup.Option = "Decoder.BinaryAsSlice"
)

var library = setup.Library{
	New:      newCodec,
	Options:  []setup.Option{wrapped, plainMaps, plainBytes, plainTypes},
	Declared: "our codec for declared types, which writes an interface as {t: number, v: value}",
}

func newCodec(r setup.Request) (codec.Codec, error) {
	s := settings{Request: r}
	dynamic := r.Holds(limit.IsInterface) // the registry and the decoder's options concern nothing else
	if dynamic {
		s.registry = newRegistry(r)
	}
	var kept bytes.Buffer
	enc := s.newEncoder(&kept)
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			kept.Reset()
			if err := enc.Encode(v); err != nil {
				enc = s.newEncoder(&kept) // the old one is stuck inside a document
				return nil, err
			}
			return memory.Result(buf, kept.Bytes()), nil
		},
		Decode: bson.Unmarshal,
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return s.newEncoder(w).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return s.newDecoder(r).Decode },
		},
	}
	if dynamic {
		c.Decode = s.newUnmarshal()
	}
	if r.Has(wrapped) {
		c = twin.Wrap(c, r.Type, schema.Struct, schema.Map)
	}
	return limit.Try(c, r.Type, r.Concrete, unsupported, "UnmarshalBSON", "UnmarshalBSONValue")
}

type settings struct {
	setup.Request
	registry *bson.Registry // nil for the default
}

func (s settings) newEncoder(w io.Writer) *bson.Encoder {
	enc := bson.NewEncoder(bson.NewDocumentWriter(w))
	if s.registry != nil {
		enc.SetRegistry(s.registry)
	}
	return enc
}

func (s settings) newDecoder(r io.Reader) *bson.Decoder {
	dec := bson.NewDecoder(bson.NewDocumentReader(r))
	if s.Has(plainMaps) {
		dec.DefaultDocumentMap()
	}
	if s.Has(plainBytes) {
		dec.BinaryAsSlice()
	}
	if s.registry != nil {
		dec.SetRegistry(s.registry)
	}
	return dec
}

// newUnmarshal stands in for Unmarshal, which takes no options.
func (s settings) newUnmarshal() func([]byte, any) error {
	var input bytes.Reader
	buffered := bufio.NewReader(&input) // or each document reader makes its own
	dec := s.newDecoder(buffered)
	return func(data []byte, v any) error {
		input.Reset(data)
		buffered.Reset(&input)
		dec.Reset(bson.NewDocumentReader(buffered))
		return dec.Decode(v)
	}
}

func unsupported(t *schema.Type) string {
	return cmp.Or(limit.CommonOrUintptr(t), limit.TextKeys(t))
}
