package serializer

import (
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/bebop"
	"github.com/serbench/serbench/serializer/benc"
	"github.com/serbench/serbench/serializer/capnp"
	"github.com/serbench/serbench/serializer/codec1248"
	"github.com/serbench/serbench/serializer/colfer"
	"github.com/serbench/serbench/serializer/easyjson"
	"github.com/serbench/serbench/serializer/easyproto"
	"github.com/serbench/serbench/serializer/ffjson"
	"github.com/serbench/serbench/serializer/flatbuffers"
	"github.com/serbench/serbench/serializer/gencode"
	"github.com/serbench/serbench/serializer/gjson"
	"github.com/serbench/serbench/serializer/goavro"
	"github.com/serbench/serbench/serializer/gogo"
	hambaavro "github.com/serbench/serbench/serializer/hamba-avro"
	iskorotkovavro "github.com/serbench/serbench/serializer/iskorotkov-avro"
	"github.com/serbench/serbench/serializer/jx"
	"github.com/serbench/serbench/serializer/msgp"
	"github.com/serbench/serbench/serializer/mus"
	"github.com/serbench/serbench/serializer/protobuf"
	protobufmus "github.com/serbench/serbench/serializer/protobuf-mus"
	"github.com/serbench/serbench/serializer/skyencoder"
	"github.com/serbench/serbench/serializer/thrift"
	twmbavro "github.com/serbench/serbench/serializer/twmb-avro"
	ugorjicbor "github.com/serbench/serbench/serializer/ugorji-cbor"
	"github.com/serbench/serbench/serializer/vtprotobuf"
	"github.com/serbench/serbench/serializer/zebrapack"
)

// Backends returns the code generators of the serializers that need one.
func Backends() []gen.Backend {
	return slices.Concat(
		ugorjicbor.Backends,
		hambaavro.Backends,
		iskorotkovavro.Backends,
		goavro.Backends,
		twmbavro.Backends,
		gjson.Backends,
		msgp.Backends,
		zebrapack.Backends,
		easyjson.Backends,
		ffjson.Backends,
		jx.Backends,
		skyencoder.Backends,
		mus.Backends,
		benc.Backends,
		protobufmus.Backends,
		easyproto.Backends,
		protobuf.Backends,
		vtprotobuf.Backends,
		gogo.Backends,
		flatbuffers.Backends,
		capnp.Backends,
		thrift.Backends,
		colfer.Backends,
		gencode.Backends,
		bebop.Backends,
		codec1248.Backends,
	)
}
