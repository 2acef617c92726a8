// Package protorow generates the rows of the protobuf libraries from a user's own schema.
//
// The workload's type is then a plain struct that was made from the message. A row
// works on its library's own type, and converts only to get its input and to be verified.
//
// A library's back end opens the [Schema], makes a [Copy] of it for its plug-ins, and returns
// the [Code] that calls what they wrote. [Generator] puts that into codecs.go.
package protorow

import (
	"fmt"
	"reflect"
	"strconv"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Schema is the user's message, and the plain struct for it.
type Schema struct {
	Root    gen.Root
	Message protoreflect.MessageDescriptor

	set   *descriptorpb.FileDescriptorSet
	files *protoregistry.Files
}

func open(root gen.Root) (*Schema, error) {
	s := &Schema{Root: root, set: new(descriptorpb.FileDescriptorSet)}
	err := proto.Unmarshal(root.Proto.Set, s.set)
	if err != nil {
		return nil, err
	}
	if s.files, err = protodesc.NewFiles(s.set); err != nil {
		return nil, err
	}
	found, _ := s.files.FindDescriptorByName(protoreflect.FullName(root.Proto.Message))
	message, ok := found.(protoreflect.MessageDescriptor)
	if !ok {
		return nil, fmt.Errorf("the schema has no message %s", root.Proto.Message)
	}
	s.Message = message
	return s, nil
}

// Find returns the first field within the message of which has is true, or nil.
func (s *Schema) Find(has func(protoreflect.FieldDescriptor) bool) protoreflect.FieldDescriptor {
	seen := map[protoreflect.FullName]bool{s.Message.FullName(): true}
	for queue := []protoreflect.MessageDescriptor{s.Message}; len(queue) > 0; queue = queue[1:] {
		for i := range queue[0].Fields().Len() {
			field := queue[0].Fields().Get(i)
			if has(field) {
				return field
			}
			if inner := field.Message(); inner != nil && !seen[inner.FullName()] {
				seen[inner.FullName()] = true
				queue = append(queue, inner)
			}
		}
	}
	return nil
}

// Refuse returns an error for the first field that a library cannot take, or nil.
func (s *Schema) Refuse(cannot func(protoreflect.FieldDescriptor) bool, reason string) error {
	if field := s.Find(cannot); field != nil {
		return &codec.UnsupportedError{Field: string(field.FullName()), Reason: reason}
	}
	return nil
}

// IsGroup reports whether a field is a group or, in an edition, a message that is written as one.
func IsGroup(field protoreflect.FieldDescriptor) bool { return field.Kind() == protoreflect.GroupKind }

// Number returns the protobuf number of a field of the plain struct.
func Number(field *schema.Field) protoreflect.FieldNumber {
	number, _ := strconv.Atoi(reflect.StructTag(field.Tag).Get("pb"))
	return protoreflect.FieldNumber(number)
}
