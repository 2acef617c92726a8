package serializer_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/workload"
)

// protobufVariants share the official library's schema.
var protobufVariants = []string{
	"protobuf", "protobuf+opaque", "protobuf+lazy", "protobuf+sorted",
	"vtprotobuf", "vtprotobuf+unsafe", "vtprotobuf+pool", "gogo", "gogo+direct", "gogo+sorted",
}

// smallValue returns a workload and its first value, at a small scale if it has one.
func smallValue(t *testing.T, name string) (workload.Workload, any) {
	t.Helper()
	all := workload.All()
	w := all[slices.IndexFunc(all, func(w workload.Workload) bool { return w.Name == name })]
	if w.Scaled == nil {
		return w, checked(w.Values(1))(t)[0]
	}
	return w, checked(w.Scaled(1, 0.02))(t)[0]
}

func TestOneofsHaveTheOfficialLibrarysBytes(t *testing.T) {
	w, value := smallValue(t, "ast")
	model := checked(schema.Of(w.Type, w.Concrete...))(t)
	official := checked(checkedIn("protobuf", w))(t)
	theirs := checked(official.Encode(nil, value))(t)
	for _, variant := range []string{"protobuf+sorted", "vtprotobuf", "vtprotobuf+unsafe", "gogo"} {
		c := checked(checkedIn(variant, w))(t)
		ours := checked(c.Encode(nil, value))(t)
		if len(ours) != len(theirs) {
			t.Errorf("%s writes %d bytes, and protobuf %d", variant, len(ours), len(theirs))
		}
		if problem := misread(c, model, theirs, value) + misread(official, model, ours, value); problem != "" {
			t.Errorf("%s: %s", variant, problem)
		}
	}
}

// The message is "repeated google.protobuf.Struct value = 1", so structpb alone can write and read it.
func TestDynamicValuesAreThoseOfStructpb(t *testing.T) {
	w, value := smallValue(t, "dynamic")
	documents := *value.(*[]map[string]any)
	var theirs []byte
	for _, document := range documents {
		message := checked(proto.Marshal(checked(structpb.NewStruct(document))(t)))(t)
		theirs = protowire.AppendBytes(protowire.AppendTag(theirs, 1, protowire.BytesType), message)
	}
	for _, variant := range protobufVariants {
		c := checked(checkedIn(variant, w))(t)
		var read []map[string]any
		if err := c.Decode(theirs, &read); err != nil || !reflect.DeepEqual(read, documents) {
			t.Errorf("%s misreads what structpb wrote (error: %v)", variant, err)
		}
		if !reflect.DeepEqual(readStructs(t, checked(c.Encode(nil, value))(t)), documents) {
			t.Errorf("structpb misreads what %s wrote", variant)
		}
		if _, err := c.Encode(nil, &[]map[string]any{{"count": 1}}); err == nil {
			t.Errorf("%s took an int, which would come back as a float64", variant)
		}
	}
}

func readStructs(t *testing.T, data []byte) (documents []map[string]any) {
	t.Helper()
	for len(data) > 0 {
		message, length := protowire.ConsumeBytes(data[1:])
		var document structpb.Struct
		if length < 0 || proto.Unmarshal(message, &document) != nil {
			t.Fatalf("no Struct is at %.20x", data)
		}
		documents, data = append(documents, document.AsMap()), data[1+length:]
	}
	return documents
}

func TestSortedProtobufIsTheSameInEachLibrary(t *testing.T) {
	w, value := smallValue(t, "hyperledger")
	want := checked(checked(checkedIn("protobuf+sorted", w))(t).Encode(nil, value))(t)
	for _, variant := range []string{"protobuf+sorted", "gogo+sorted"} {
		if got := checked(checked(checkedIn(variant, w))(t).Encode(nil, value))(t); !bytes.Equal(got, want) {
			t.Errorf("%s wrote other bytes for the same maps", variant)
		}
	}
}

func TestAPooledDecodeLeavesEarlierValuesAlone(t *testing.T) {
	for _, name := range []string{"colorgroup", "message-256", "signedblock", "scores", "hyperledger"} {
		w, value := smallValue(t, name)
		c, model := checked(checkedIn("vtprotobuf+pool", w))(t), checked(schema.Of(w.Type))(t)
		other := checked(model.Clone([]any{value}))(t)[0]
		model.Disturb(other)

		first := reflect.New(w.Type).Interface()
		if err := c.Decode(checked(c.Encode(nil, value))(t), first); err != nil {
			t.Fatal(err)
		}
		problem := misread(c, model, checked(c.Encode(nil, other))(t), other)
		if problem += model.Compare(value, first).Wrong; problem != "" {
			t.Errorf("%s: %s", name, problem)
		}
	}
}
