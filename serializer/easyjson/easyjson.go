// Package easyjson adapts github.com/mailru/easyjson.
package easyjson

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/jsontwin"
)

const module = "github.com/mailru/easyjson"

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "easyjson",
	Module:        module,
	Format:        "JSON",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"codegen", "text", "int"},
	Settings:      []string{"the Writer and the Lexer are kept"},
	Causes:        jsontwin.Causes,
	Notes: "It generates JSON code from your own structs and their json tags, and every language reads the " +
		"result. Unlike encoding/json, it matches keys in their exact case and writes byte arrays as base64. " +
		"It panics on an embedded pointer that is nil. It reads a reader to its end, so it cannot take messages from a stream.",
	Variants: []codec.Variant{
		{Reuse: true},
		{
			Modes: []string{"unsafe"}, Features: []string{"unsafestr", "unsafeunm"},
			Settings: []string{"the tag nocopy on every field"}, Reuse: true,
		},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{
	backend("easyjson", "easyjson", false),
	backend("easyjson-unsafe", "easyjson+unsafe", true),
}

// encode is easyjson.Marshal on a writer that is kept, and so not allocated for each message.
const encode = `
writer = jwriter.Writer{}
writer.Buffer.Buf = buf
m.MarshalEasyJSON(&writer)
encoded, err := writer.BuildBytes()
if buf == nil {
	return encoded, err
}
// The writer starts a new chunk unless it has room for the longest number.
return slices.Grow(encoded, 32), err`

const decode = `
lexer = jlexer.Lexer{Data: data}
m.UnmarshalEasyJSON(&lexer)
err := lexer.Error()`

func backend(name, variant string, noCopy bool) gen.Backend {
	return gen.Backend{
		Name:     name,
		Dialect:  jsontwin.Dialect("MarshalEasyJSON", "UnmarshalEasyJSON"),
		Refuse:   jsontwin.Refuse,
		Generate: func(job *gen.Job) error { return generate(job, noCopy) },
		InPlace:  &gen.InPlace{Method: "MarshalEasyJSON", Tag: "json", Generate: generateInPlace},
		Imports:  []string{module + "/jlexer", module + "/jwriter"},
		Adapters: []gen.Adapter{{
			Variant: variant,
			Setup:   "var writer jwriter.Writer\nvar lexer jlexer.Lexer",
			Encode:  encode,
			Decode:  decode,
		}},
	}
}

func generate(job *gen.Job, noCopy bool) error {
	// Its code for a byte array behind a pointer does not compile. A slice gives the same JSON.
	for w := range job.Wires() {
		if w.Kind == schema.Pointer && !w.Verbatim {
			sliceByteArray(w.Elem)
		}
	}
	for _, root := range job.Roots {
		if root.Role == gen.Box {
			sliceByteArray(root.Fields[0].Wire)
		}
	}
	err := job.WriteTwins(gen.TwinStyle{
		Comment:     "//easyjson:json",
		Embed:       true,
		WrapScalars: true,
		Tag: func(_ *gen.Record, f *gen.Field) string {
			tag := f.Tag("json")
			return tag.With("nocopy", noCopy && !slices.Contains(tag.Options, "intern")).As("json")
		},
	})
	if err != nil {
		return err
	}
	if err := job.Tool("easyjson", "-no_std_marshalers", gen.TwinFile); err != nil {
		return err
	}
	return job.WriteConverters()
}

// launcher is the program that the easyjson command would write into the user's folder, and run.
const launcher = `func main() {
	g := gen.NewGenerator("serbench.go")
	g.SetPkg(%q, %q)
	g.NoStdMarshalers()
	g.Add(new(%s))
	if err := g.Run(os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}`

// generateInPlace marks only the root, from which the generator finds the other types.
func generateInPlace(job *gen.Job, p gen.UserPackage) ([]byte, error) {
	if name, _, _ := strings.Cut(p.Root.Name, "["); p.Root.PkgPath != p.ImportPath || !slices.Contains(p.Wanted, name) {
		return nil, nil
	}
	f := gen.NewFile("main")
	f.Import("os", module+"/gen")
	f.Line(launcher, p.Name, p.ImportPath, f.Type(p.Root))
	return job.Launch(f)
}

func sliceByteArray(w *gen.Wire) {
	if w.Source.IsByteArray() && !w.Verbatim {
		w.Kind, w.Elem = schema.Bytes, nil
	}
}
