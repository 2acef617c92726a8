package msgpack

import (
	"bytes"
	"encoding"
	"reflect"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/serbench/serbench/serializer/internal/declared"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/twin"
)

var extensions declared.Extensions

// An extension's payload is what the library writes for the type when it is not registered.
type extension struct{ plain reflect.Type }

func register(id int8, t reflect.Type) {
	base, zero := declared.Base(t), reflect.Zero(t).Interface()
	ext := extension{twin.Plain(base)}
	encode, decode := ext.encodePlain, ext.decodePlain
	if limit.HasHook(base, hooks...) {
		encode, decode = encodeByMethod, decodeByMethod
	}
	msgpack.RegisterExtEncoder(id, zero, func(enc *msgpack.Encoder, v reflect.Value) ([]byte, error) {
		outer := enc.Writer()
		payload := payloadWithin(outer)
		enc.ResetWriter(payload) // unlike a new encoder, this keeps the options
		defer enc.ResetWriter(outer)
		err := encode(enc, declared.PointerTo(v))
		return payload.Bytes(), err
	})
	msgpack.RegisterExtDecoder(id, zero, func(dec *msgpack.Decoder, v reflect.Value, _ int) error {
		return decode(dec, declared.PointerTo(v))
	})
}

// A payload holds an extension's bytes until their length is known.
type payload struct {
	bytes.Buffer
	inner *payload // kept for the extensions nested in this one
}

func payloadWithin(writer any) *payload {
	outer, nested := writer.(*payload)
	if !nested {
		return new(payload)
	}
	if outer.inner == nil {
		outer.inner = new(payload)
	}
	outer.inner.Reset()
	return outer.inner
}

func (e extension) encodePlain(enc *msgpack.Encoder, pointer reflect.Value) error {
	return enc.EncodeValue(reflect.NewAt(e.plain, pointer.UnsafePointer()).Elem())
}

func (e extension) decodePlain(dec *msgpack.Decoder, pointer reflect.Value) error {
	return dec.DecodeValue(reflect.NewAt(e.plain, pointer.UnsafePointer()).Elem())
}

// encodeByMethod prefers the methods in the library's order.
func encodeByMethod(enc *msgpack.Encoder, pointer reflect.Value) (err error) {
	var data []byte
	switch v := pointer.Interface().(type) {
	case msgpack.CustomEncoder:
		return v.EncodeMsgpack(enc)
	case msgpack.Marshaler:
		data, err = v.MarshalMsgpack()
	case encoding.BinaryMarshaler:
		data, err = v.MarshalBinary()
	case encoding.TextMarshaler:
		data, err = v.MarshalText()
	}
	if err != nil {
		return err
	}
	return enc.EncodeBytes(data)
}

func decodeByMethod(dec *msgpack.Decoder, pointer reflect.Value) error {
	var unmarshal func([]byte) error
	switch v := pointer.Interface().(type) {
	case msgpack.CustomDecoder:
		return v.DecodeMsgpack(dec)
	case msgpack.Unmarshaler:
		unmarshal = v.UnmarshalMsgpack
	case encoding.BinaryUnmarshaler:
		unmarshal = v.UnmarshalBinary
	case encoding.TextUnmarshaler:
		unmarshal = v.UnmarshalText
	}
	data, err := dec.DecodeBytes()
	if err != nil {
		return err
	}
	return unmarshal(data)
}
