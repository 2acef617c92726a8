package schema

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"time"
)

// jsonTypes are what encoding/json puts in an interface.
var jsonTypes = []reflect.Type{
	reflect.TypeFor[bool](), reflect.TypeFor[float64](), reflect.TypeFor[string](), reflect.TypeFor[json.Number](),
	reflect.TypeFor[int64](), reflect.TypeFor[uint64](), reflect.TypeFor[[]any](), reflect.TypeFor[map[string]any](),
}

// Restore reads a snapshot into new values of type rt and returns pointers to
// them. Interfaces may hold the concrete types given, and those of decoded JSON.
func Restore(rt reflect.Type, snapshot []byte, concrete []reflect.Type) ([]any, error) {
	r := restorer{data: snapshot, concrete: map[string]reflect.Type{}}
	for _, held := range slices.Backward(slices.Concat(concrete, jsonTypes)) { // the first of a name wins
		r.concrete[fullName(held)] = held
	}
	values := make([]any, r.length())
	for i := range values {
		v := reflect.New(rt)
		r.value(Dynamic(rt), v.Elem())
		values[i] = v.Interface()
	}
	return values, r.err
}

// Clone returns deep copies of values, without their omitted fields.
func (t *Type) Clone(values []any) ([]any, error) {
	return t.CloneAs(reflect.TypeOf(values[0]).Elem(), values)
}

// CloneAs is [Type.Clone] into the type rt, which must have the carried fields of t.
func (t *Type) CloneAs(rt reflect.Type, values []any) ([]any, error) {
	var snapshot bytes.Buffer
	if err := t.Snapshot(&snapshot, values); err != nil {
		return nil, err
	}
	return Restore(rt, snapshot.Bytes(), t.Concrete(values))
}

type restorer struct {
	data     []byte
	concrete map[string]reflect.Type // by [fullName]
	err      error
}

func (r *restorer) fail(err error) {
	if r.err == nil {
		r.data, r.err = nil, fmt.Errorf("restoring values: %w", err)
	}
}

func (r *restorer) number() uint64 {
	n, size := binary.Uvarint(r.data)
	if size <= 0 {
		r.fail(io.ErrUnexpectedEOF)
		return 0
	}
	r.data = r.data[size:]
	return n
}

// length reads a count of things that take a byte or more each.
func (r *restorer) length() int {
	n := r.number()
	if n > uint64(len(r.data)) {
		r.fail(io.ErrUnexpectedEOF)
		return 0
	}
	return int(n)
}

func (r *restorer) text() string {
	n := r.length()
	text := string(r.data[:n])
	r.data = r.data[n:]
	return text
}

func (r *restorer) float() float64 { return math.Float64frombits(r.number()) }

func (r *restorer) value(t *Type, v reflect.Value) {
	if r.err != nil || canBeNil(t) && r.number() == 1 {
		return
	}
	switch t.Kind {
	case Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		r.value(t.Elem, v.Elem())
	case Interface:
		r.dynamic(v)
	case Array, Slice:
		n := r.length()
		if t.Kind == Slice {
			v.Set(reflect.MakeSlice(v.Type(), n, n))
		}
		for i := range min(n, v.Len()) {
			r.value(t.Elem, v.Index(i))
		}
	case Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range r.length() {
			key := r.fresh(t.Key, v.Type().Key())
			v.SetMapIndex(key, r.fresh(t.Elem, v.Type().Elem()))
		}
	case Struct:
		r.fields(t, v)
	default:
		r.leaf(t, v)
	}
}

func (r *restorer) fresh(t *Type, rt reflect.Type) reflect.Value {
	v := reflect.New(rt).Elem()
	r.value(t, v)
	return v
}

func (r *restorer) dynamic(v reflect.Value) {
	name := r.text()
	rt, known := r.concrete[name]
	if !known {
		r.fail(fmt.Errorf("an interface holds the unknown type %s", name))
		return
	}
	v.Set(r.fresh(Dynamic(rt), rt))
}

func (r *restorer) fields(t *Type, v reflect.Value) {
	rest := t.Fields
	for name := r.text(); name != ""; name = r.text() {
		i := slices.IndexFunc(rest, func(f *Field) bool { return f.Name == name })
		if i < 0 {
			r.fail(fmt.Errorf("%s has no field %s", t.Display, name))
			return
		}
		r.value(rest[i].Type, v.FieldByIndex(rest[i].Index))
		rest = rest[i+1:]
	}
}

func (r *restorer) leaf(t *Type, v reflect.Value) {
	switch {
	case t.Kind == Bool:
		v.SetBool(r.number() == 1)
	case t.Kind.IsSigned():
		v.SetInt(int64(r.number()))
	case t.Kind.IsUnsigned():
		v.SetUint(r.number())
	case t.Kind.IsFloat():
		v.SetFloat(r.float())
	case t.Kind == String:
		v.SetString(r.text())
	case t.Kind == Bytes:
		v.SetBytes([]byte(r.text()))
	case t.Kind == Time:
		instant := time.Unix(int64(r.number()), int64(r.number()))
		offset, zone := int(r.number()), r.text()
		v.Set(reflect.ValueOf(inZone(instant, zone, offset)).Convert(v.Type()))
	case v.CanComplex():
		v.SetComplex(complex(r.float(), r.float()))
	case r.number() == 0 && t.Kind == Opaque:
		if err := UnmarshalAs(exactForm(t), []byte(r.text()), v); err != nil {
			r.fail(fmt.Errorf("unmarshaling a %s: %w", t.Display, err))
		}
	}
}

// inZone keeps a zone's name and offset. "Local" becomes its bare offset,
// since the process that restores it may have another local zone.
func inZone(instant time.Time, zone string, offset int) time.Time {
	if zone == "Local" {
		zone = ""
	}
	if offset == 0 && (zone == "UTC" || zone == "") {
		return instant.UTC()
	}
	return instant.In(time.FixedZone(zone, offset))
}
