package linked_test

import (
	"reflect"
	"strings"
	"testing"

	gogotest "github.com/gogo/protobuf/test"
	gogotypes "github.com/gogo/protobuf/types"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/pluginpb"

	"github.com/serbench/serbench/internal/source/protobuf"
	"github.com/serbench/serbench/internal/source/protobuf/linked"
	"github.com/serbench/serbench/internal/source/protobuf/plain"
)

func schemaOf(t *testing.T, generated linked.Type) *protobuf.Schema {
	t.Helper()
	message, encoded, err := generated.Descriptors()
	if err != nil {
		t.Fatal(err)
	}
	s, err := protobuf.FromEncoded(encoded, message)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestATypeReadsWhatIsMadeUpFromItsDescriptors(t *testing.T) {
	for _, c := range []struct {
		goType                  reflect.Type
		message, calls, warning string
	}{
		{reflect.TypeFor[pluginpb.CodeGeneratorResponse_File](), "google.protobuf.compiler.CodeGeneratorResponse.File", "proto.Marshal", ""},
		{reflect.TypeFor[descriptorpb.UninterpretedOption](), "google.protobuf.UninterpretedOption", "proto.Marshal", ""},
		{reflect.TypeFor[gogotypes.Api](), "google.protobuf.Api", "Marshal", ""},
		{reflect.TypeFor[gogotest.NidOptStruct](), "test.NidOptStruct", "gogo's", ""},
		{reflect.TypeFor[gogotest.NinOptCustom](), "test.NinOptCustom", "gogo's", "test.NinOptCustom.Id"},
	} {
		t.Run(c.message, func(t *testing.T) {
			generated := linked.Of(c.goType)
			s := schemaOf(t, generated)
			if calls, _ := generated.Calls(); s.Message != c.message || !strings.HasPrefix(calls, c.calls) {
				t.Errorf("got %s with %s", s.Message, calls)
			}
			values, err := s.MadeUp(1)
			if err != nil || !strings.Contains(strings.Join(values.Warnings, ""), c.warning) {
				t.Fatal(values.Warnings, err)
			}
			native := generated.Native(nil)
			for _, record := range values.Messages {
				if err := native.Decode(record.Data, native.New()); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestATypeWithoutADescriptorHasNoMessage(t *testing.T) {
	type tagged struct {
		ID string `protobuf:"bytes,1,opt,name=id"`
	}
	if message, _, err := linked.Of(reflect.TypeFor[tagged]()).Descriptors(); message != "" || err != nil {
		t.Error(message, err)
	}
}

func TestConfine(t *testing.T) {
	type custom struct {
		Value *[]byte `pb:"2"`
	}
	generated := linked.Of(reflect.TypeFor[gogotest.NidOptCustom]())
	s := schemaOf(t, generated)
	md, err := plain.OpenLax(s.Set, s.Message)
	if err != nil {
		t.Fatal(err)
	}
	// The value is an integer of 16 bytes, which cannot be absent.
	sixteen := []byte("0123456789abcdef")
	for _, c := range []struct{ given, held custom }{{custom{&sixteen}, custom{&sixteen}}, {custom{new(sixteen[:3])}, custom{new(make([]byte, 16))}}} {
		plain.Confine(md, &c.given, generated.Native(md))
		if !reflect.DeepEqual(c.given, c.held) {
			t.Errorf("got %v, want %v", c.given, c.held)
		}
	}
}
