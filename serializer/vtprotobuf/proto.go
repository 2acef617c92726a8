package vtprotobuf

import (
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/protoc"
	"github.com/serbench/serbench/serializer/internal/protorow"
)

// compile runs this library's plug-in and the official one on the user's schema.
func compile(job *gen.Job, s *protorow.Schema, plugin protoc.Plugin) (*protorow.Go, error) {
	repeatedGroup := func(field protoreflect.FieldDescriptor) bool { return protorow.IsGroup(field) && field.IsList() }
	if err := s.Refuse(repeatedGroup, "its code for a repeated group does not compile"); err != nil {
		return nil, err
	}
	c := s.Copy(job, protorow.Options{})
	for _, p := range []protoc.Plugin{plugin, protoc.Go} {
		if err := c.Run(p); err != nil {
			return nil, err
		}
	}
	return c.Go(protoc.Go)
}

func fromProto(b gen.Backend) gen.Backend {
	b.FromProto = protorow.Generator(b, func(job *gen.Job, s *protorow.Schema, f *gen.File) (protorow.Code, error) {
		names, err := compile(job, s, plugin)
		if err == nil {
			s.Reflected(f, names.Root)
		}
		return protorow.Code{Adapters: b.Adapters}, err
	})
	return b
}

// poolFromProto has a message that only holds the library's, since a decode takes that from the pool.
func poolFromProto(b gen.Backend) gen.Backend {
	b.FromProto = protorow.Generator(b, func(job *gen.Job, s *protorow.Schema, f *gen.File) (protorow.Code, error) {
		names, err := compile(job, s, pooling(job.WirePath()+"/*"))
		if err != nil {
			return protorow.Code{}, err
		}
		pooled := protorow.Type(f, names.Root)
		f.Line("type pooled = %s\n\ntype message struct{ *pooled }\n", pooled)
		f.Line("// ReturnToSerbenchPool is called once the decoded value has been used.\nfunc (m *message) ReturnToSerbenchPool() { m.ReturnToVTPool() }\n")
		s.Converters(f, "m.pooled = new(pooled)")
		adapter := b.Adapters[0]
		adapter.Decode = "m.pooled = " + pooled + "FromVTPool()\n" + adapter.Decode
		return protorow.Code{Adapters: []gen.Adapter{adapter}}, nil
	})
	return b
}
