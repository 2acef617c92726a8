package guest

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
)

// Functions are the user's own two, which make the row "yours".
type Functions struct {
	given [2]any
	codec codec.Codec // it lacks a function whose signature is not known
}

// Yours adapts the user's functions for the type T. Each call stays typed, so that no reflection is timed.
func Yours[T any](encode, decode any) *Functions {
	return &Functions{[2]any{encode, decode}, codec.Codec{Encode: encoder[T](encode), Decode: decoder[T](decode)}}
}

func encoder[T any](function any) func([]byte, any) ([]byte, error) {
	switch f := unnamed(function).(type) {
	case func(T) ([]byte, error):
		return func(_ []byte, v any) ([]byte, error) { return f(*v.(*T)) }
	case func(*T) ([]byte, error):
		return func(_ []byte, v any) ([]byte, error) { return f(v.(*T)) }
	case func(any) ([]byte, error):
		return func(_ []byte, v any) ([]byte, error) { return f(v) }
	}
	return nil
}

func decoder[T any](function any) func([]byte, any) error {
	switch f := unnamed(function).(type) {
	case func([]byte, any) error:
		return f
	case func([]byte, *T) error:
		return func(data []byte, v any) error { return f(data, v.(*T)) }
	case func([]byte) (T, error):
		return func(data []byte, v any) (err error) {
			*v.(*T), err = f(data)
			return err
		}
	case func([]byte) (*T, error):
		return func(data []byte, v any) error {
			decoded, err := f(data)
			if err != nil || decoded == nil {
				return cmp.Or(err, errNilResult)
			}
			*v.(*T) = *decoded
			return nil
		}
	}
	return nil
}

var errNilResult = errors.New("it returned a nil pointer and no error")

// unnamed takes a variable of a declared function type, such as a framework's MarshalFunc, for its signature.
func unnamed(function any) any {
	f := reflect.ValueOf(function)
	if f.Kind() != reflect.Func || f.IsNil() {
		return nil
	}
	var in, out []reflect.Type
	for t := range f.Type().Ins() {
		in = append(in, t)
	}
	for t := range f.Type().Outs() {
		out = append(out, t)
	}
	return f.Convert(reflect.FuncOf(in, out, f.Type().IsVariadic())).Interface()
}

// check says what is wrong with the signatures. The names are those that the user wrote.
func (f *Functions) check(names [2]string, rt reflect.Type) error {
	if f == nil {
		return nil
	}
	const remedy = "name the encoder first and then the decoder, or wrap this in a function of that form"
	var faults []string
	if f.codec.Encode == nil {
		faults = append(faults, fmt.Sprintf("%s is %s, but the encoder must be a func(%s) ([]byte, error), which may also take a pointer or any", names[0], kindOf(f.given[0]), rt))
	}
	if f.codec.Decode == nil {
		faults = append(faults, fmt.Sprintf("%s is %s, but the decoder must be a func([]byte, *%s) error, which may also take any, "+
			"or a func([]byte) (%[3]s, error), which may also return a pointer", names[1], kindOf(f.given[1]), rt))
	}
	if faults == nil {
		return nil
	}
	return fmt.Errorf("--codec: %s; %s", strings.Join(faults, "; "), remedy)
}

// kindOf spells a value's type as it is written in source.
func kindOf(value any) string {
	if v := reflect.ValueOf(value); value == nil || v.Kind() == reflect.Func && v.IsNil() {
		return "nil"
	}
	return "a " + strings.NewReplacer("[]uint8", "[]byte", "interface {}", "any").Replace(reflect.TypeOf(value).String())
}

// generated returns the row as one with generated code, since that too fits only the declared type.
func (f *Functions) generated(rt reflect.Type) []codec.Generated {
	if f == nil {
		return nil
	}
	return []codec.Generated{{Variant: results.Yours, Type: rt, New: func() codec.Codec { return f.codec }}}
}
