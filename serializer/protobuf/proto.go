package protobuf

import (
	"slices"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/protoc"
	"github.com/serbench/serbench/serializer/internal/protorow"
)

// compile runs the plug-in on the user's schema, and declares the message.
func compile(c *protorow.Copy, plugin protoc.Plugin, f *gen.File) (*protorow.Go, error) {
	if err := c.Run(plugin); err != nil {
		return nil, err
	}
	names, err := c.Go(plugin)
	if err != nil {
		return nil, err
	}
	c.Reflected(f, names.Root)
	return names, nil
}

// openFromProto lets the back end of the open API, and of protojson, take a user's schema.
func openFromProto(b gen.Backend) gen.Backend {
	b.FromProto = protorow.Generator(b, func(job *gen.Job, s *protorow.Schema, f *gen.File) (protorow.Code, error) {
		code := protorow.Code{Adapters: slices.Clone(b.Adapters)}
		names, err := compile(s.Copy(job, protorow.Options{AsShipped: true}), protoc.Go, f)
		if err != nil || s.Find(holdsAny) == nil {
			return code, err
		}
		printResolver(f, names)
		for i := range code.Adapters {
			a := &code.Adapters[i]
			a.Encode, a.Decode = resolving.Replace(a.Encode), resolving.Replace(a.Decode)
		}
		return code, nil
	})
	return b
}

func holdsAny(field protoreflect.FieldDescriptor) bool {
	return field.Message() != nil && field.Message().FullName() == "google.protobuf.Any"
}

// resolving gives the resolver to each call of protojson.
var resolving = strings.NewReplacer(
	"protojson.MarshalOptions{", "protojson.MarshalOptions{Resolver: types,",
	"protojson.UnmarshalOptions{", "protojson.UnmarshalOptions{Resolver: types,",
	"protojson.Marshal(", "protojson.MarshalOptions{Resolver: types}.Marshal(",
	"protojson.Unmarshal(", "protojson.UnmarshalOptions{Resolver: types}.Unmarshal(",
)

// printResolver declares types. An Any names its message as the user does, and the registry has it under the copy's name.
func printResolver(f *gen.File, names *protorow.Go) {
	f.Import("google.golang.org/protobuf/reflect/protoreflect", "google.golang.org/protobuf/reflect/protoregistry")
	f.Line("var types = &resolver{protoregistry.GlobalTypes, map[string]protoreflect.MessageType{")
	for _, message := range names.All {
		f.Line("%q: new(%s).ProtoReflect().Type(),", names.Original(message), protorow.Type(f, message))
	}
	f.Line(`}}

type resolver struct {
	*protoregistry.Types
	renamed map[string]protoreflect.MessageType
}

func (r *resolver) FindMessageByURL(url string) (protoreflect.MessageType, error) {
	if t, ok := r.renamed[url[strings.LastIndexByte(url, '/')+1:]]; ok {
		return t, nil
	}
	return r.Types.FindMessageByURL(url)
}
`)
}

func opaqueFromProto(b gen.Backend) gen.Backend {
	b.FromProto = protorow.Generator(b, func(job *gen.Job, s *protorow.Schema, f *gen.File) (protorow.Code, error) {
		_, err := compile(s.Copy(job, protorow.Options{}), opaquePlugin, f)
		return protorow.Code{Adapters: b.Adapters}, err
	})
	return b
}
