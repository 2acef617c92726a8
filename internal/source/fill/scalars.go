package fill

import (
	"reflect"

	"github.com/serbench/serbench/internal/source/schema"
)

// Scalars makes up single numbers, strings and bytes, for a caller that knows the shape of a value itself.
type Scalars struct{ filler *filler }

// NewScalars returns the maker for a seed.
func NewScalars(seed uint64) Scalars { return Scalars{newFiller(seed)} }

// For returns a value of type rt that suits a field's name.
func (s Scalars) For(name string, rt reflect.Type) any {
	v := reflect.New(rt).Elem()
	s.filler.leaf(place{schema.Dynamic(rt), name}, v)
	return v.Interface()
}

// mended lets the plain struct of a protobuf message make the value that v points to valid.
// Its Go type cannot say that a oneof has one arm, or that a field is required.
func mended(v any) any {
	if message, ok := v.(interface{ SerbenchMend() }); ok {
		message.SerbenchMend()
	}
	return v
}
