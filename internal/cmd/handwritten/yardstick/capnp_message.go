package yardstick

import (
	"encoding/binary"

	"capnproto.org/go/capnp/v3"

	"github.com/serbench/serbench/codec"
)

// capnpCodec keeps one message and one arena each way, so that no pool is on the usual path.
func capnpCodec(write func(*capnp.Segment, any) error, read func(*capnp.Message, any) error) codec.Codec {
	var (
		blank, arena capnp.SingleSegmentArena
		input        capnp.ReadOnlySingleSegment
	)
	out, in := &capnp.Message{Arena: &arena}, &capnp.Message{Arena: &input}
	return codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) {
			arena = blank
			if segment, err := out.Segment(0); err == nil && write(segment, v) == nil {
				return out.Marshal()
			}
			// An arena over our own buffer cannot grow. The library's can, and shows what room to keep.
			pooled, segment := capnp.NewSingleSegmentMessage(nil)
			defer pooled.Release()
			if err := write(segment, v); err != nil {
				return nil, err
			}
			blank = *capnp.SingleSegment(make([]byte, 0, 2*len(segment.Data()))).(*capnp.SingleSegmentArena)
			return pooled.Marshal()
		},
		Decode: func(data []byte, v any) error {
			if !isOneSegment(data) {
				message, err := capnp.Unmarshal(data)
				if err != nil {
					return err
				}
				defer message.Release()
				return read(message, v)
			}
			input.Release()
			input.ReplaceData(data[8:])
			in.ResetReadLimit(64 << 20)
			return read(in, v)
		},
	}
}

// isOneSegment reads the header: the number of segments less one, then the first one's words.
func isOneSegment(data []byte) bool {
	return len(data) > 8 && binary.LittleEndian.Uint64(data) == uint64(len(data)/8-1)<<32
}
