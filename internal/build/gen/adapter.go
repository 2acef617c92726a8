package gen

import (
	"errors"
	"fmt"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
)

const codecPackage = "github.com/serbench/serbench/codec"

// An Adapter is how one variant calls its library. Its Go source is in
// templates whose dot has the root's Name, its Go Type, and its Message type.
//
// The variable m points to a Message. That is the root's wire type if the back
// end wrote converters, and otherwise its Go type.
type Adapter struct {
	Variant string // such as "msgp+unsafe"

	Setup  string // statements that run once for each codec
	Encode string // statements that return the bytes of m and an error, given buf
	Decode string // statements that fill m from data, and declare err

	// EncodeFunc, in place of Encode, names a function that is the codec's whole Encode.
	EncodeFunc string

	// Peek is statements that store the peek field in m, which here points to the
	// Go type, and return an error. It is used for the roots that have a peek field.
	Peek string

	// Stream is set if the library has an API for writers and readers.
	Stream *Stream

	Native bool   // time Encode and Decode without conversion too
	Fields string // further fields of the codec.Codec, each with its comma
}

// Stream is the templates of a [codec.Stream].
type Stream struct {
	NewEncoder string // statements that run once, given the writer w
	Encode     string // statements that write m and return an error
	NewDecoder string // statements that run once, given the reader r
	Decode     string // statements that fill m, and declare err
}

// ReturnKept returns the statements that end an Encode whose message is in the
// codec's own storage, and whose error is err. Given no buf, they return a copy.
func ReturnKept(message string) string {
	// Unlike bytes.Clone, make and copy compile to one call.
	return "\nencoded := " + message + `
if buf != nil {
	return encoded, err
}
fresh := make([]byte, len(encoded))
copy(fresh, encoded)
return fresh, err`
}

type refusal struct {
	root *schema.Type
	err  error
	ours bool
}

func (j *Job) writeCodecs(b Backend, refused []refusal) error {
	f := j.NewFile(b.Imports...)
	f.Import(codecPackage, "io")
	var constructors strings.Builder
	f.Line("// Codecs has an entry for each variant and type.\nvar Codecs = []codec.Generated{")
	for _, adapter := range b.Adapters {
		for _, root := range j.Roots {
			name := "new" + root.Name + modeSuffix(b, adapter)
			source, err := j.constructor(f, name, adapter, root)
			if err != nil {
				return fmt.Errorf("%s: %w", adapter.Variant, err)
			}
			constructors.WriteString(source)
			f.Line("{Variant: %q, Type: reflect.TypeFor[%s](), New: %s},", adapter.Variant, f.Type(root.Type), name)
		}
		for _, r := range refused {
			why, _ := errors.AsType[*codec.UnsupportedError](r.err)
			cause := fmt.Sprintf("Err: &codec.UnsupportedError{Field: %q, Reason: %q}", why.Field, why.Reason)
			if r.ours {
				cause = fmt.Sprintf("Skipped: %q", why.Field+": the format could carry this interface, but serbench generates no code for that")
			}
			f.Line("{Variant: %q, Type: reflect.TypeFor[%s](), %s},", adapter.Variant, f.Type(r.root), cause)
		}
	}
	f.Line("}\n%s", constructors.String())
	if strings.Contains(constructors.String(), "> maxKept") {
		f.Line("%s", keptSource)
	}
	return j.Save("codecs.go", f)
}

// modeSuffix tells a variant's constructors from those of the back end's others.
func modeSuffix(b Backend, adapter Adapter) string {
	if len(b.Adapters) == 1 {
		return ""
	}
	return "For" + newNamer(Words{}, "Variant").claim(adapter.Variant)
}

func (j *Job) constructor(f *File, name string, adapter Adapter, root *RootRecord) (string, error) {
	dot := struct {
		Adapter
		Constructor, Name, Type, Message, Zero string
		Cast, Converts                         bool
	}{Adapter: adapter, Constructor: name, Name: root.Name, Type: f.Type(root.Type), Message: f.Type(root.Type)}
	if j.converts {
		dot.Message, dot.Cast = f.Record(root.Record), j.castable(wireOf(root.Record))
		dot.Converts, dot.Zero = !dot.Cast, j.zero(f, root.Record)
	}
	if root.Peek == nil {
		dot.Peek = ""
	}
	texts := []*string{&dot.Setup, &dot.Encode, &dot.EncodeFunc, &dot.Decode, &dot.Peek, &dot.Fields}
	if adapter.Stream != nil {
		dot.Stream = new(*adapter.Stream)
		texts = append(texts, &dot.Stream.NewEncoder, &dot.Stream.Encode, &dot.Stream.NewDecoder, &dot.Stream.Decode)
	}
	for _, text := range texts {
		source, err := execute(*text, dot, nil)
		if err != nil {
			return "", err
		}
		*text = strings.TrimSpace(source)
	}
	return execute(constructorTemplate, dot, nil)
}

// keptSource has a limit, because a large value's copy would sit on the heap, where the row is not charged for it.
const keptSource = `// A codec keeps its wire values between calls, unless a message is longer than this.
const maxKept = 64 << 10
`

const constructorTemplate = `
{{- define "message"}}
	{{- if .Cast}}m := (*{{.Message}})(unsafe.Pointer(v.(*{{.Type}})))
	{{- else}}m := v.(*{{.Type}})
	{{- end}}
{{- end}}
func {{.Constructor}}() codec.Codec {
	{{- with .Setup}}
	{{.}}
	{{- end}}
	{{- if .Converts}}
	outgoing, incoming := new({{.Message}}), new({{.Message}})
	{{- end}}
	return codec.Codec{
		{{- if .EncodeFunc}}
		Encode: {{.EncodeFunc}},
		{{- else}}
		Encode: func(buf []byte, v any) ([]byte, error) {
			{{- if .Converts}}
			m := outgoing
			if err := {{.Name}}ToWire(m, v.(*{{.Type}})); err != nil {
				return nil, err
			}
			message, err := func() ([]byte, error) {
				{{.Encode}}
			}()
			if len(message) > maxKept {
				*m = {{.Zero}}
			}
			return message, err
			{{- else}}
			{{template "message" .}}
			{{.Encode}}
			{{- end}}
		},
		{{- end}}
		Decode: func(data []byte, v any) error {
			{{- if .Converts}}
			m := incoming
			*m = {{.Zero}}
			{{.Decode}}
			if err == nil {
				err = {{.Name}}FromWire(v.(*{{.Type}}), m)
			}
			if len(data) > maxKept {
				*m = {{.Zero}}
			}
			{{- else}}
			{{template "message" .}}
			{{.Decode}}
			{{- end}}
			return err
		},
		{{- if .Stream}}
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error {
				{{.Stream.NewEncoder}}
				{{- if .Converts}}
				m := new({{.Message}})
				{{- end}}
				return func(v any) error {
					{{- if .Converts}}
					if err := {{.Name}}ToWire(m, v.(*{{.Type}})); err != nil {
						return err
					}
					{{- else}}
					{{template "message" .}}
					{{- end}}
					{{.Stream.Encode}}
				}
			},
			NewDecoder: func(r io.Reader) func(any) error {
				{{.Stream.NewDecoder}}
				{{- if .Converts}}
				m := new({{.Message}})
				{{- end}}
				return func(v any) error {
					{{- if .Converts}}
					{{.Stream.Decode}}
					if err == nil {
						err = {{.Name}}FromWire(v.(*{{.Type}}), m)
					}
					*m = {{.Zero}}
					{{- else}}
					{{template "message" .}}
					{{.Stream.Decode}}
					{{- end}}
					return err
				}
			},
		},
		{{- end}}
		{{- if .Peek}}
		Peek: func(data []byte, v any) error {
			m := v.(*{{.Type}})
			{{.Peek}}
		},
		{{- end}}
		{{- if .Native}}
		Native: &codec.Native{
			New:  func() any { return new({{.Message}}) },
			From: func(m, v any) error { return {{.Name}}ToWire(m.(*{{.Message}}), v.(*{{.Type}})) },
			To:   func(m, v any) error { return {{.Name}}FromWire(v.(*{{.Type}}), m.(*{{.Message}})) },
			Encode: func(buf []byte, v any) ([]byte, error) {
				m := v.(*{{.Message}})
				{{.Encode}}
			},
			Decode: func(data []byte, v any) error {
				m := v.(*{{.Message}})
				{{.Decode}}
				return err
			},
		},
		{{- end}}
		{{- with .Fields}}
		{{.}}
		{{- end}}
	}
}
`
