package gen

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// BaseFolder returns the folder, within a job's, of the package that stands in for an adapter's [Adapter.Base]
// in code that a user keeps. It exports Marshal(v), Append(buf, v) and Unmarshal(data, v), which take any value.
func BaseFolder(row string) string { return "internal/" + PackageName(row) }

// kept returns the adapter as code that does not import this project has it.
func (j *Job) kept(f *File, a Adapter) Adapter {
	if a.Base == "" || j.Namespace == "" {
		return a
	}
	base := func(name string) string { return f.Qualify(j.ImportPath+"/"+BaseFolder(a.Base), name) }
	return Adapter{
		Variant: a.Variant,
		Encode:  fmt.Sprintf("if buf == nil {\nreturn %s(m)\n}\nreturn %s(buf, m)", base("Marshal"), base("Append")),
		Decode:  fmt.Sprintf("err := %s(data, m)", base("Unmarshal")),
	}
}

// writeCalls writes one variant as the functions EncodeROOT, AppendROOT and DecodeROOT, which goroutines may share.
// ROOT is each root's [Root.Called].
func (j *Job) writeCalls(b Backend, variant string) error {
	f := j.NewFile(b.Imports...)
	f.Import("io", "sync")
	adapter := j.kept(f, b.Adapters[slices.Index(b.Variants(), variant)])
	var calls strings.Builder
	for _, root := range j.Roots {
		source, err := j.fillIn(f, callsTemplate, root.Called, adapter, root)
		if err != nil {
			return fmt.Errorf("%s: %w", variant, err)
		}
		calls.WriteString(source)
	}
	f.Line("%s", calls.String())
	if strings.Contains(calls.String(), "maxKept") {
		f.Line("%s", keptSource)
	}
	return j.Save("calls.go", f)
}

var declaredVariable = regexp.MustCompile(`(?m)^(?:var (\w+)|(\w+) :=)`)

// usesAny reports whether statements name a variable that setup declares.
func usesAny(statements, setup string) bool {
	return slices.ContainsFunc(declaredVariable.FindAllStringSubmatch(setup, -1), func(name []string) bool {
		return regexp.MustCompile(`\b` + name[1] + name[2] + `\b`).MatchString(statements)
	})
}

// callsTemplate makes the calls of [constructorTemplate]. What a codec keeps between calls is in a pool.
const callsTemplate = `
{{- define "encode"}}{{if .EncodeFunc}}return {{.EncodeFunc}}(buf, m){{else}}{{.Encode}}{{end}}{{end}}

{{- define "decode"}}
	{{- if .Converts}}{{with .Borrow}}{{.}}{{else}}m := new({{.Message}}){{end}}
	{{.Decode}}
	if err != nil {
		return err
	}
	return {{.Name}}FromWire(v, m)
	{{- else}}{{template "message" .}}
	{{.Decode}}
	return err
	{{- end}}
{{- end}}

{{- define "message"}}m := {{if .Cast}}(*{{.Message}})(unsafe.Pointer(v)){{else}}v{{end}}{{end}}

{{- $name := .Function}}
{{- if .Setup}}
// A callerOf{{$name}} holds the library's state, which serves one goroutine at a time.
type callerOf{{$name}} struct {
	encode func(buf []byte, m *{{.Message}}) ([]byte, error)
	{{- if .DecodeNeedsSetup}}
	decode func(data []byte, v *{{.Type}}) error
	{{- end}}
	{{- if .Converts}}
	outgoing {{.Message}}
	{{- end}}
}

var callersOf{{$name}} = sync.Pool{New: func() any {
	{{.Setup}}
	return &callerOf{{$name}}{
		encode: func(buf []byte, m *{{.Message}}) ([]byte, error) {
			{{template "encode" .}}
		},
		{{- if .DecodeNeedsSetup}}
		decode: func(data []byte, v *{{.Type}}) error {
			{{template "decode" .}}
		},
		{{- end}}
	}
}}
{{else}}
{{- if .Converts}}
// outgoing{{$name}} keeps wire values, whose lists and structs the next message uses again.
var outgoing{{$name}} = sync.Pool{New: func() any { return new({{.Message}}) }}
{{end}}
// messageOf{{$name}} returns the bytes of m, in buf if that has room. Buf is nil or empty.
func messageOf{{$name}}(buf []byte, m *{{.Message}}) ([]byte, error) {
	{{template "encode" .}}
}
{{end}}
// Encode{{$name}} returns the message of v in new memory.
func Encode{{$name}}(v *{{.Type}}) ([]byte, error) {
	{{- if .Converts}}
	m := new({{.Message}})
	if err := {{.Name}}ToWire(m, v); err != nil {
		return nil, err
	}
	{{- else}}
	{{template "message" .}}
	{{- end}}
	{{- if .Setup}}
	caller := callersOf{{$name}}.Get().(*callerOf{{$name}})
	message, err := caller.encode(nil, m)
	callersOf{{$name}}.Put(caller)
	return message, err
	{{- else}}
	return messageOf{{$name}}(nil, m)
	{{- end}}
}

// Append{{$name}} appends the message of v to buf.
func Append{{$name}}(buf []byte, v *{{.Type}}) ([]byte, error) {
	if buf == nil {
		return Encode{{$name}}(v)
	}
	{{- if .Setup}}
	caller := callersOf{{$name}}.Get().(*callerOf{{$name}})
	{{- end}}
	{{- if .Converts}}
	m := {{if .Setup}}&caller.outgoing{{else}}outgoing{{$name}}.Get().(*{{.Message}}){{end}}
	if err := {{.Name}}ToWire(m, v); err != nil {
		return buf, err
	}
	{{- else}}
	{{template "message" .}}
	{{- end}}
	message, err := {{if .Setup}}caller.encode{{else}}messageOf{{$name}}{{end}}(buf[len(buf):], m)
	if err != nil {
		return buf, err
	}
	{{- if .Converts}}
	if len(message) > maxKept {
		*m = {{.Zero}}
	}
	{{- end}}
	{{- if .Setup}}
	// The message may lie in the caller's own storage. Some encoders write in place only with room to spare.
	const spare = 32
	buf = append(slices.Grow(buf, len(message)+spare), message...)
	callersOf{{$name}}.Put(caller)
	return buf, nil
	{{- else}}
	{{- if .Converts}}
	outgoing{{$name}}.Put(m)
	{{- end}}
	if len(buf) == 0 {
		return message, nil
	}
	// With as much room as the library asked for, it writes the next message in place.
	return append(slices.Grow(buf, cap(message)), message...), nil
	{{- end}}
}

// Decode{{$name}} fills the zero value at v from one message.
func Decode{{$name}}(data []byte, v *{{.Type}}) error {
	{{- if .DecodeNeedsSetup}}
	caller := callersOf{{$name}}.Get().(*callerOf{{$name}})
	err := caller.decode(data, v)
	callersOf{{$name}}.Put(caller)
	return err
	{{- else}}
	{{template "decode" .}}
	{{- end}}
}
`

// sharedSource lets goroutines share the codecs that a user keeps.
const sharedSource = `// shared makes codecs that any number of goroutines may use at once: each call borrows one of
// its own. Their Encode appends to buf. A stream's encoder or decoder serves one goroutine.
func shared(newCodec func() codec.Codec) func() codec.Codec {
	pool := &sync.Pool{New: func() any {
		c := newCodec()
		return &c
	}}
	encoder := func(of func(*codec.Codec) func([]byte, any) ([]byte, error)) func([]byte, any) ([]byte, error) {
		return func(buf []byte, v any) ([]byte, error) {
			c := pool.Get().(*codec.Codec)
			message, err := of(c)(buf[len(buf):], v)
			if buf != nil && err == nil {
				message = append(slices.Grow(buf, len(message)), message...)
			}
			pool.Put(c)
			return message, err
		}
	}
	decoder := func(of func(*codec.Codec) func([]byte, any) error) func([]byte, any) error {
		return func(data []byte, v any) error {
			c := pool.Get().(*codec.Codec)
			err := of(c)(data, v)
			pool.Put(c)
			return err
		}
	}
	return func() codec.Codec {
		c := newCodec()
		c.Encode = encoder(func(c *codec.Codec) func([]byte, any) ([]byte, error) { return c.Encode })
		c.Decode = decoder(func(c *codec.Codec) func([]byte, any) error { return c.Decode })
		if c.Peek != nil {
			c.Peek = decoder(func(c *codec.Codec) func([]byte, any) error { return c.Peek })
		}
		if c.Native != nil {
			c.Native.Encode = encoder(func(c *codec.Codec) func([]byte, any) ([]byte, error) { return c.Native.Encode })
			c.Native.Decode = decoder(func(c *codec.Codec) func([]byte, any) error { return c.Native.Decode })
		}
		if c.Stream != nil {
			c.Stream.NewEncoder = func(w io.Writer) func(any) error { return newCodec().Stream.NewEncoder(w) }
			c.Stream.NewDecoder = func(r io.Reader) func(any) error { return newCodec().Stream.NewDecoder(r) }
		}
		return c
	}
}
`
