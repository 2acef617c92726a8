// Anytype measures a serializer that takes any type on the built-in workloads,
// beside a rival that reflects and one that has generated code.
//
//	go run . -w records -o report.html
//	go test -bench=.
package main

import (
	"encoding/json"

	"github.com/serbench/serbench/bench"
	"github.com/serbench/serbench/bench/command"
	"github.com/serbench/serbench/codec"
	msgpcode "github.com/serbench/serbench/generated/msgp"
	"github.com/serbench/serbench/serializer/cbor"
	"github.com/serbench/serbench/serializer/msgp"
)

// Indented JSON stands in for your library.
var mine = bench.Funcs("indented", func(v any) ([]byte, error) { return json.MarshalIndent(v, "", " ") }, json.Unmarshal)

var suite = bench.Suite{
	Serializers: []codec.Serializer{mine, cbor.Serializer, msgp.Serializer},
	Generated:   msgpcode.Codecs,
}

func main() { command.Main(suite) }
