package main

import (
	"path"
	"slices"
	"strings"
)

// exported has the back ends whose packages other modules may import. The list never grows.
var exported = strings.Fields(`
	bebop bebop-unsafe benc benc-unsafe capnp codec1248 codec1248-plainfloat codec1248-uint48 codec1248-uintgob
	colfer easyjson easyjson-unsafe ffjson flatbuffers gencode gencode-varint gjson goavro gogo gogo-direct
	hamba-avro msgp msgp-array msgp-array-unsafe msgp-unsafe mus mus-notunsafe mus-raw mus-unsafe mus-varint
	protobuf protobuf-mus protobuf-raw protobuf-varint skyencoder thrift ugorji-codegen vtprotobuf vtprotobuf-raw
	vtprotobuf-varint zebrapack`)

// parentOf returns the folder, within generated/, that holds a back end's package.
func parentOf(backend string) string {
	if slices.Contains(exported, backend) {
		return "."
	}
	return "internal"
}

func folderOf(backend string) string { return path.Join(parentOf(backend), backend) }
