package protoc

import (
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
)

// Oneofs returns the unions of a plug-in whose google.protobuf.Value is in the given package.
// Each case is a struct of its own there, named for the message and the field.
func Oneofs(valuePackage string) *gen.Unions {
	wrapper := func(c gen.Case) string { return c.File.Record(c.Union) + "_" + c.GoName }
	return &gen.Unions{
		ValuePackage: valuePackage,
		Set: func(c gen.Case, value string) string {
			return fmt.Sprintf("dst.%s = &%s{%s: %s}", gen.UnionField, wrapper(c), c.GoName, value)
		},
		Switch: func(*gen.File, *gen.Record) string { return "switch kind := src." + gen.UnionField + ".(type) {" },
		Get:    func(c gen.Case) (string, string) { return "*" + wrapper(c), "kind." + c.GoName },
	}
}
