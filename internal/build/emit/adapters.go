package emit

import "github.com/serbench/serbench/internal/build/gen"

// Adapters returns a package that calls the emitted code for the i-th type as a worker wants it.
// It exports Codecs, and Types: for each row, the type and those that its interfaces hold.
func Adapters(packages []*Package, i int) *gen.File {
	f := gen.NewFile("adapters")
	f.Import(codecPath)
	f.Line("var Types = map[string][]reflect.Type{")
	for _, p := range packages {
		for _, row := range p.Rows {
			f.Line("%q: {%s},", row, p.types(f, i))
		}
	}
	f.Line("}\n\nvar Codecs = slices.Concat(")
	for _, p := range packages {
		if p.Codecs {
			f.Line("%s,", f.Qualify(p.SitePath(), "Codecs"))
			continue
		}
		functions := p.functions(f, i)
		f.Line(adapterSource, p.Rows[0], f.Type(p.roots[i].Model), functions[0], functions[1], functions[2])
	}
	f.Line(")")
	return f
}

const adapterSource = `[]codec.Generated{{Variant: %q, Type: reflect.TypeFor[%s](), New: func() codec.Codec {
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if buf == nil {
				return %s(v.(*%[2]s))
			}
			return %[4]s(buf, v.(*%[2]s))
		},
		Decode: func(data []byte, v any) error { return %[5]s(data, v.(*%[2]s)) },
	}
}}},`
