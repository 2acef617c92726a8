package protorow

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/serbench/serbench/internal/build/gen"
)

// WellKnown has the files for which every library brings Go types of its own.
var WellKnown = []string{
	"google/protobuf/any.proto", "google/protobuf/api.proto", "google/protobuf/duration.proto", "google/protobuf/empty.proto",
	"google/protobuf/field_mask.proto", "google/protobuf/source_context.proto", "google/protobuf/struct.proto",
	"google/protobuf/timestamp.proto", "google/protobuf/type.proto", "google/protobuf/wrappers.proto",
}

// Options say how a library wants its copy of the schema.
type Options struct {
	// AsShipped uses the library's own type even if the measured message is a well-known one.
	// Without it, that message is generated as any other is.
	AsShipped bool

	// File, if set, may change the options of each file that will be generated.
	File func(*descriptorpb.FileOptions)

	// Field, if set, may change the options of each field that will be generated.
	Field func(protoreflect.FieldDescriptor, *descriptorpb.FieldOptions)
}

// A Copy is the schema under names of one back end's own, with a Go package for each file.
// The runtimes panic at start-up if two files, messages or enums share a name, and a worker
// links several rows beside the user's own package. No name is on the wire, so the bytes stay the same.
type Copy struct {
	*Schema
	job     *gen.Job
	prefix  string                              // of the proto packages
	paths   map[string]string                   // of the files to generate, by their original paths
	protos  []*descriptorpb.FileDescriptorProto // every file, after those that it imports
	options Options
}

// Copy returns the job's copy of the schema.
func (s *Schema) Copy(job *gen.Job, options Options) *Copy {
	name := gen.PackageName(job.Name)
	c := &Copy{Schema: s, job: job, prefix: "serbench." + name, paths: map[string]string{}, options: options}
	shipped := options.AsShipped || !slices.Contains(WellKnown, s.Message.ParentFile().Path())
	for _, original := range s.set.File {
		file := proto.CloneOf(original)
		c.protos = append(c.protos, file)
		if shipped && slices.Contains(WellKnown, file.GetName()) {
			continue
		}
		// The number keeps the name apart from other files', and from Go's keywords.
		goName := fmt.Sprint(cmp.Or(gen.PackageName(strings.TrimSuffix(file.GetName(), ".proto")), "file"), len(c.paths)+1)
		c.paths[file.GetName()] = path.Join("serbench", name, goName+".proto")
		c.rename(file, job.WirePath()+"/"+goName)
	}
	return c
}

// Generates reports whether d is in a file that the plug-ins are run on.
func (c *Copy) Generates(d protoreflect.Descriptor) bool { return c.paths[d.ParentFile().Path()] != "" }

func (c *Copy) nameOf(d protoreflect.Descriptor) protoreflect.FullName {
	if c.Generates(d) {
		return protoreflect.FullName(c.prefix) + "." + d.FullName()
	}
	return d.FullName()
}

func (c *Copy) rename(file *descriptorpb.FileDescriptorProto, goPackage string) {
	original, _ := c.files.FindFileByPath(file.GetName()) // files was made from the same set
	c.renameFields(file.MessageType, original.Messages())
	file.Name = new(c.paths[file.GetName()])
	file.Package = new(strings.TrimSuffix(c.prefix+"."+file.GetPackage(), "."))
	for i, imported := range file.Dependency {
		file.Dependency[i] = cmp.Or(c.paths[imported], imported)
	}
	if file.Options == nil {
		file.Options = new(descriptorpb.FileOptions)
	}
	file.Options.GoPackage = &goPackage
	if c.options.File != nil {
		c.options.File(file.Options)
	}
}

func (c *Copy) renameFields(messages []*descriptorpb.DescriptorProto, originals protoreflect.MessageDescriptors) {
	for i, message := range messages {
		c.renameFields(message.NestedType, originals.Get(i).Messages())
		for j, field := range message.Field {
			original := originals.Get(i).Fields().Get(j)
			switch {
			case original.Message() != nil:
				field.TypeName = new("." + string(c.nameOf(original.Message())))
			case original.Enum() != nil:
				field.TypeName = new("." + string(c.nameOf(original.Enum())))
			}
			if field.Options == nil {
				field.Options = new(descriptorpb.FieldOptions)
			}
			// A field that is put off would be left out of a decode. Only the row "+lazy" makes up for that.
			field.Options.Lazy, field.Options.UnverifiedLazy = nil, nil
			if c.options.Field != nil {
				c.options.Field(original, field.Options)
			}
		}
	}
}
