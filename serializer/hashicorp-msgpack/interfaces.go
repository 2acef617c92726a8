package hashicorpmsgpack

import (
	"math"
	"reflect"
	"slices"

	msgpack "github.com/hashicorp/go-msgpack/v2/codec"

	"github.com/serbench/serbench/serializer/internal/declared"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/setup"
	"github.com/serbench/serbench/serializer/internal/twin"
)

// register tells the handle the declared types. The library looks for an
// extension only when it decodes into an interface without methods.
func register(handle *msgpack.MsgpackHandle, r setup.Request) error {
	for _, iface := range limit.Interfaces(r.Type, r.Concrete) {
		cases := slices.DeleteFunc(slices.Clone(r.Concrete), func(t reflect.Type) bool { return !t.Implements(iface) })
		if iface.NumMethod() == 0 || len(cases) != 1 {
			continue
		}
		if err := handle.Intf2Impl(iface, cases[0]); err != nil {
			return err
		}
	}
	if !r.Holds(limit.IsAny) {
		return nil
	}
	for i, t := range declared.Named(r.Concrete) {
		if i == math.MaxInt8 {
			return declared.ErrTooMany
		}
		base := declared.Base(t)
		ext := extension{handle, twin.Plain(base)}
		if limit.HasHook(base, hooks...) {
			ext = extension{newHandle(r), base}
		}
		if err := handle.SetBytesExt(base, uint64(1+i), ext); err != nil {
			return err
		}
	}
	return nil
}

// An extension's payload is what the library writes for the type when it is not registered.
// Its methods report errors by panicking, which the library turns into the error of its call.
type extension struct {
	handle *msgpack.MsgpackHandle
	as     reflect.Type // laid out as the registered type, but no extension of handle
}

func (e extension) WriteExt(v any) []byte {
	payload, err := marshal(e.handle, e.view(declared.PointerTo(reflect.ValueOf(v))))
	if err != nil {
		panic(err)
	}
	return payload
}

func (e extension) ReadExt(target any, payload []byte) {
	if err := msgpack.NewDecoderBytes(payload, e.handle).Decode(e.view(reflect.ValueOf(target))); err != nil {
		panic(err)
	}
}

func (e extension) view(pointer reflect.Value) any {
	return reflect.NewAt(e.as, pointer.UnsafePointer()).Interface()
}
