package firstcall

import (
	"encoding/binary"
	"reflect"
	"unsafe"
)

// imageOf returns a copy of all the memory that m points to, unexported fields
// included. Only another process of the same executable can read it.
func imageOf(m any) []byte {
	var w imageWriter
	w.value(reflect.ValueOf(m).Elem())
	return w.image
}

// fillFrom undoes [imageOf], and calls no method of m's.
func fillFrom(image []byte, m any) { (&imageReader{image}).value(reflect.ValueOf(m).Elem()) }

// partsOf returns the elements of a list or the fields of a struct, which can all be set.
// It leaves out where a protobuf message points to its library's cache, which is to stay cold.
func partsOf(v reflect.Value) (parts []reflect.Value) {
	if v.Kind() != reflect.Struct {
		for i := range v.Len() {
			parts = append(parts, v.Index(i))
		}
		return parts
	}
	for i := range v.NumField() {
		if field := v.Field(i); field.Type().String() != "impl.MessageState" {
			parts = append(parts, reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem())
		}
	}
	return parts
}

func memoryOf(v reflect.Value) []byte {
	return unsafe.Slice((*byte)(v.Addr().UnsafePointer()), v.Type().Size())
}

func isNumber(k reflect.Kind) bool { return k >= reflect.Bool && k <= reflect.Complex128 }

// descriptorOf returns the word of a reflect.Type that points to the type's descriptor.
func descriptorOf(t *reflect.Type) *unsafe.Pointer {
	return &(*[2]unsafe.Pointer)(unsafe.Pointer(t))[1]
}

// anchor is the type from which an image counts the place of another, since an executable may be loaded anywhere.
var anchor = reflect.TypeFor[int]()

type imageWriter struct{ image []byte }

func (w *imageWriter) number(n int) { w.image = binary.AppendVarint(w.image, int64(n)) }

// copyOf writes a value that has no address.
func (w *imageWriter) copyOf(v reflect.Value) {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	w.value(copied)
}

func (w *imageWriter) value(v reflect.Value) {
	if v.IsZero() {
		w.number(0)
		return
	}
	w.number(1)
	switch kind := v.Kind(); {
	case isNumber(kind):
		w.image = append(w.image, memoryOf(v)...)
	case kind == reflect.String:
		w.number(v.Len())
		w.image = append(w.image, v.String()...)
	case kind == reflect.Pointer:
		w.value(v.Elem())
	case kind == reflect.Interface:
		held := v.Elem().Type()
		w.number(int(uintptr(*descriptorOf(&held)) - uintptr(*descriptorOf(&anchor))))
		w.copyOf(v.Elem())
	case kind == reflect.Map:
		w.number(v.Len())
		for key, elem := range v.Seq2() {
			w.copyOf(key)
			w.copyOf(elem)
		}
	case kind == reflect.Slice:
		w.number(v.Len())
		fallthrough
	case kind == reflect.Array || kind == reflect.Struct:
		for _, part := range partsOf(v) {
			w.value(part)
		}
	}
}

type imageReader struct{ image []byte }

func (r *imageReader) take(n int) (data []byte) {
	data, r.image = r.image[:n], r.image[n:]
	return data
}

func (r *imageReader) number() int {
	n, size := binary.Varint(r.image)
	r.take(size)
	return int(n)
}

func (r *imageReader) fresh(t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	r.value(v)
	return v
}

func (r *imageReader) value(v reflect.Value) {
	if r.number() == 0 {
		return
	}
	switch kind := v.Kind(); {
	case isNumber(kind):
		copy(memoryOf(v), r.take(int(v.Type().Size())))
	case kind == reflect.String:
		v.SetString(string(r.take(r.number())))
	case kind == reflect.Pointer:
		v.Set(r.fresh(v.Type().Elem()).Addr())
	case kind == reflect.Interface:
		held := anchor
		*descriptorOf(&held) = unsafe.Add(*descriptorOf(&anchor), r.number())
		v.Set(r.fresh(held))
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range r.number() {
			key := r.fresh(v.Type().Key())
			v.SetMapIndex(key, r.fresh(v.Type().Elem()))
		}
	case kind == reflect.Slice:
		n := r.number()
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		fallthrough
	case kind == reflect.Array || kind == reflect.Struct:
		for _, part := range partsOf(v) {
			r.value(part)
		}
	}
}
