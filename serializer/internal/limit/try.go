package limit

import (
	"errors"
	"io"
	"reflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
)

// Try lets the library try a type even if why has a reason against part of
// it, since a tag, a method or the values at hand may get it past that part.
// Only if it then returns an error or panics does the reason become a refusal.
// The hooks are as for [Refuse].
func Try(c codec.Codec, rt reflect.Type, concrete []reflect.Type, why func(*schema.Type) string, hooks ...string) (codec.Codec, error) {
	cannotDecode := Refuse(rt, concrete, why, hooks...)
	if _, expected := errors.AsType[*codec.UnsupportedError](cannotDecode); !expected {
		return c, cannotDecode
	}
	cannotEncode := Refuse(rt, concrete, againstEncoding(why), hooks...)
	encode, decode, stream := c.Encode, c.Decode, c.Stream
	if cannotEncode != nil {
		c.Encode = func(buf []byte, v any) (_ []byte, err error) {
			defer refuseOnFailure(&err, cannotEncode)
			return encode(buf, v)
		}
	}
	c.Decode = func(data []byte, v any) (err error) {
		defer refuseOnFailure(&err, cannotDecode)
		return decode(data, v)
	}
	if stream != nil {
		c.Stream = &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return refusing(stream.NewEncoder(w), cannotEncode) },
			NewDecoder: func(r io.Reader) func(any) error { return refusing(stream.NewDecoder(r), cannotDecode) },
		}
	}
	return c, nil
}

// againstEncoding leaves out the reasons against an interface with methods, if
// the library takes an empty one. It can then write either, so an error in
// encoding has some other cause.
func againstEncoding(why func(*schema.Type) string) func(*schema.Type) string {
	takesAny := why(&schema.Type{Kind: schema.Interface}) == ""
	return func(t *schema.Type) string {
		if t.HasMethods && takesAny {
			return ""
		}
		return why(t)
	}
}

func refusing(call func(any) error, refusal error) func(any) error {
	if refusal == nil {
		return call
	}
	return func(v any) (err error) {
		defer refuseOnFailure(&err, refusal)
		return call(v)
	}
}

// refuseOnFailure is to be deferred.
func refuseOnFailure(err *error, refusal error) {
	if recover() != nil || *err != nil {
		*err = refusal
	}
}
