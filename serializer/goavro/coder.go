package goavro

import (
	"strings"
	"text/template"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/avro"
)

// coder is a template. Code that a user keeps sets the library's limit once, since goroutines share that variable.
const coder = `
// The library allocates for a block's count before it reads the block.
const maxBlockCount = ` + avro.MaxElements + `

// A coder encodes and decodes the records of one schema.
type coder struct {
	codec   *goavro.Codec
	scratch []byte
	last    map[string]any // the record last encoded for a caller with a buffer, to fill again
}

{{if and .Namespace (ne .Variant "goavro+defaults") -}}
// The limit holds for the whole program.
func init() { goavro.MaxBlockCount = maxBlockCount }

{{end -}}
func newCoder(schema string) *coder {
	{{- if not .Namespace}}
	goavro.MaxBlockCount = maxBlockCount
	{{- end}}
	codec, err := goavro.NewCodec(schema)
	if err != nil {
		panic(err)
	}
	return &coder{codec: codec}
}

// encode appends to buf. Given none, it allocates once and does not grow a buffer from nothing.
func (c *coder) encode(buf []byte, record map[string]any) (_ []byte, err error) {
	if buf != nil {
		return c.codec.BinaryFromNative(buf, record)
	}
	c.scratch, err = c.codec.BinaryFromNative(c.scratch[:0], record)
	fresh := make([]byte, len(c.scratch))
	copy(fresh, c.scratch)
	return fresh, err
}

func (c *coder) decode(data []byte, fromCopy bool) (map[string]any, error) {
	if fromCopy {
		data = bytes.Clone(data)
	}
	native, _, err := c.codec.NativeFromBinary(data)
	if err != nil {
		return nil, err
	}
	return native.(map[string]any), nil
}

{{if not .Namespace -}}
// liftLimit gives the library its own limit, which is a variable that all rows share. It returns what puts ours back.
func liftLimit() (restore func()) {
	goavro.MaxBlockCount = math.MaxInt32
	return func() { goavro.MaxBlockCount = maxBlockCount }
}

{{end -}}
// marshal and unmarshal are the library's plain calls.
func (c *coder) marshal(record map[string]any, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	{{- if not .Namespace}}
	defer liftLimit()()
	{{- end}}
	return c.codec.BinaryFromNative(nil, record)
}

func (c *coder) unmarshal(data []byte) (map[string]any, error) {
	{{- if not .Namespace}}
	defer liftLimit()()
	{{- end}}
	return c.decode(data, false)
}

{{if not .Variant -}}
// native works on the library's own form, with no conversion.
//
//go:noinline
func native[Pointer any](c *coder, to func(Pointer) (map[string]any, error), from func(Pointer, map[string]any) error, fromCopy bool) *codec.Native {
	return &codec.Native{
		New: func() any { return new(map[string]any) },
		From: func(m, v any) (err error) {
			*m.(*map[string]any), err = to(v.(Pointer))
			return err
		},
		To:     func(m, v any) error { return from(v.(Pointer), *m.(*map[string]any)) },
		Encode: func(buf []byte, m any) ([]byte, error) { return c.encode(buf, *m.(*map[string]any)) },
		Decode: func(data []byte, m any) (err error) {
			*m.(*map[string]any), err = c.decode(data, fromCopy)
			return err
		},
	}
}{{end}}`

func generate(job *gen.Job) error {
	f := job.NewFile("github.com/linkedin/goavro/v2", "github.com/serbench/serbench/codec")
	var source strings.Builder
	if err := template.Must(template.New("").Parse(coder)).Execute(&source, job); err != nil {
		return err
	}
	f.Line("%s\n\n// These say whether a decoded value, or its native form, would point into the input.\nconst (", &source)
	for _, root := range job.Roots {
		value, native := holdsBytes(root.Type)
		f.Line("%[1]sHoldsBytes, %[1]sNativeHoldsBytes = %[2]t, %[3]t", root.Name, value, native)
	}
	f.Line(")")
	if err := job.Save("coder.go", f); err != nil {
		return err
	}
	f = job.NewFile()
	avro.WriteToNative(f, job.Layout)
	avro.WriteFromNative(f, job.Layout)
	return job.Save("convert.go", f)
}

// holdsBytes reports whether a value of t keeps a slice that the library decoded, and whether its native form does.
func holdsBytes(t *schema.Type) (value, native bool) {
	for _, inner := range t.All() {
		switch inner.Kind {
		case schema.Bytes:
			return true, true
		case schema.Uint, schema.Uint64, schema.Uintptr:
			native = true
		case schema.Array:
			native = native || inner.IsByteArray()
		case schema.Opaque:
			native = native || inner.Forms[0] == schema.Binary || inner.Forms[0] == schema.Gob
		}
	}
	return false, native
}
