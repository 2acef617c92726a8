// Package cbor adapts github.com/fxamacker/cbor/v2.
package cbor

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"reflect"

	"github.com/fxamacker/cbor/v2"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/declared"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "cbor",
	Module:        "github.com/fxamacker/cbor/v2",
	Format:        "CBOR",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"reflect", "binary", "varint", "int"},
	Causes:        cause.CBOR,
	Notes: "It follows RFC 8949 closely and is written with untrusted input in mind; most languages read CBOR. " +
		"Its defaults cut times to whole seconds, ignore MarshalText, and stop at depth 32 or 131,072 elements, so set those " +
		"options. It rejects strings that are not UTF-8 when decoding, and with DefaultMapType set, a map inside an " +
		"interface must have string keys. On a reader, it checks a long message again after every read.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}),
		library.Variant(codec.Variant{Modes: []string{"array"}, Reuse: true, Stream: true}, arrays),
		library.Sorted(sorted),
		setup.Defaults(cbor.Marshal, cbor.Unmarshal, cause.AnyKeys, cause.Library(codec.TimeZone, "by default a time is a count of seconds")),
	},
}

const (
	textTimes  setup.Option = "EncOptions.Time = TimeRFC3339Nano"
	timeTags   setup.Option = "EncOptions.TimeTag = EncTagRequired"
	textForms  setup.Option = "EncOptions.TextMarshaler = TextMarshalerTextString and DecOptions.TextUnmarshaler = TextUnmarshalerTextString"
	stringMaps setup.Option = "DecOptions.DefaultMapType = map[string]any"
	deep       setup.Option = "DecOptions.MaxNestedLevels = 65535"
	long       setup.Option = "DecOptions.MaxArrayElements and MaxMapPairs = 2147483647"
	arrays     setup.Option = `the tag cbor:",toarray" on every struct`
	sorted     setup.Option = "EncOptions.Sort = SortCoreDeterministic"
)

var library = setup.Library{
	New:      newCodec,
	Options:  []setup.Option{textTimes, timeTags, textForms, stringMaps, deep, long},
	Declared: "a TagSet with the declared types",
}

// hooks are the methods by which a type decodes itself.
var hooks = []string{"UnmarshalCBOR", "UnmarshalBinary", "UnmarshalText"}

func options(r setup.Request) (enc cbor.EncOptions, dec cbor.DecOptions) {
	if r.Has(textTimes) {
		enc.Time = cbor.TimeRFC3339Nano
	}
	if r.Has(timeTags) {
		enc.TimeTag = cbor.EncTagRequired
	}
	if r.Has(textForms) {
		enc.TextMarshaler = cbor.TextMarshalerTextString
		dec.TextUnmarshaler = cbor.TextUnmarshalerTextString
	}
	if r.Has(stringMaps) {
		dec.DefaultMapType = reflect.TypeFor[map[string]any]()
	}
	if r.Has(deep) {
		dec.MaxNestedLevels = math.MaxUint16
	}
	if r.Has(long) {
		dec.MaxArrayElements, dec.MaxMapPairs = math.MaxInt32, math.MaxInt32
	}
	if r.Has(sorted) {
		enc.Sort = cbor.SortCoreDeterministic
	}
	return enc, dec
}

func newCodec(r setup.Request) (codec.Codec, error) {
	tags, err := tagsFor(r.Concrete)
	if err != nil {
		return codec.Codec{}, err
	}
	encOptions, decOptions := options(r)
	enc, encErr := encOptions.UserBufferEncModeWithTags(tags)
	dec, decErr := decOptions.DecModeWithTags(tags)
	if err := cmp.Or(encErr, decErr); err != nil {
		return codec.Codec{}, err
	}
	var kept bytes.Buffer
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if buf == nil {
				return enc.Marshal(v)
			}
			kept.Reset()
			err := enc.MarshalToBuffer(v, &kept)
			return kept.Bytes(), err
		},
		Decode: dec.Unmarshal,
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return enc.NewEncoder(w).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return dec.NewDecoder(r).Decode },
		},
	}
	if r.Has(arrays) {
		c = withArrays(c, r)
	}
	return limit.Try(c, r.Type, r.Concrete, limit.CommonOrUintptr, hooks...)
}

func tagsFor(concrete []reflect.Type) (cbor.TagSet, error) {
	tags := cbor.NewTagSet()
	required := cbor.TagOptions{EncTag: cbor.EncTagRequired, DecTag: cbor.DecTagRequired}
	for i, t := range declared.Named(concrete) {
		if err := tags.Add(required, t, uint64(declared.FirstCBORTag+i)); err != nil {
			return nil, err
		}
	}
	return tags, nil
}
