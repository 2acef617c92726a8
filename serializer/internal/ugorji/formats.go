package ugorji

import (
	"math"
	"reflect"
	"slices"

	ugorji "github.com/ugorji/go/codec"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/declared"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/setup"
)

const (
	deep       setup.Option = "MaxDepth = 32767"
	stringMaps setup.Option = "MapType = map[string]any"
	stringKeys setup.Option = "MapKeyAsString"
	textTimes  setup.Option = "TimeRFC3339"
	writeExt   setup.Option = "WriteExt"
	extensions setup.Option = "an extension with SelfExt for each declared type"
	arrays     setup.Option = "StructToArray"
	zeroCopy   setup.Option = "ZeroCopy"
	sorted     setup.Option = "Canonical"
)

// A Format is one of the library's formats.
type Format struct {
	newHandle func(setup.Request) ugorji.Handle
	options   []setup.Option
	declared  setup.Option

	// These describe a handle with no options.
	plainCauses []codec.Cause
	plainGoOnly func(reflect.Type) string
}

// JSON has no tags to mark a declared type with.
var JSON = Format{
	newHandle: func(r setup.Request) ugorji.Handle {
		h := &ugorji.JsonHandle{MapKeyAsString: r.Has(stringKeys)}
		set(r, &h.EncodeOptions, &h.DecodeOptions)
		return h
	},
	options:     []setup.Option{stringKeys},
	plainCauses: []codec.Cause{cause.AnyKeys},
	plainGoOnly: func(t reflect.Type) string {
		if limit.Holds(t, hasBareKeys) {
			return "without MapKeyAsString, a map key that is not a string is written without quotes, which is not JSON"
		}
		return ""
	},
}

func hasBareKeys(t *schema.Type) bool {
	return t.Kind == schema.Map && t.Key.Kind != schema.String && t.Key.Kind.IsScalar() && !slices.Contains(t.Key.Forms, schema.Text)
}

// CBOR gets times as text, as its rival does.
var CBOR = Format{
	newHandle: func(r setup.Request) ugorji.Handle {
		h := &ugorji.CborHandle{TimeRFC3339: r.Has(textTimes)}
		set(r, &h.EncodeOptions, &h.DecodeOptions)
		return h
	},
	options:     []setup.Option{textTimes, stringMaps},
	declared:    extensions,
	plainCauses: []codec.Cause{cause.AnyKeys},
}

// Msgpack follows the current specification only with WriteExt.
var Msgpack = Format{
	newHandle: func(r setup.Request) ugorji.Handle {
		h := &ugorji.MsgpackHandle{WriteExt: r.Has(writeExt)}
		set(r, &h.EncodeOptions, &h.DecodeOptions)
		return h
	},
	options:     []setup.Option{writeExt, stringMaps},
	declared:    extensions,
	plainCauses: []codec.Cause{cause.OldMessagePack},
	plainGoOnly: cause.OldMessagePackGoOnly,
}

// Binc is the library author's own format.
var Binc = Format{
	newHandle: func(r setup.Request) ugorji.Handle {
		h := &ugorji.BincHandle{}
		set(r, &h.EncodeOptions, &h.DecodeOptions)
		return h
	},
	options:     []setup.Option{stringMaps},
	declared:    extensions,
	plainCauses: []codec.Cause{cause.AnyKeys},
}

// set applies the options that all handles have.
func set(r setup.Request, enc *ugorji.EncodeOptions, dec *ugorji.DecodeOptions) {
	enc.StructToArray = r.Has(arrays)
	enc.Canonical = r.Has(sorted)
	dec.ZeroCopy = r.Has(zeroCopy)
	dec.PreferPointerForStructOrArray = slices.ContainsFunc(declared.Named(r.Concrete), func(t reflect.Type) bool { return t.Kind() == reflect.Pointer })
	if r.Has(deep) {
		dec.MaxDepth = math.MaxInt16
	}
	if r.Has(stringMaps) {
		dec.MapType = reflect.TypeFor[map[string]any]()
	}
}
