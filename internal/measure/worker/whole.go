package worker

import (
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

// wholeModel returns a model of rt in which each field that may hold data is among the Fields. Those that
// [schema.Of] leaves out keep their Reason: a library with tags of its own, or the user's code, may carry them.
func wholeModel(rt reflect.Type) *schema.Type {
	return widener{}.of(rt)
}

// A widener holds the types that it has been through.
type widener map[reflect.Type]*schema.Type

func (w widener) of(rt reflect.Type) *schema.Type {
	if t, ok := w[rt]; ok {
		return t
	}
	t := new(*schema.Dynamic(rt))
	w[rt] = t
	if t.Key != nil {
		t.Key = w.of(rt.Key())
	}
	if t.Elem != nil {
		t.Elem = w.of(rt.Elem())
	}
	fields := slices.Concat(t.Fields, t.Omitted)
	if t.Kind == schema.Opaque {
		fields = fieldsBehindMethods(rt)
	}
	t.Fields, t.Omitted = nil, nil
	for _, f := range fields {
		f, sf := new(*f), rt.FieldByIndex(f.Index)
		if f.Reason != "" && (f.Marker || !isPlainData(sf, nil)) {
			t.Omitted = append(t.Omitted, f)
			continue
		}
		f.Type = w.of(sf.Type)
		t.Kind, t.Fields = schema.Struct, append(t.Fields, f)
	}
	return t
}

// fieldsBehindMethods returns those of a struct that marshals itself, or none if all of its state is its own secret.
func fieldsBehindMethods(rt reflect.Type) (fields []*schema.Field) {
	open := false
	for sf := range rt.Fields() {
		open = open || sf.IsExported() && !sf.Anonymous
		fields = append(fields, &schema.Field{Name: sf.Name, Tag: string(sf.Tag), Index: sf.Index, Reason: "its struct marshals itself"})
	}
	if !open {
		return nil
	}
	return fields
}

// isPlainData is false for a left-out field that may be a lock, a connection or a pointer back to its parent.
func isPlainData(sf reflect.StructField, outer []reflect.Type) bool {
	rt := sf.Type
	if sf.Name == "_" || slices.Contains(outer, rt) {
		return false
	}
	outer = append(outer, rt)
	switch t := schema.Dynamic(rt); {
	case t.Kind.IsScalar() || t.Kind == schema.Bytes:
		return true
	case t.Kind == schema.Pointer || t.Kind == schema.Slice || t.Kind == schema.Map && t.Key.Kind.IsScalar():
		sf.Type = rt.Elem()
		return isPlainData(sf, outer)
	case !sf.IsExported():
		return false // reflection may read only simple values there
	case t.Kind == schema.Array:
		sf.Type = rt.Elem()
		return isPlainData(sf, outer)
	case t.Kind == schema.Struct:
		return len(t.Fields) > 0 && !slices.ContainsFunc(t.Fields, func(f *schema.Field) bool { return !isPlainData(rt.FieldByIndex(f.Index), outer) })
	default:
		return t.Kind == schema.Time || t.Kind == schema.Opaque || t.Kind == schema.Interface && !t.HasMethods
	}
}

// FieldID names a field for a worker of the same build.
func FieldID(owner *schema.Type, f *schema.Field) string { return owner.Display + "." + f.Name }

// A fieldEditor may set a field of a struct. It reports whether to go on to the fields within.
type fieldEditor func(owner *schema.Type, f *schema.Field, v reflect.Value) (descend bool)

// editFields calls edit on the fields within v, which has an address, unexported ones too.
func editFields(t *schema.Type, v reflect.Value, edit fieldEditor) {
	editInner(t, v, func(t *schema.Type, v reflect.Value) {
		for _, f := range t.Fields {
			field := v.FieldByIndex(f.Index)
			field = reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
			if edit(t, f, field) {
				editFields(f.Type, field, edit)
			}
		}
	})
}

// editInner calls edit on what v holds within any pointers and collections, or else on v.
func editInner(t *schema.Type, v reflect.Value, edit func(*schema.Type, reflect.Value)) {
	switch t.Kind {
	case schema.Pointer:
		if !v.IsNil() {
			editInner(t.Elem, v.Elem(), edit)
		}
	case schema.Map:
		for key, elem := range schema.Entries(v) {
			settable := reflect.New(elem.Type()).Elem()
			settable.Set(elem)
			editInner(t.Elem, settable, edit)
			v.SetMapIndex(key, settable)
		}
	case schema.Slice, schema.Array:
		for i := range v.Len() {
			editInner(t.Elem, v.Index(i), edit)
		}
	default:
		edit(t, v)
	}
}

// editMaps calls edit on each map within v.
func editMaps(t *schema.Type, v reflect.Value, edit func(*schema.Type, reflect.Value)) {
	var within func(t *schema.Type, v reflect.Value)
	within = func(t *schema.Type, v reflect.Value) {
		switch t.Kind {
		case schema.Pointer:
			if !v.IsNil() {
				within(t.Elem, v.Elem())
			}
		case schema.Map:
			edit(t, v)
			for _, elem := range schema.Entries(v) {
				within(t.Elem, elem)
			}
		case schema.Slice, schema.Array:
			for i := range v.Len() {
				within(t.Elem, v.Index(i))
			}
		}
	}
	within(t, v)
	editFields(t, v, func(_ *schema.Type, f *schema.Field, v reflect.Value) bool {
		within(f.Type, v)
		return true
	})
}
