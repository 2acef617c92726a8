package workload

import (
	"math"
	"math/rand/v2"
)

// Message is the type of the four "message" workloads.
type Message struct {
	ID     []byte `json:"id"`
	DestID uint32 `json:"dest_id"`
	Type   int8   `json:"type"`
	Kind   int16  `json:"kind"`
	Data   []byte `json:"data"`
}

func newMessage(r *rand.Rand, size int) Message {
	return Message{
		ID:     alnum(r, 8),
		DestID: r.Uint32(),
		Type:   int8(r.IntN(math.MaxInt8)),
		Kind:   int16(r.IntN(math.MaxInt16)),
		Data:   alnum(r, size),
	}
}
