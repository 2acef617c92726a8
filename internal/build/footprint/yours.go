package footprint

import (
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
)

// Yours spells the user's own code in a file.
type Yours struct {
	Type      func(*gen.File) string
	Functions func(*gen.File) (encode, decode string) // with any signature that --codec takes

	// Native is set if Type is generated from a protobuf message. It spells a codec.Native that converts to the plain struct.
	Native func(*gen.File) string
}

// forms has one for each number of parameters that a decoder can take. The compiler infers the rest of the signatures.
func (y Yours) forms() (forms []calls) {
	for _, decodeWith := range []string{fillingDecoder, returningDecoder} {
		c := calls{file: gen.NewFile("calls"), native: y.Native}
		encode, decode := y.Functions(c.file)
		c.file.Line("%s\n%s", anyEncoder, decodeWith)
		forms = append(forms, c.print(y.Type(c.file), fmt.Sprintf("return encodeWith(%s, v)", encode), fmt.Sprintf("return decodeWith(%s, data, v)", decode)))
	}
	return forms
}

const anyEncoder = `func encodeWith[A any](encode func(A) ([]byte, error), v *Value) ([]byte, error) {
	if pointer, ok := any(v).(A); ok {
		return encode(pointer)
	}
	return encode(*any(v).(*A))
}
`

const fillingDecoder = `func decodeWith[A any](decode func([]byte, A) error, data []byte, v *Value) error {
	return decode(data, any(v).(A))
}
`

const returningDecoder = `func decodeWith[R any](decode func([]byte) (R, error), data []byte, v *Value) error {
	result, err := decode(data)
	decoded, ok := any(&result).(*Value)
	if !ok {
		decoded = any(result).(*Value)
	}
	if decoded != nil {
		*v = *decoded
	}
	return err
}
`
