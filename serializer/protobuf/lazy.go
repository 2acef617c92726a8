package protobuf

import (
	"fmt"
	"slices"

	"google.golang.org/protobuf/compiler/protogen"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/protorow"
)

// lazyFromProto ends each decode by calling every getter of a message, since a decode builds the whole value.
func lazyFromProto(b gen.Backend) gen.Backend {
	b.FromProto = protorow.Generator(b, func(job *gen.Job, s *protorow.Schema, f *gen.File) (protorow.Code, error) {
		names, err := compile(s.Copy(job, protorow.Options{Field: putOff}), opaquePlugin, f)
		if err != nil {
			return protorow.Code{}, err
		}
		builders := builders{f, names.All}
		builders.print()
		finish := "\nif err == nil {\n" + builders.call(names.Root, "m") + "\n}"
		lazy := b.Adapters[0]
		lazy.Decode += finish
		lazy.Stream = new(*lazy.Stream)
		lazy.Stream.Decode += finish
		if s.Root.Peek != nil {
			lazy.Peek = builders.peek(names.Root, s.Root)
		}
		return protorow.Code{Adapters: []gen.Adapter{lazy}}, nil
	})
	return b
}

// putOff chooses the same fields as [lazyField].
func putOff(field protoreflect.FieldDescriptor, options *descriptorpb.FieldOptions) {
	oneof := field.ContainingOneof()
	if field.Kind() != protoreflect.MessageKind || field.IsMap() || field.ContainingMessage().IsMapEntry() || oneof != nil && !oneof.IsSynthetic() {
		return
	}
	if !slices.Contains(protorow.WellKnown, field.Message().ParentFile().Path()) {
		options.Lazy = new(true)
	}
}

// builders prints a function for each message, which reads every message within it.
type builders struct {
	*gen.File
	messages []*protogen.Message
}

func (b builders) print() {
	for i, message := range b.messages {
		b.Line("func build%d(m *%s) {\nif m == nil {\nreturn\n}", i, protorow.Type(b.File, message))
		for _, field := range message.Fields {
			if statement := b.field(field, "m"); statement != "" {
				b.Line("%s", statement)
			}
		}
		b.Line("}\n")
	}
}

// call returns the statement that builds a value. It is empty for what is not a message of the schema's own.
func (b builders) call(message *protogen.Message, value string) string {
	if i := slices.Index(b.messages, message); i >= 0 {
		return fmt.Sprintf("build%d(%s)", i, value)
	}
	return ""
}

func (b builders) field(field *protogen.Field, holder string) string {
	value, inner := holder+"."+method(field, "Get")+"()", field.Message
	if field.Desc.IsMap() {
		inner = inner.Fields[1].Message
	}
	if each := b.call(inner, "element"); each != "" && field.Desc.Cardinality() == protoreflect.Repeated {
		return "for _, element := range " + value + " {\n" + each + "\n}"
	}
	return b.call(inner, value)
}

// peek builds only the field at the start of the path, and hands it to m.
func (b builders) peek(message *protogen.Message, root gen.Root) string {
	field := message.Fields[slices.IndexFunc(message.Fields, func(f *protogen.Field) bool { return f.Desc.Number() == protorow.Number(root.Peek[0]) })]
	set := fmt.Sprintf("m.%s(whole.%s())", method(field, "Set"), method(field, "Get"))
	if field.Desc.HasPresence() {
		set = fmt.Sprintf("if whole.%s() {\n%s\n} else {\nm.%s()\n}", method(field, "Has"), set, method(field, "Clear"))
	}
	return `whole := new(message)
if err := (proto.UnmarshalOptions{Merge: true}).Unmarshal(data, whole); err != nil {
	return err
}
` + b.field(field, "whole") + "\n" + set + "\nreturn nil"
}

func method(field *protogen.Field, verb string) string {
	name, _ := field.MethodName(verb)
	return name
}
