package yardstick

import (
	"capnproto.org/go/capnp/v3"

	"github.com/serbench/serbench/codec"
)

// capnpCodec keeps the message that it writes, and gives each arena back to the library's pools.
func capnpCodec(write func(*capnp.Segment, any) error, read func(*capnp.Message, any) error) codec.Codec {
	var out capnp.Message
	return codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) {
			segment, err := out.Reset(capnp.SingleSegment(nil))
			if err != nil {
				return nil, err
			}
			if err := write(segment, v); err != nil {
				return nil, err
			}
			return out.Marshal()
		},
		Decode: func(data []byte, v any) error {
			message, err := capnp.Unmarshal(data)
			if err != nil {
				return err
			}
			defer message.Release()
			return read(message, v)
		},
	}
}
