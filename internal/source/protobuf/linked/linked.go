// Package linked is the part of a protobuf source that is linked with the user's generated type.
// It reads the type's descriptors, and makes the row "yours" of the type's own marshaling.
package linked

import (
	"reflect"

	gogoproto "github.com/gogo/protobuf/proto"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/protobuf/plain"
)

// A Type is a generated struct, with the calls that its user makes.
type Type struct {
	goType reflect.Type

	encode func(buf []byte, m any) ([]byte, error)
	decode func(data []byte, m any) error

	calls, module string
}

type vtMessage interface {
	MarshalVT() ([]byte, error)
	UnmarshalVT([]byte) error
}

type gogoMessage interface {
	Marshal() ([]byte, error)
	Unmarshal([]byte) error
}

// Of prefers the methods that a plug-in added, since nobody generates them to leave them unused.
func Of(goType reflect.Type) Type {
	t := Type{goType: goType}
	switch t.new().(type) {
	case vtMessage:
		t.calls, t.module = "MarshalVT and UnmarshalVT", "github.com/planetscale/vtprotobuf"
		t.encode = func(_ []byte, m any) ([]byte, error) { return m.(vtMessage).MarshalVT() }
		t.decode = func(data []byte, m any) error { return m.(vtMessage).UnmarshalVT(data) }
	case gogoMessage:
		t.calls, t.module = "Marshal and Unmarshal", "github.com/gogo/protobuf"
		t.encode = func(_ []byte, m any) ([]byte, error) { return m.(gogoMessage).Marshal() }
		t.decode = func(data []byte, m any) error { return m.(gogoMessage).Unmarshal(data) }
	case proto.Message:
		t.calls, t.module = "proto.Marshal and proto.Unmarshal", "google.golang.org/protobuf"
		t.encode = func(_ []byte, m any) ([]byte, error) { return proto.Marshal(m.(proto.Message)) }
		t.decode = func(data []byte, m any) error { return proto.Unmarshal(data, m.(proto.Message)) }
	default:
		t.calls, t.module = "gogo's proto.Marshal and proto.Unmarshal", "github.com/gogo/protobuf"
		t.encode = func(_ []byte, m any) ([]byte, error) { return gogoproto.Marshal(m.(gogoproto.Message)) }
		t.decode = func(data []byte, m any) error { return gogoproto.Unmarshal(data, m.(gogoproto.Message)) }
	}
	return t
}

func (t Type) new() any { return reflect.New(t.goType).Interface() }

// Calls names the calls that marshal the type, and the module whose work they are.
func (t Type) Calls() (calls, module string) { return t.calls, t.module }

// Native returns the type's calls. Its conversions are for the plain struct of md, which may be nil if none is called.
func (t Type) Native(md protoreflect.MessageDescriptor) codec.Native {
	return codec.Native{
		New:    t.new,
		From:   func(m, v any) error { return t.from(md, m, v) },
		To:     func(m, v any) error { return t.to(md, m, v) },
		Encode: t.encode,
		Decode: t.decode,
	}
}

// from goes through bytes for a type of gogo's, since only its own methods know its custom types.
func (t Type) from(md protoreflect.MessageDescriptor, m, v any) error {
	if m, ok := m.(proto.Message); ok {
		plain.ToMessage(m.ProtoReflect(), v)
		return nil
	}
	data, err := plain.Marshal(md, v)
	if err != nil {
		return err
	}
	return t.decode(data, m)
}

func (t Type) to(md protoreflect.MessageDescriptor, m, v any) error {
	if m, ok := m.(proto.Message); ok {
		plain.FromMessage(v, m.ProtoReflect())
		return nil
	}
	data, err := t.encode(nil, m)
	if err != nil {
		return err
	}
	return plain.Unmarshal(md, data, v)
}
