// Package codec1248 is this project's own generated codec, on the ideas of
// github.com/jba/codec. Its rows compare ways to write numbers.
package codec1248

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// Serializer describes the codec and its variants.
var Serializer = codec.Serializer{
	Name:     "codec1248",
	Module:   "github.com/serbench/serbench",
	Format:   "codec1248",
	Licence:  "MIT",
	Features: []string{"codegen", "binary", "varint", "int"},
	Notes: "This is serbench's own codec, written on the ideas of jba/codec; it is not that library, and nothing else reads its bytes. " +
		"It is here to compare number encodings: an integer takes 1, 2, 4 or 8 bytes, and a float's bytes are reversed so that round ones are short. " +
		"Fields are numbered, zero ones are left out and unknown ones are skipped; an interface's concrete types are numbered as declared, so add new ones last, " +
		"and an \"any\" with no declared types holds what encoding/json would put there. A time keeps its offset but not its zone's name, nesting stops at 10,000 levels, and a value that takes over 256 times its encoding in memory is padded, so that the decoder can bound what it allocates.",
	Variants: []codec.Variant{
		{Reuse: true, Stream: true},
		{Modes: []string{"uint48"}, Settings: []string{"a number above 240 takes 4 or 8 bytes"}, Reuse: true, Stream: true},
		{Modes: []string{"uintgob"}, Settings: []string{"a number above 240 takes as few bytes as hold it, big-endian"}, Reuse: true, Stream: true},
		{Modes: []string{"plainfloat"}, Settings: []string{"a float's bytes are not reversed"}, Reuse: true, Stream: true},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	numbers{integers: "uint1248", reversedFloats: true}.backend("codec1248"),
	numbers{integers: "uint48", reversedFloats: true}.backend("codec1248+uint48"),
	numbers{integers: "uintGob", reversedFloats: true}.backend("codec1248+uintgob"),
	numbers{integers: "uint1248"}.backend("codec1248+plainfloat"),
}

// numbers is the constants of internal/wire/choice.go.
type numbers struct {
	integers       string
	reversedFloats bool
}

func (n numbers) backend(variant string) gen.Backend {
	return gen.Backend{
		Name:     strings.ReplaceAll(variant, "+", "-"),
		Dialect:  gen.Dialect{Interfaces: true, Keep: func(*schema.Type) bool { return true }},
		Refuse:   refuse,
		Generate: n.generate,
		Adapters: []gen.Adapter{{
			Variant: variant,
			Encode:  `return Marshal{{.Name}}(buf, m)`,
			Decode:  `err := Unmarshal{{.Name}}(data, m)`,
			Stream: &gen.Stream{
				NewEncoder: `sender := NewSender(w)`,
				Encode:     `return sender.Send(Marshal{{.Name}}(sender.Buffer(), m))`,
				NewDecoder: `receiver := NewReceiver(r)`,
				Decode:     "data, err := receiver.Next()\nif err == nil {\nerr = Unmarshal{{.Name}}(data, m)\n}",
			},
		}},
	}
}

func refuse(t *schema.Type) string {
	if t.Kind == schema.Map {
		for _, part := range t.Key.All() {
			if part.Kind == schema.Interface {
				return "a map's key cannot hold an interface, which a damaged message could fill with what cannot be hashed"
			}
		}
	}
	return gen.NeedsDeclaredTypes(t)
}

func (n numbers) generate(job *gen.Job) error {
	if err := copyWire(job); err != nil {
		return err
	}
	choice := job.NewFile()
	choice.Line("const (\nintegers = %s\nreversedFloats = %t\n)", n.integers, n.reversedFloats)
	if err := job.Save("choice.go", choice); err != nil {
		return err
	}
	return job.Save("marshal.go", emit(job))
}

//go:embed internal/wire/format.go internal/wire/numbers.go internal/wire/encoder.go internal/wire/decoder.go internal/wire/stream.go
var wireSource embed.FS

func copyWire(job *gen.Job) error {
	header, err := job.NewFile().Source()
	if err != nil {
		return err
	}
	return fs.WalkDir(wireSource, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := wireSource.ReadFile(name)
		if err != nil {
			return err
		}
		_, body, _ := strings.Cut(string(source), "\n") // the first line is the package clause
		return job.WriteFile(path.Base(name), fmt.Appendf(nil, "%s%s", header, body))
	})
}
