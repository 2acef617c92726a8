// Package mongobson adapts the bson package of go.mongodb.org/mongo-driver/v2.
package mongobson

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"reflect"

	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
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
	Settings: []string{
		"a root that is not a struct or a map is wrapped in a document",
		"DefaultDocumentMap if the type holds an interface",
		"with declared types, our codec in its registry writes an interface as {t: number, v: value}",
	},
	Notes: "The official MongoDB driver's BSON suits data bound for that database, and its drivers in other " +
		"languages read it. Times are cut to milliseconds, and a uint64 above the largest int64 is an error. " +
		"Without a registered codec, a type with hidden state, such as a decimal, silently comes back empty.",
	Variants: []codec.Variant{{Reuse: true, Stream: true, New: newCodec, NewRegistered: newRegistered}},
}

func newCodec(t reflect.Type) (codec.Codec, error) { return newRegistered(t, nil) }

func newRegistered(t reflect.Type, concrete []reflect.Type) (codec.Codec, error) {
	var s settings
	if len(concrete) > 0 {
		s.registry = newRegistry(t, concrete)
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
	if limit.Holds(t, limit.IsInterface) {
		c.Decode = s.newUnmarshal()
	}
	return twin.Wrap(c, t, schema.Struct, schema.Map), limit.RefuseDeclared(t, concrete, unsupported, "UnmarshalBSON", "UnmarshalBSONValue")
}

type settings struct {
	registry *bson.Registry // nil for the default
}

func (s settings) newEncoder(w io.Writer) *bson.Encoder {
	enc := bson.NewEncoder(bson.NewDocumentWriter(w))
	if s.registry != nil {
		enc.SetRegistry(s.registry)
	}
	return enc
}

// newDecoder gives a map back for a map inside an interface, instead of a list of pairs.
func (s settings) newDecoder(r io.Reader) *bson.Decoder {
	dec := bson.NewDecoder(bson.NewDocumentReader(r))
	dec.DefaultDocumentMap()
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
