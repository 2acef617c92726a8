// Package serializer lists the serializers. Each has its own folder here.
package serializer

import (
	"github.com/serbench/serbench/codec"
	alecthomasbinary "github.com/serbench/serbench/serializer/alecthomas-binary"
	"github.com/serbench/serbench/serializer/cbor"
	"github.com/serbench/serbench/serializer/gob"
	"github.com/serbench/serbench/serializer/goccy"
	"github.com/serbench/serbench/serializer/gotiny"
	"github.com/serbench/serbench/serializer/hprose"
	"github.com/serbench/serbench/serializer/json"
	"github.com/serbench/serbench/serializer/jsoniter"
	"github.com/serbench/serbench/serializer/jsonv2"
	"github.com/serbench/serbench/serializer/memdump"
	mgobson "github.com/serbench/serbench/serializer/mgo-bson"
	mongobson "github.com/serbench/serbench/serializer/mongo-bson"
	"github.com/serbench/serbench/serializer/msgpack"
	msgpackv2 "github.com/serbench/serbench/serializer/msgpack-v2"
	"github.com/serbench/serbench/serializer/protobuf"
	"github.com/serbench/serbench/serializer/segmentio"
	"github.com/serbench/serbench/serializer/sereal"
	"github.com/serbench/serbench/serializer/shamaton"
	"github.com/serbench/serbench/serializer/skycoin"
	"github.com/serbench/serbench/serializer/sonic"
	ugorjibinc "github.com/serbench/serbench/serializer/ugorji-binc"
	ugorjicbor "github.com/serbench/serbench/serializer/ugorji-cbor"
	ugorjijson "github.com/serbench/serbench/serializer/ugorji-json"
	ugorjimsgpack "github.com/serbench/serbench/serializer/ugorji-msgpack"
	"github.com/serbench/serbench/serializer/vtprotobuf"
	"github.com/serbench/serbench/serializer/xdr"
	"github.com/serbench/serbench/serializer/xdr2"
	"github.com/serbench/serbench/serializer/xml"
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
		protobuf.Serializer,
		vtprotobuf.Serializer,
	}
}
