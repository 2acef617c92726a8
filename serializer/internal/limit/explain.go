package limit

import (
	"errors"
	"io"

	"github.com/serbench/serbench/codec"
)

// Try lets the library try a type that we expect it to refuse. The refusal
// stands only where the library returns an error or panics: a tag, a method or
// the values at hand may get it past the part that we know it to lack.
func Try(c codec.Codec, refusal error) (codec.Codec, error) {
	if _, expected := errors.AsType[*codec.UnsupportedError](refusal); !expected {
		return c, refusal
	}
	refuseOnFailure := func(err *error) {
		if recover() != nil || *err != nil {
			*err = refusal
		}
	}
	refusing := func(call func(any) error) func(any) error {
		return func(v any) (err error) {
			defer refuseOnFailure(&err)
			return call(v)
		}
	}
	encode, decode, stream := c.Encode, c.Decode, c.Stream
	c.Encode = func(buf []byte, v any) (_ []byte, err error) {
		defer refuseOnFailure(&err)
		return encode(buf, v)
	}
	c.Decode = func(data []byte, v any) (err error) {
		defer refuseOnFailure(&err)
		return decode(data, v)
	}
	if stream != nil {
		c.Stream = &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return refusing(stream.NewEncoder(w)) },
			NewDecoder: func(r io.Reader) func(any) error { return refusing(stream.NewDecoder(r)) },
		}
	}
	return c, nil
}

// Explain passes each error from encoding through explain, which can turn it
// into a refusal. It is for limits that show only in a value.
func Explain(c codec.Codec, explain func(err error, v any) error) codec.Codec {
	encode, stream := c.Encode, c.Stream
	c.Encode = func(buf []byte, v any) ([]byte, error) {
		message, err := encode(buf, v)
		if err != nil {
			return nil, explain(err, v)
		}
		return message, nil
	}
	if stream == nil {
		return c
	}
	c.Stream = &codec.Stream{NewDecoder: stream.NewDecoder, NewEncoder: func(w io.Writer) func(any) error {
		encode := stream.NewEncoder(w)
		return func(v any) error {
			if err := encode(v); err != nil {
				return explain(err, v)
			}
			return nil
		}
	}}
	return c
}
