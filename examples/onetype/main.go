// Onetype measures a serializer written for one type on values of your own,
// beside two from the standard library.
//
//	go run .
//	go test -bench=.
package main

import (
	"encoding/binary"
	"io"

	"github.com/serbench/serbench/bench"
	"github.com/serbench/serbench/bench/command"
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/gob"
	"github.com/serbench/serbench/serializer/json"
	"github.com/serbench/serbench/workload"
)

// A Reading is what a sensor reports.
type Reading struct {
	Level  uint32
	Sensor string
}

func marshal(r *Reading) ([]byte, error) {
	data := binary.BigEndian.AppendUint32(make([]byte, 0, 4+len(r.Sensor)), r.Level)
	return append(data, r.Sensor...), nil
}

func unmarshal(data []byte, r *Reading) error {
	if len(data) < 4 {
		return io.ErrUnexpectedEOF
	}
	r.Level, r.Sensor = binary.BigEndian.Uint32(data), string(data[4:])
	return nil
}

var (
	mine     = bench.FuncsOf("mine", marshal, unmarshal)
	readings = []workload.Workload{bench.Values("readings", Reading{17, "boiler"}, Reading{90210, "roof, north side"})}
	suite    = bench.Suite{Serializers: []codec.Serializer{mine, json.Serializer, gob.Serializer}, Workloads: readings}
)

func main() { command.Main(suite) }
