package protorow

import (
	"errors"
	"strings"
	"text/template"

	"google.golang.org/protobuf/compiler/protogen"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
)

// Code is how a library's rows are called.
//
// The adapters' templates get Name, and their m points to the type "message". The library declares
// that type in the file, with the functions toNative(*message, *plain) and fromNative(*plain, *message).
type Code struct {
	Adapters []gen.Adapter
	Name     string
}

// Generator returns a back end's FromProto. Generate prints its declarations in the
// given file, or returns a [*codec.UnsupportedError].
func Generator(b gen.Backend, generate func(*gen.Job, *Schema, *gen.File) (Code, error)) func(*gen.Job, gen.Root) error {
	return func(job *gen.Job, root gen.Root) error {
		s, err := open(root)
		if err != nil {
			return err
		}
		f := newFile(job, b, root)
		code, err := generate(job, s, f)
		if refusal, ok := errors.AsType[*codec.UnsupportedError](err); ok {
			return refuse(job, b, root, refusal)
		}
		if err != nil {
			return err
		}
		if root.Called != "" {
			return saveCalls(job, f, code)
		}
		f.Line("// Codecs has an entry for each variant.\nvar Codecs = []codec.Generated{")
		for _, adapter := range code.Adapters {
			if err := printCodec(f, adapter, code, root); err != nil {
				return err
			}
		}
		f.Line("}\n%s", convertingSource)
		return job.Save("codecs.go", f)
	}
}

func newFile(job *gen.Job, b gen.Backend, root gen.Root) *gen.File {
	f := job.NewFile(b.Imports...)
	f.Import("github.com/serbench/serbench/codec", "io")
	f.Line("type plain = %s\n", f.Type(root.Type))
	return f
}

func refuse(job *gen.Job, b gen.Backend, root gen.Root, why *codec.UnsupportedError) error {
	f := newFile(job, b, root)
	f.Line("// Codecs says why each variant cannot take the schema.\nvar Codecs = []codec.Generated{")
	for _, variant := range b.Variants() {
		f.Line("{Variant: %q, Type: reflect.TypeFor[plain](), Err: &codec.UnsupportedError{Field: %q, Reason: %q}},", variant, why.Field, why.Reason)
	}
	f.Line("}")
	return job.Save("codecs.go", f)
}

// Reflected declares a type of protoc-gen-go as the message. It is converted by protoreflect, and so not by the code that is measured.
func (s *Schema) Reflected(f *gen.File, message *protogen.Message) {
	f.Line("type message = %s\n", Type(f, message))
	s.Converters(f, "")
}

// Converters declares the functions for a message that has ProtoReflect, once the statement allocate has run.
func (s *Schema) Converters(f *gen.File, allocate string) {
	home := s.Root.Type.PkgPath
	f.Line("func toNative(m *message, v *plain) {\n%s\n%s(m.ProtoReflect(), v)\n}\n", allocate, f.Qualify(home, "ToMessage"))
	f.Line("func fromNative(v *plain, m *message) { %s(v, m.ProtoReflect()) }\n", f.Qualify(home, "FromMessage"))
}

// Unconverted declares the plain struct as the message, for a library whose users bring their own structs.
// What it decodes passes through a dynamic message, which makes empty bytes nil as for every other row.
func (s *Schema) Unconverted(f *gen.File) {
	home := s.Root.Type.PkgPath
	f.Import("google.golang.org/protobuf/types/dynamicpb")
	f.Line("type message = plain\n\nfunc toNative(m, v *plain) { *m = *v }\n")
	f.Line("func fromNative(v, m *plain) {\ndynamic := dynamicpb.NewMessage(%s())\n%s(dynamic, m)\n%s(v, dynamic)\n}\n",
		f.Qualify(home, "Descriptor"), f.Qualify(home, "ToMessage"), f.Qualify(home, "FromMessage"))
}

func printCodec(f *gen.File, adapter gen.Adapter, code Code, root gen.Root) error {
	if root.Peek == nil {
		adapter.Peek = ""
	}
	return printAdapter(f, codecTemplate, adapter, code)
}

func printAdapter(f *gen.File, text string, adapter gen.Adapter, code Code) error {
	// The first pass puts the adapter's templates together, and the second fills them in.
	for _, dot := range []any{adapter, code} {
		t, err := template.New("").Parse(text)
		if err != nil {
			return err
		}
		var out strings.Builder
		if err := t.Execute(&out, dot); err != nil {
			return err
		}
		text = out.String()
	}
	f.Line("%s", text)
	return nil
}

const codecTemplate = `{Variant: {{printf "%q" .Variant}}, Type: reflect.TypeFor[plain](), New: func() codec.Codec {
	{{- with .Setup}}
	{{.}}
	{{- end}}
	return converting(codec.Codec{
		Native: &codec.Native{
			Encode: func(buf []byte, v any) ([]byte, error) {
				m := v.(*message)
				{{.Encode}}
			},
			Decode: func(data []byte, v any) error {
				m := v.(*message)
				{{.Decode}}
				return err
			},
		},
		{{- with .Peek}}
		Peek: func(data []byte, v any) error {
			m := v.(*message)
			{{.}}
		},
		{{- end}}
		{{- with .Stream}}
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error {
				{{.NewEncoder}}
				return func(v any) error {
					m := v.(*message)
					{{.Encode}}
				}
			},
			NewDecoder: func(r io.Reader) func(any) error {
				{{.NewDecoder}}
				return func(v any) error {
					m := v.(*message)
					{{.Decode}}
					return err
				}
			},
		},
		{{- end}}
		{{.Fields}}
	})
}},`

const convertingSource = `
// converting completes a codec whose parts work on the message. Only those are timed.
func converting(c codec.Codec) codec.Codec {
	native := c.Native
	native.New = func() any { return new(message) }
	native.From = func(m, v any) error {
		toNative(m.(*message), v.(*plain))
		return nil
	}
	native.To = func(m, v any) error {
		fromNative(v.(*plain), m.(*message))
		return nil
	}
	c.Encode = func(buf []byte, v any) ([]byte, error) {
		m := new(message)
		toNative(m, v.(*plain))
		return native.Encode(buf, m)
	}
	c.Decode = func(data []byte, v any) error {
		m := new(message)
		if err := native.Decode(data, m); err != nil {
			return err
		}
		return native.To(m, v)
	}
	return c
}`
