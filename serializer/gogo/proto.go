package gogo

import (
	_ "embed"
	"fmt"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/protoc"
	"github.com/serbench/serbench/serializer/internal/protorow"
)

//go:embed internal/tagged/tagged.go
var taggedSource []byte

// The numbers of two options in gogo.proto.
const (
	nullable           = 65001
	stableMarshalerAll = 63019
)

const optionalWarning = "protoc will not run gogofaster on a proto3 optional field, such as %s; " +
	"it was measured as a oneof of one field, which has the same bytes"

// fromProto lets a back end take a user's schema.
func fromProto(sorted bool, b gen.Backend) gen.Backend {
	options := protorow.Options{Field: keepPresence}
	if sorted {
		options.File = func(file *descriptorpb.FileOptions) { turnOn(file, stableMarshalerAll) }
	}
	b.FromProto = protorow.Generator(b, func(job *gen.Job, s *protorow.Schema, f *gen.File) (protorow.Code, error) {
		if err := s.Refuse(protorow.IsGroup, "gogofaster has no marshaler for a group"); err != nil {
			return protorow.Code{}, err
		}
		c := s.Copy(job, options)
		if err := c.RunOnEach(protoc.Plugin{Tool: plugin.Tool, Parameter: ownTypes()}); err != nil {
			return protorow.Code{}, err
		}
		names, err := c.Go(protoc.Go) // the two plug-ins name a message alike
		if err != nil {
			return protorow.Code{}, err
		}
		f.Import(job.ImportPath + "/tagged")
		f.Line("type message = %s\n", protorow.Type(f, names.Root))
		f.Line("func toNative(m *message, v *plain) { tagged.ToGogo(m, v) }\n\nfunc fromNative(v *plain, m *message) { tagged.FromGogo(v, m) }\n")

		adapter := b.Adapters[0]
		if field := s.Find(isProto3Optional); field != nil {
			adapter.Fields = fmt.Sprintf("Warning: %q,", fmt.Sprintf(optionalWarning, field.FullName()))
		}
		return protorow.Code{Adapters: []gen.Adapter{adapter}}, job.WriteFile("tagged/tagged.go", taggedSource)
	})
	return b
}

func isProto3Optional(field protoreflect.FieldDescriptor) bool {
	return field.ContainingOneof() != nil && field.ContainingOneof().IsSynthetic()
}

// ownTypes returns the parameter that has the plug-in use its own well-known types.
func ownTypes() string {
	var mappings []string
	for _, file := range protorow.WellKnown {
		mappings = append(mappings, "M"+file+"="+typesPackage)
	}
	return strings.Join(mappings, ",")
}

// keepPresence undoes a default of gogofaster that would change the bytes: it holds a
// proto2 scalar by value, and writes it even if it was absent. The schema's own choice stays.
func keepPresence(field protoreflect.FieldDescriptor, options *descriptorpb.FieldOptions) {
	scalar := field.Syntax() == protoreflect.Proto2 && field.Message() == nil && !field.IsList()
	if scalar && len(options.ProtoReflect().GetUnknown()) == 0 {
		turnOn(options, nullable)
	}
}

// turnOn sets one of gogo's options, which the official descriptors know only by number.
func turnOn(options proto.Message, number protowire.Number) {
	raw := protowire.AppendTag(options.ProtoReflect().GetUnknown(), number, protowire.VarintType)
	options.ProtoReflect().SetUnknown(protowire.AppendVarint(raw, 1))
}
