package schema

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"time"
)

// maxFieldNumber is the largest field number that Thrift's int16 holds.
const maxFieldNumber = 1<<15 - 1

var (
	timeType = reflect.TypeFor[time.Time]()
	byteType = reflect.TypeFor[byte]()
)

// Of returns the model of t. It fails only on a bad serbench tag.
// Concrete declares the types that its interfaces hold.
func Of(t reflect.Type, concrete ...reflect.Type) (*Type, error) {
	types, err := OfAll([]reflect.Type{t}, concrete...)
	if err != nil {
		return nil, err
	}
	return types[0], nil
}

// OfAll returns one model of several types, which share what they have in common.
func OfAll(types []reflect.Type, concrete ...reflect.Type) ([]*Type, error) {
	d := deriver{seen: map[reflect.Type]*Type{}, concrete: concrete}
	models := make([]*Type, len(types))
	for i, t := range types {
		models[i] = d.derive(t)
	}
	return models, d.err
}

type deriver struct {
	seen     map[reflect.Type]*Type
	concrete []reflect.Type
	err      error
}

func (d *deriver) derive(rt reflect.Type) *Type {
	if t, ok := d.seen[rt]; ok {
		return t
	}
	t := &Type{Kind: kindOf(rt), Display: rt.String(), Forms: formsOf(rt), Size: int(rt.Size()), Align: rt.Align()}
	if rt.PkgPath() != "" {
		t.Name, t.PkgPath = rt.Name(), rt.PkgPath()
	}
	t.TextByValue = rt.Implements(reflect.TypeFor[encoding.TextMarshaler]())
	d.seen[rt] = t

	switch t.Kind {
	case Array:
		t.Len, t.Elem = rt.Len(), d.derive(rt.Elem())
	case Slice, Bytes, Pointer:
		t.Elem = d.derive(rt.Elem())
	case Map:
		t.Key, t.Elem = d.derive(rt.Key()), d.derive(rt.Elem())
	case Interface:
		t.HasMethods = rt.NumMethod() > 0
		for _, concrete := range d.concrete {
			if concrete.Implements(rt) {
				t.Cases = append(t.Cases, d.derive(concrete))
			}
		}
	case Struct:
		d.addFields(t, rt, rt, nil, 0)
		d.err = cmp.Or(d.err, numberFields(t))
	}
	return t
}

func kindOf(rt reflect.Type) Kind {
	switch rt.Kind() {
	case reflect.Chan, reflect.Func, reflect.Complex64, reflect.Complex128, reflect.UnsafePointer:
		return Other
	case reflect.Pointer:
		return Pointer
	case reflect.Slice:
		if rt.Elem() == byteType {
			return Bytes
		}
	case reflect.Struct:
		if rt.ConvertibleTo(timeType) {
			return Time
		}
		if isOpaque(rt) {
			return Opaque
		}
	}
	return Kind(rt.Kind().String())
}

// addFields adds to t the fields of part, which lies in outer at index and offset.
func (d *deriver) addFields(t *Type, outer, part reflect.Type, index []int, offset int) {
	for i := range part.NumField() {
		sf := part.Field(i)
		f := &Field{
			Name: sf.Name, Tag: string(sf.Tag), Embedded: sf.Anonymous,
			Index: append(slices.Clone(index), i), Offset: offset + int(sf.Offset),
		}
		promoted, _ := outer.FieldByName(sf.Name)
		switch {
		case isMarker(sf):
			f.Marker, f.Reason = true, "a marker"
		case sf.Tag.Get("json") == "-" && sf.Tag.Get("serbench") == "":
			f.Reason = `tagged json:"-"`
		case sf.Anonymous && !sf.IsExported() && sf.Type.Kind() == reflect.Struct:
			d.addFields(t, outer, sf.Type, f.Index, f.Offset)
			continue
		case !sf.IsExported():
			f.Reason = "unexported"
		case !slices.Equal(promoted.Index, f.Index):
			f.Reason = "hidden by another field of that name"
		default:
			f.Type = d.derive(sf.Type)
			t.Fields = append(t.Fields, f)
			continue
		}
		if outer.Name() == "" || f.Marker {
			f.Type = d.derive(sf.Type)
		}
		f.Filler = Filler{fillerType(sf.Type), int(sf.Type.Size()), sf.Type.Align()}
		t.Omitted = append(t.Omitted, f)
	}
}

// isMarker knows the markers by their shape, so that those of any library count.
func isMarker(sf reflect.StructField) bool {
	switch {
	case sf.Tag == "" || sf.Anonymous:
		return false
	case sf.IsExported():
		return sf.Name == "XMLName" && sf.Tag.Get("json") == "-"
	}
	return sf.Name == "_" || sf.Name == "_struct" || sf.Type.Size() == 0
}

// numberFields gives each untagged field the next number that no tag claims.
func numberFields(t *Type) error {
	owner := map[int]string{}
	for _, f := range t.Fields {
		tag, ok := reflect.StructTag(f.Tag).Lookup("serbench")
		if !ok {
			continue
		}
		n, err := strconv.Atoi(tag)
		if err != nil || n < 1 || n > maxFieldNumber {
			return fmt.Errorf("%s.%s: the tag serbench:%q must be a number from 1 to %d", t.Display, f.Name, tag, maxFieldNumber)
		}
		if other, taken := owner[n]; taken {
			return fmt.Errorf("%s: %s and %s both have the tag serbench:%q; give each its own number", t.Display, other, f.Name, tag)
		}
		f.Number, owner[n] = n, f.Name
	}
	next := 1
	for _, f := range t.Fields {
		for f.Number == 0 {
			if _, taken := owner[next]; !taken {
				f.Number = next
			}
			next++
		}
	}
	return nil
}
