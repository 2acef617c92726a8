package limit

import (
	"io"

	"github.com/serbench/serbench/codec"
)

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
