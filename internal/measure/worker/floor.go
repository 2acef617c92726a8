package worker

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
)

// floor returns a codec that costs what the harness itself does, or that and
// one allocation and copy of as many bytes as a value holds.
func floor(row string, data *dataSet) codec.Codec {
	if row == results.FloorNoop {
		return codec.Codec{
			Encode: func(buf []byte, _ any) ([]byte, error) { return buf, nil },
			Decode: func([]byte, any) error { return nil },
		}
	}
	payload := make([]byte, data.model.MeanPayload(data.values))
	return codec.Codec{
		Encode: func([]byte, any) ([]byte, error) { return copyOf(payload), nil },
		Decode: func(message []byte, _ any) error {
			sink = copyOf(message)
			return nil
		},
	}
}

// sink keeps the compiler from dropping work whose result is unused.
var sink []byte

func copyOf(data []byte) []byte {
	fresh := make([]byte, len(data))
	copy(fresh, data)
	return fresh
}
