// Package protobuf makes a subject of a protobuf message: its schema, a plain struct for it, and its values.
//
// A [Schema] comes from .proto files by [Compile], or from a generated type's descriptors by [FromEncoded].
// [Schema.Declare] writes the plain struct, which is the workload's type: values are copied and compared
// as that, and rows of other formats encode it. Each protobuf row works on a generated type of its own.
// Values travel as binary messages, whether they were captured, read from protojson or made up.
package protobuf

import (
	"cmp"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/serbench/serbench/internal/source/protobuf/plain"
)

// A Schema is one message, with all that it reaches and nothing else.
type Schema struct {
	Set     []byte // a FileDescriptorSet, with each file after those that it imports
	Message string // the full name

	Warnings []string

	root, lax protoreflect.MessageDescriptor
	whole     []*descriptorpb.FileDescriptorProto // before pruning, for what an Any may hold
	gogo      gogoOptions
}

// FromEncoded takes the named message from the encoded FileDescriptorProtos of a generated type.
func FromEncoded(encoded [][]byte, message string) (*Schema, error) {
	files := make([]*fileProto, len(encoded))
	for i, data := range encoded {
		files[i] = new(fileProto)
		if err := proto.Unmarshal(data, files[i]); err != nil {
			return nil, err
		}
	}
	return newSchema(files, message)
}

// newSchema takes the named message from files, which may come in any order, and whose imports are ignored.
// It also keeps those of the packed messages that the files declare, which an Any in the values holds.
func newSchema(files []*descriptorpb.FileDescriptorProto, message string, packed ...string) (*Schema, error) {
	p := newPruner(files)
	for _, name := range append([]string{message}, packed...) {
		if name != message && p.messages["."+name] == nil {
			continue
		}
		if err := p.reach("."+name, name); err != nil {
			return nil, err
		}
	}
	set, err := proto.MarshalOptions{Deterministic: true}.Marshal(p.set())
	if err != nil {
		return nil, err
	}
	s := &Schema{Set: set, Message: message, whole: files, gogo: p.gogo}
	var laxErr error
	s.root, err = plain.Open(set, message)
	s.lax, laxErr = plain.OpenLax(set, message)
	if err := cmp.Or(err, laxErr); err != nil {
		return nil, fmt.Errorf("the official library does not take the schema of %s: %w", message, err)
	}
	if p.gogo.retyped {
		s.Warnings = []string{`the rows are generated without gogoproto's customtype, stdtime and stdduration; only the row "yours" of a generated Go type has those`}
	}
	return s, nil
}

// Descriptor describes the message, as the official library reads it.
func (s *Schema) Descriptor() protoreflect.MessageDescriptor { return s.root }

// HasMap reports whether the message, or any within it, has a map.
func (s *Schema) HasMap() bool {
	return slices.ContainsFunc(s.messages(), func(md protoreflect.MessageDescriptor) bool {
		return slices.ContainsFunc(fieldsOf(md), protoreflect.FieldDescriptor.IsMap)
	})
}

// messages returns the root and every message within it, the nearest first. The entries of maps are not among them.
func (s *Schema) messages() []protoreflect.MessageDescriptor {
	all := []protoreflect.MessageDescriptor{s.root}
	seen := map[protoreflect.MessageDescriptor]bool{s.root: true, nil: true}
	for i := 0; i < len(all); i++ {
		for _, fd := range fieldsOf(all[i]) {
			if md := element(fd).Message(); !seen[md] {
				seen[md] = true
				all = append(all, md)
			}
		}
	}
	return all
}

func fieldsOf(md protoreflect.MessageDescriptor) []protoreflect.FieldDescriptor {
	fields := make([]protoreflect.FieldDescriptor, md.Fields().Len())
	for i := range fields {
		fields[i] = md.Fields().Get(i)
	}
	return fields
}

// element describes what a field holds: of a map, its values.
func element(fd protoreflect.FieldDescriptor) protoreflect.FieldDescriptor {
	if fd.IsMap() {
		return fd.MapValue()
	}
	return fd
}
