package jsonv2

import (
	"cmp"
	"errors"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/serbench/serbench/serializer/internal/declared"
)

// The library takes a hook's type as a type argument, which cannot be chosen at run time.
const hookWarning = "one hook that sees every value stood in for a hook on each interface type, which would be faster"

// pairs writes what an interface holds as [number of its type, value].
type pairs struct{ declared.Numbers }

func interfaceHooks(concrete []reflect.Type) json.Options {
	p := pairs{declared.Number(concrete)}
	return json.JoinOptions(
		json.WithMarshalers(json.MarshalToFunc(p.marshal)),
		json.WithUnmarshalers(json.UnmarshalFromFunc(p.unmarshal)),
	)
}

func (p pairs) marshal(enc *jsontext.Encoder, pointer any) error {
	v := reflect.ValueOf(pointer).Elem()
	if v.Kind() != reflect.Interface || v.IsNil() {
		return errors.ErrUnsupported // the library's own way
	}
	number := p.Of(v.Elem().Type())
	var options []json.Options
	if number == declared.Undeclared {
		options = append(options, json.WithMarshalers(new(json.Marshalers)))
	}
	return cmp.Or(
		enc.WriteToken(jsontext.BeginArray),
		enc.WriteToken(jsontext.Int(int64(number))),
		json.MarshalEncode(enc, v.Interface(), options...),
		enc.WriteToken(jsontext.EndArray),
	)
}

func (p pairs) unmarshal(dec *jsontext.Decoder, pointer any) error {
	v := reflect.ValueOf(pointer).Elem()
	if v.Kind() != reflect.Interface || dec.PeekKind() != '[' {
		return errors.ErrUnsupported
	}
	number, err := readNumber(dec)
	if err != nil {
		return err
	}
	held, err := p.New(number, v.Type())
	if err != nil {
		return err
	}
	var options []json.Options
	if number == declared.Undeclared {
		options = append(options, json.WithUnmarshalers(new(json.Unmarshalers)))
	}
	if err := json.UnmarshalDecode(dec, held.Addr().Interface(), options...); err != nil {
		return err
	}
	v.Set(held)
	_, err = dec.ReadToken() // the library checks that the hook read one whole value
	return err
}

// readNumber reads the start of a pair.
func readNumber(dec *jsontext.Decoder) (int64, error) {
	if _, err := dec.ReadToken(); err != nil {
		return 0, err
	}
	token, err := dec.ReadToken()
	if err != nil || token.Kind() != '0' {
		return 0, cmp.Or(err, errors.New("an interface's value does not start with the number of its type"))
	}
	return token.Int()
}
