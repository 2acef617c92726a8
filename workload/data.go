package workload

import (
	"fmt"
	"math"
	"math/rand/v2"
	"time"
)

// Data is the type of the workload "data".
type Data struct {
	Str     string
	Bool    bool
	Int32   int32
	Float64 float64
	Time    time.Time
}

func newData(r *rand.Rand) Data {
	const firstYear, lastYear = 1900, 2024
	return Data{
		Str:     newUUID(r),
		Bool:    coin(r),
		Int32:   int32(r.Uint32()),
		Float64: r.Float64() * math.MaxFloat64,
		Time: time.Date(firstYear+r.IntN(lastYear-firstYear+1), time.Month(r.IntN(13)), 1+r.IntN(31),
			r.IntN(24), r.IntN(60), r.IntN(60), r.IntN(1e9), time.UTC),
	}
}

func newUUID(r *rand.Rand) string {
	var id [16]byte
	fillBytes(r, id[:])
	id[6] = id[6]&0x0f | 0x40 // version 4
	id[8] = id[8]&0x3f | 0x80 // the standard variant
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
}
