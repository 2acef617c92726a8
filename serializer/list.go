// Package serializer lists the serializers. Each has its own folder here.
package serializer

import (
	"github.com/serbench/serbench/codec"
	alecthomasbinary "github.com/serbench/serbench/serializer/alecthomas-binary"
	"github.com/serbench/serbench/serializer/bebop"
	"github.com/serbench/serbench/serializer/benc"
	"github.com/serbench/serbench/serializer/capnp"
	"github.com/serbench/serbench/serializer/cbor"
	"github.com/serbench/serbench/serializer/codec1248"
	"github.com/serbench/serbench/serializer/colfer"
	"github.com/serbench/serbench/serializer/easyjson"
	"github.com/serbench/serbench/serializer/easyproto"
	"github.com/serbench/serbench/serializer/ffjson"
	"github.com/serbench/serbench/serializer/flatbuffers"
	"github.com/serbench/serbench/serializer/gencode"
	"github.com/serbench/serbench/serializer/gjson"
	"github.com/serbench/serbench/serializer/goavro"
	"github.com/serbench/serbench/serializer/gob"
	"github.com/serbench/serbench/serializer/goccy"
	"github.com/serbench/serbench/serializer/gogo"
	"github.com/serbench/serbench/serializer/gotiny"
	hambaavro "github.com/serbench/serbench/serializer/hamba-avro"
	hashicorpmsgpack "github.com/serbench/serbench/serializer/hashicorp-msgpack"
	"github.com/serbench/serbench/serializer/hprose"
	iskorotkovavro "github.com/serbench/serbench/serializer/iskorotkov-avro"
	"github.com/serbench/serbench/serializer/json"
	"github.com/serbench/serbench/serializer/jsoniter"
	"github.com/serbench/serbench/serializer/jsonv2"
	"github.com/serbench/serbench/serializer/jx"
	"github.com/serbench/serbench/serializer/memdump"
	mgobson "github.com/serbench/serbench/serializer/mgo-bson"
	mongobson "github.com/serbench/serbench/serializer/mongo-bson"
	"github.com/serbench/serbench/serializer/msgp"
	"github.com/serbench/serbench/serializer/msgpack"
	msgpackv2 "github.com/serbench/serbench/serializer/msgpack-v2"
	"github.com/serbench/serbench/serializer/mus"
	"github.com/serbench/serbench/serializer/protobuf"
	protobufmus "github.com/serbench/serbench/serializer/protobuf-mus"
	"github.com/serbench/serbench/serializer/protojson"
	"github.com/serbench/serbench/serializer/segmentio"
	"github.com/serbench/serbench/serializer/sereal"
	"github.com/serbench/serbench/serializer/shamaton"
	"github.com/serbench/serbench/serializer/skycoin"
	"github.com/serbench/serbench/serializer/skyencoder"
	"github.com/serbench/serbench/serializer/sonic"
	"github.com/serbench/serbench/serializer/thrift"
	twmbavro "github.com/serbench/serbench/serializer/twmb-avro"
	ugorjibinc "github.com/serbench/serbench/serializer/ugorji-binc"
	ugorjicbor "github.com/serbench/serbench/serializer/ugorji-cbor"
	ugorjijson "github.com/serbench/serbench/serializer/ugorji-json"
	ugorjimsgpack "github.com/serbench/serbench/serializer/ugorji-msgpack"
	"github.com/serbench/serbench/serializer/vtprotobuf"
	"github.com/serbench/serbench/serializer/xdr"
	"github.com/serbench/serbench/serializer/xdr2"
	"github.com/serbench/serbench/serializer/xml"
	"github.com/serbench/serbench/serializer/yaml"
	"github.com/serbench/serbench/serializer/zebrapack"
)

// All returns every serializer.
func All() []codec.Serializer {
	return []codec.Serializer{
		json.Serializer,
		xml.Serializer,
		gob.Serializer,
		jsonv2.Serializer,
		sonic.Serializer,
		goccy.Serializer,
		segmentio.Serializer,
		jsoniter.Serializer,
		ugorjijson.Serializer,
		ugorjicbor.Serializer,
		ugorjimsgpack.Serializer,
		ugorjibinc.Serializer,
		cbor.Serializer,
		msgpack.Serializer,
		msgpackv2.Serializer,
		shamaton.Serializer,
		hashicorpmsgpack.Serializer,
		mongobson.Serializer,
		mgobson.Serializer,
		sereal.Serializer,
		xdr.Serializer,
		xdr2.Serializer,
		gotiny.Serializer,
		memdump.Serializer,
		hprose.Serializer,
		skycoin.Serializer,
		alecthomasbinary.Serializer,
		yaml.Serializer,
		protobuf.Serializer,
		vtprotobuf.Serializer,
		protojson.Serializer,
		hambaavro.Serializer,
		iskorotkovavro.Serializer,
		goavro.Serializer,
		twmbavro.Serializer,
		gjson.Serializer,
		msgp.Serializer,
		zebrapack.Serializer,
		easyjson.Serializer,
		ffjson.Serializer,
		jx.Serializer,
		skyencoder.Serializer,
		mus.Serializer,
		benc.Serializer,
		protobufmus.Serializer,
		easyproto.Serializer,
		gogo.Serializer,
		flatbuffers.Serializer,
		capnp.Serializer,
		thrift.Serializer,
		colfer.Serializer,
		gencode.Serializer,
		bebop.Serializer,
		codec1248.Serializer,
	}
}
