package recipe

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// Base returns the package at a row's [gen.BaseFolder]. The other arguments are those of [Book.Write].
func (b Book) Base(row string, roots, concrete []*schema.Type) (*gen.File, error) {
	f := gen.NewFile(gen.PackageName(row))
	code, err := b.Write(f, row, roots, concrete)
	if err != nil {
		return nil, err
	}
	bodies := code.Functions[0]
	f.Line("%s\n", code.Declarations)
	f.Line("// Marshal returns the message of v.\nfunc Marshal(v any) ([]byte, error) {\n%s\n}\n", bodies.Marshal)
	f.Line("// Append appends the message of v to buf.\nfunc Append(buf []byte, v any) ([]byte, error) {\n%s\n}\n", bodies.Append)
	f.Line("// Unmarshal fills the zero value at v.\nfunc Unmarshal(data []byte, v any) error {\n%s\n}", bodies.Unmarshal)
	return f, nil
}
