package plain_test

import (
	"reflect"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/structpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/serbench/serbench/internal/source/protobuf"
	"github.com/serbench/serbench/internal/source/protobuf/plain"
)

type value struct {
	NullValue *int32  `pb:"1"`
	Text      *string `pb:"3"`
	Object    *struct {
		Fields map[string]value `pb:"1"`
	} `pb:"5"`
	List *struct {
		Values []value `pb:"1"`
	} `pb:"6"`
}

func TestAMessageComesBackThroughItsPlainStruct(t *testing.T) {
	want, _ := structpb.NewValue(map[string]any{"list": []any{nil, "", []any{}}, "": map[string]any{}})
	var v value
	plain.FromMessage(&v, want.ProtoReflect())
	got := new(structpb.Value)
	plain.ToMessage(got.ProtoReflect(), &v)
	if !proto.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

type money struct {
	Currency *string `pb:"1"`
	Rounding *int32  `pb:"3"`
}

type line struct {
	Discounts map[int32]money `pb:"5"`
}

type order struct {
	ID        string  `pb:"1"`
	Lines     []line  `pb:"4"`
	Priority  *int32  `pb:"6"`
	Signature *[]byte `pb:"7"`
	Voucher   *string `pb:"21"`
	Delivery  *bool   `pb:"22"`
}

func TestPresenceAndMending(t *testing.T) {
	s, err := protobuf.Compile("../testdata", "shop/v1/order.proto", nil, "Order")
	if err != nil {
		t.Fatal(err)
	}
	md, err := plain.OpenLax(s.Set, s.Message)
	if err != nil {
		t.Fatal(err)
	}
	zeros := order{ID: "\xff", Priority: new(int32), Signature: new([]byte{}), Delivery: new(bool)}
	data, err := plain.Marshal(md, &zeros)
	if want := "\x0a\x01\xff\x30\x00\x3a\x00\xb0\x01\x00"; err != nil || string(data) != want {
		t.Errorf("got %q, %v; want %q", data, err, want)
	}
	var back order
	if err := plain.Unmarshal(md, data, &back); err != nil || !reflect.DeepEqual(back, zeros) {
		t.Errorf("got %+v, %v", back, err)
	}

	invalid := order{Voucher: new("v"), Delivery: new(true), Lines: []line{{map[int32]money{}}, {map[int32]money{1: {Rounding: new(int32(9))}}}}}
	valid := order{Voucher: new("v"), Lines: []line{{}, {map[int32]money{1: {new(""), new(int32(1))}}}}}
	if plain.Mend(md, &invalid); !reflect.DeepEqual(invalid, valid) {
		t.Errorf("mended to %+v", invalid)
	}
}

func TestMendedTimesAreValid(t *testing.T) {
	type instant struct {
		Seconds int64 `pb:"1"`
		Nanos   int32 `pb:"2"`
	}
	type checked interface {
		proto.Message
		CheckValid() error
	}
	for _, edge := range []instant{{1 << 62, -5}, {-1 << 62, 1<<31 - 1}, {0, -1 << 31}} {
		for _, m := range []checked{new(timestamppb.Timestamp), new(durationpb.Duration)} {
			v := edge
			plain.Mend(m.ProtoReflect().Descriptor(), &v)
			plain.ToMessage(m.ProtoReflect(), &v)
			if err := m.CheckValid(); err != nil {
				t.Error(err)
			}
		}
	}
}
