// Package jsoniter adapts github.com/json-iterator/go.
package jsoniter

import (
	"errors"
	"io"

	jsoniter "github.com/json-iterator/go"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/declared"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "jsoniter",
	Module:        "github.com/json-iterator/go",
	Format:        "JSON",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"reflect", "text", "int"},
	Settings: []string{
		"a kept Stream and Iterator",
		"on a reader, an Iterator with a buffer of 64 KiB, where a Decoder has 512 bytes",
	},
	Causes: cause.JSON,
	Notes: "It has the API of encoding/json plus an iterator for parsing by hand, and every language reads the " +
		"result. Its default configuration, used here, escapes HTML but does not sort map keys. Avoid " +
		"ConfigFastest, which cuts floats to six decimals. Its last release was in 2021, and it reaches into " +
		"the Go runtime.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}),
		library.Sorted(sorted),
		library.Std(asStd),
		setup.Defaults(jsoniter.Marshal, jsoniter.Unmarshal),
	},
}

const (
	sorted setup.Option = "Config.SortMapKeys"
	asStd  setup.Option = "ConfigCompatibleWithStandardLibrary"
)

var library = setup.Library{
	New:      newCodec,
	Declared: "our Extension for declared types, which writes an interface as [number, value]",
}

func configFor(r setup.Request) jsoniter.API {
	if r.Has(asStd) {
		return jsoniter.ConfigCompatibleWithStandardLibrary
	}
	if !r.Has(sorted) && len(r.Concrete) == 0 {
		return jsoniter.ConfigDefault
	}
	config := jsoniter.Config{EscapeHTML: true, SortMapKeys: r.Has(sorted)} // EscapeHTML as in ConfigDefault
	api := config.Froze()
	if len(r.Concrete) > 0 {
		api.RegisterExtension(&pairs{Numbers: declared.Number(r.Concrete), plain: config.Froze()})
	}
	return api
}

func newCodec(r setup.Request) (codec.Codec, error) {
	api := configFor(r)
	stream, iter := jsoniter.NewStream(api, nil, 512), jsoniter.NewIterator(api)
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			stream.Reset(nil)
			stream.Error = nil
			stream.WriteVal(v)
			return memory.Result(buf, stream.Buffer()), stream.Error
		},
		Decode: func(data []byte, v any) error {
			iter.ResetBytes(data).Error = nil
			iter.ReadVal(v)
			return finish(iter)
		},
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return api.NewEncoder(w).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return newDecoder(api, r) },
		},
	}
	return limit.Try(c, r.Type, r.Concrete, limit.JSON(schema.Bool, schema.Float32, schema.Float64), limit.JSONHooks...)
}

// newDecoder does a Decoder's work with a larger buffer, since a string that
// crosses the buffer's end is read a byte at a time.
func newDecoder(api jsoniter.API, r io.Reader) func(any) error {
	iter := jsoniter.Parse(api, r, 64<<10)
	return func(v any) error {
		iter.WhatIsNext()
		if iter.Error != nil {
			return iter.Error
		}
		iter.ReadVal(v)
		if iter.Error == nil || errors.Is(iter.Error, io.EOF) { // only the end of the input may end a number
			return nil
		}
		return iter.Error
	}
}

// finish checks, as Unmarshal does, that the input has ended.
func finish(iter *jsoniter.Iterator) error {
	iter.WhatIsNext()
	if iter.Error == nil {
		return errors.New("jsoniter: data after the top-level value")
	}
	if errors.Is(iter.Error, io.EOF) {
		return nil
	}
	return iter.Error
}
