package plain

import (
	"fmt"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/dynamicpb"
)

// Open returns the descriptor of the named message in an encoded FileDescriptorSet. It registers nothing.
func Open(set []byte, message string) (protoreflect.MessageDescriptor, error) {
	return open(set, message, func(*descriptorpb.DescriptorProto) {})
}

// OpenLax is [Open] with bytes in the place of strings, but for the keys of maps. The wire format
// is the same, and a conversion through it carries the invalid UTF-8 that some libraries take.
func OpenLax(set []byte, message string) (protoreflect.MessageDescriptor, error) {
	return open(set, message, loosen)
}

func loosen(m *descriptorpb.DescriptorProto) {
	for _, f := range m.Field {
		isKey := m.GetOptions().GetMapEntry() && f.GetNumber() == 1
		if f.GetType() == descriptorpb.FieldDescriptorProto_TYPE_STRING && !isKey {
			f.Type, f.DefaultValue = descriptorpb.FieldDescriptorProto_TYPE_BYTES.Enum(), nil
		}
	}
	for _, nested := range m.NestedType {
		loosen(nested)
	}
}

func open(encoded []byte, message string, edit func(*descriptorpb.DescriptorProto)) (protoreflect.MessageDescriptor, error) {
	var set descriptorpb.FileDescriptorSet
	if err := proto.Unmarshal(encoded, &set); err != nil {
		return nil, err
	}
	for _, file := range set.File {
		for _, m := range file.MessageType {
			edit(m)
		}
	}
	files, err := protodesc.NewFiles(&set)
	if err != nil {
		return nil, err
	}
	found, _ := files.FindDescriptorByName(protoreflect.FullName(message)) // nil is no message either
	md, ok := found.(protoreflect.MessageDescriptor)
	if !ok {
		return nil, fmt.Errorf("the schema has no message %s", message)
	}
	return md, nil
}

// Marshal returns the official library's deterministic bytes for the plain struct that v points to.
// A required field may be missing, since it is for each row to refuse that.
func Marshal(md protoreflect.MessageDescriptor, v any) ([]byte, error) {
	m := dynamicpb.NewMessage(md)
	ToMessage(m, v)
	return proto.MarshalOptions{Deterministic: true, AllowPartial: true}.Marshal(m)
}

// Unmarshal fills the zero plain struct that v points to, as the official library reads data.
func Unmarshal(md protoreflect.MessageDescriptor, data []byte, v any) error {
	m := dynamicpb.NewMessage(md)
	if err := (proto.UnmarshalOptions{AllowPartial: true}).Unmarshal(data, m); err != nil {
		return err
	}
	FromMessage(v, m)
	return nil
}
