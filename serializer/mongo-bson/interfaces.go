package mongobson

import (
	"errors"
	"reflect"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/serbench/serbench/serializer/internal/declared"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// pairs writes what an interface holds as {t: number of its type, v: value}.
type pairs struct {
	declared.Numbers
	plain *bson.Registry // for undeclared types
}

func plainRegistry(r setup.Request) *bson.Registry {
	registry := bson.NewRegistry()
	if r.Has(plainTypes) {
		registry.RegisterTypeMapEntry(bson.TypeArray, reflect.TypeFor[[]any]())
		registry.RegisterTypeMapEntry(bson.TypeDateTime, reflect.TypeFor[time.Time]())
	}
	return registry
}

func newRegistry(r setup.Request) *bson.Registry {
	registry := plainRegistry(r)
	if len(r.Concrete) == 0 {
		return registry
	}
	p := pairs{declared.Number(r.Concrete), plainRegistry(r)}
	for _, iface := range limit.Interfaces(r.Type, r.Concrete) {
		registry.RegisterTypeEncoder(iface, p)
		registry.RegisterTypeDecoder(iface, p)
	}
	return registry
}

func (p pairs) EncodeValue(context bson.EncodeContext, w bson.ValueWriter, v reflect.Value) error {
	if v.IsNil() {
		return w.WriteNull()
	}
	held := v.Elem()
	number := p.Of(held.Type())
	if number == declared.Undeclared {
		context.Registry = p.plain
	}
	encoder, err := context.LookupEncoder(held.Type())
	if err != nil {
		return err
	}
	pair, err := w.WriteDocument()
	if err != nil {
		return err
	}
	if w, err = pair.WriteDocumentElement("t"); err != nil {
		return err
	}
	if err := w.WriteInt32(int32(number)); err != nil {
		return err
	}
	if w, err = pair.WriteDocumentElement("v"); err != nil {
		return err
	}
	if err := encoder.EncodeValue(context, w, held); err != nil {
		return err
	}
	return pair.WriteDocumentEnd()
}

func (p pairs) DecodeValue(context bson.DecodeContext, r bson.ValueReader, v reflect.Value) error {
	if r.Type() == bson.TypeNull {
		return r.ReadNull()
	}
	pair, number, err := readNumber(r)
	if err != nil {
		return err
	}
	held, err := p.New(int64(number), v.Type())
	if err != nil {
		return err
	}
	if number == declared.Undeclared {
		context.Registry = p.plain
	}
	decoder, err := context.LookupDecoder(held.Type())
	if err != nil {
		return err
	}
	if _, r, err = pair.ReadElement(); err != nil {
		return err
	}
	if err := decoder.DecodeValue(context, r, held); err != nil {
		return err
	}
	v.Set(held)
	if _, _, err := pair.ReadElement(); !errors.Is(err, bson.ErrEOD) {
		return errors.New("an interface's document does not end after its value")
	}
	return nil
}

// readNumber reads the start of a pair.
func readNumber(r bson.ValueReader) (pair bson.DocumentReader, number int32, err error) {
	if pair, err = r.ReadDocument(); err != nil {
		return nil, 0, err
	}
	if _, r, err = pair.ReadElement(); err != nil {
		return nil, 0, err
	}
	number, err = r.ReadInt32()
	return pair, number, err
}
