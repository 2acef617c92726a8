package jsoniter

import (
	"cmp"
	"errors"
	"reflect"
	"unsafe"

	jsoniter "github.com/json-iterator/go"
	"github.com/modern-go/reflect2"

	"github.com/serbench/serbench/serializer/internal/declared"
)

// pairs writes what an interface holds as [number of its type, value].
type pairs struct {
	jsoniter.DummyExtension
	declared.Numbers
	plain jsoniter.API // for undeclared types
}

func (p *pairs) CreateEncoder(t reflect2.Type) jsoniter.ValEncoder {
	if t.Kind() != reflect.Interface {
		return nil
	}
	return pairCoder{p, t.Type1()}
}

func (p *pairs) CreateDecoder(t reflect2.Type) jsoniter.ValDecoder {
	if t.Kind() != reflect.Interface {
		return nil
	}
	return pairCoder{p, t.Type1()}
}

// A pairCoder serves one interface type.
type pairCoder struct {
	*pairs
	iface reflect.Type
}

func (p pairCoder) at(pointer unsafe.Pointer) reflect.Value {
	return reflect.NewAt(p.iface, pointer).Elem()
}

func (p pairCoder) IsEmpty(pointer unsafe.Pointer) bool { return p.at(pointer).IsNil() }

func (p pairCoder) Encode(pointer unsafe.Pointer, stream *jsoniter.Stream) {
	v := p.at(pointer)
	if v.IsNil() {
		stream.WriteNil()
		return
	}
	number := p.Of(v.Elem().Type())
	stream.WriteArrayStart()
	stream.WriteInt(number)
	stream.WriteMore()
	if number == declared.Undeclared {
		text, err := p.plain.Marshal(v.Interface())
		stream.SetBuffer(append(stream.Buffer(), text...))
		stream.Error = cmp.Or(stream.Error, err)
	} else {
		stream.WriteVal(v.Interface())
	}
	stream.WriteArrayEnd()
}

func (p pairCoder) Decode(pointer unsafe.Pointer, iter *jsoniter.Iterator) {
	if iter.ReadNil() {
		return
	}
	if err := p.readPair(p.at(pointer), iter); err != nil {
		iter.ReportError("read an interface", err.Error())
	}
}

var errNoPair = errors.New("it is not the number of a type and one value")

func (p pairCoder) readPair(v reflect.Value, iter *jsoniter.Iterator) error {
	if !iter.ReadArray() {
		return errNoPair
	}
	number := iter.ReadInt64()
	held, err := p.New(number, p.iface)
	if err != nil {
		return err
	}
	if !iter.ReadArray() {
		return errNoPair
	}
	if number != declared.Undeclared {
		iter.ReadVal(held.Addr().Interface())
	} else if err := p.plain.Unmarshal(iter.SkipAndReturnBytes(), held.Addr().Interface()); err != nil {
		return err
	}
	v.Set(held)
	if iter.ReadArray() {
		return errNoPair
	}
	return nil
}
