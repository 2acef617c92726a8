package linked

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"path"
	"reflect"

	gogoproto "github.com/gogo/protobuf/proto"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/descriptorpb"
)

// Descriptors returns the name of the type's message, and the encoded files that may declare what it holds.
// The name is empty if the type has no descriptor.
func (t Type) Descriptors() (message string, files [][]byte, err error) {
	c := collector{seen: map[any]bool{}}
	switch m := t.new().(type) {
	case proto.Message:
		message = string(m.ProtoReflect().Descriptor().FullName())
		c.addFile(m.ProtoReflect().Descriptor().ParentFile())
	case zippedMessage:
		zipped, indexes := m.Descriptor()
		if file := c.addZipped(zipped); file != nil {
			message = nameAt(file, indexes)
		}
		c.addTypes(t.goType)
	}
	// The types themselves have had their say first, since gogo's registry holds one file of each name.
	for i := 0; i < len(c.files); i++ {
		for _, name := range c.files[i].Dependency {
			c.addImport(name)
		}
		data, err := proto.MarshalOptions{AllowPartial: true}.Marshal(c.files[i])
		c.err = cmp.Or(c.err, err)
		files = append(files, data)
	}
	return message, files, c.err
}

// zippedMessage is what gogo generates, and what protoc-gen-go did before 2020.
type zippedMessage interface {
	Descriptor() (zipped []byte, indexes []int)
}

func nameAt(file *descriptorpb.FileDescriptorProto, indexes []int) string {
	name, messages := protoreflect.FullName(file.GetPackage()), file.MessageType
	for _, i := range indexes {
		name, messages = name.Append(protoreflect.Name(messages[i].GetName())), messages[i].NestedType
	}
	return string(name)
}

type collector struct {
	files []*descriptorpb.FileDescriptorProto
	seen  map[any]bool // Go types, descriptors, and the first bytes of zipped files
	err   error
}

func (c *collector) isNew(key any) bool {
	seen := c.seen[key]
	c.seen[key] = true
	return !seen
}

func (c *collector) addFile(file protoreflect.FileDescriptor) {
	if !file.IsPlaceholder() && c.isNew(file) {
		c.files = append(c.files, protodesc.ToFileDescriptorProto(file))
	}
}

func (c *collector) addZipped(zipped []byte) *descriptorpb.FileDescriptorProto {
	if len(zipped) == 0 || !c.isNew(&zipped[0]) {
		return nil
	}
	file, err := unzip(zipped)
	if err != nil {
		c.err = fmt.Errorf("cannot read a generated descriptor: %w", err)
		return nil
	}
	c.files = append(c.files, file)
	return file
}

func unzip(zipped []byte) (*descriptorpb.FileDescriptorProto, error) {
	reader, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(reader)
	if err != nil {
		return nil, err
	}
	file := new(descriptorpb.FileDescriptorProto)
	return file, proto.Unmarshal(data, file)
}

// addImport also tries the base name, since a file is often compiled from its own folder and imported by a longer path.
func (c *collector) addImport(name string) {
	for _, name := range []string{name, path.Base(name)} {
		if file, err := protoregistry.GlobalFiles.FindFileByPath(name); err == nil {
			c.addFile(file)
		}
		c.addZipped(gogoproto.FileDescriptor(name))
	}
}

// addTypes adds the files of the messages and enums within a Go type.
func (c *collector) addTypes(t reflect.Type) {
	if !c.isNew(t) {
		return
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		c.addTypes(t.Elem())
		return
	case reflect.Struct:
		for field := range t.Fields() {
			if field.Tag.Get("protobuf") != "" {
				c.addTypes(field.Type)
			}
		}
	}
	c.addOwnFile(reflect.New(t).Interface())
}

func (c *collector) addOwnFile(v any) {
	defer func() { _ = recover() }() // a method that is promoted from a nil pointer is not the type's own
	switch v := v.(type) {
	case proto.Message:
		c.addFile(v.ProtoReflect().Descriptor().ParentFile())
	case zippedMessage:
		zipped, _ := v.Descriptor()
		c.addZipped(zipped)
	case interface{ EnumDescriptor() ([]byte, []int) }:
		zipped, _ := v.EnumDescriptor()
		c.addZipped(zipped)
	}
	if v, ok := v.(interface{ XXX_OneofWrappers() []any }); ok {
		for _, arm := range v.XXX_OneofWrappers() {
			c.addTypes(reflect.TypeOf(arm))
		}
	}
}
