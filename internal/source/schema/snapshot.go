package schema

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
)

// maxNesting is how deep a value may be before it is taken for a cycle.
const maxNesting = 100_000

// Snapshot writes the carried fields of values, which point to values of
// type t. Equal values give equal bytes, so a snapshot serves to hash a data
// set, to copy it, and to hand it to another process.
func (t *Type) Snapshot(w io.Writer, values []any) error {
	s := snapshotter{w: bufio.NewWriter(w)}
	s.number(uint64(len(values)))
	for _, v := range values {
		s.value(t, reflect.ValueOf(v).Elem(), 0)
	}
	return errors.Join(s.err, s.w.Flush())
}

// A snapshotter leaves write errors to the buffer, which keeps them for Flush.
type snapshotter struct {
	w   *bufio.Writer
	err error
}

func (s *snapshotter) number(n uint64) {
	_, _ = s.w.Write(binary.AppendUvarint(s.w.AvailableBuffer(), n))
}

func (s *snapshotter) text(text string) {
	s.number(uint64(len(text)))
	_, _ = s.w.WriteString(text)
}

func (s *snapshotter) flag(set bool) bool {
	if set {
		s.number(1)
	} else {
		s.number(0)
	}
	return set
}

func (s *snapshotter) value(t *Type, v reflect.Value, depth int) {
	if depth++; depth > maxNesting {
		s.err = fmt.Errorf("a value holds a cycle, or is nested more than %d deep; break the cycle with a json:\"-\" tag", maxNesting)
	}
	if s.err != nil || canBeNil(t) && s.flag(v.IsNil()) {
		return
	}
	switch t.Kind {
	case Pointer:
		s.value(t.Elem, v.Elem(), depth)
	case Interface:
		s.text(fullName(v.Elem().Type()))
		s.value(Dynamic(v.Elem().Type()), v.Elem(), depth)
	case Array, Slice:
		s.number(uint64(v.Len()))
		for i := range v.Len() {
			s.value(t.Elem, v.Index(i), depth)
		}
	case Map:
		s.number(uint64(v.Len()))
		for _, entry := range sortedEntries(v) {
			s.value(t.Key, entry.key, depth)
			s.value(t.Elem, entry.elem, depth)
		}
	case Struct:
		s.fields(t, v, depth)
	default:
		s.leaf(t, v)
	}
}

func canBeNil(t *Type) bool {
	return t.Kind == Pointer || t.Kind == Interface || t.Kind == Slice || t.Kind == Bytes || t.Kind == Map
}

// fields go by name, and nil interfaces not at all, so that a type which
// lacks the omitted fields can restore the same snapshot.
func (s *snapshotter) fields(t *Type, v reflect.Value, depth int) {
	for _, f := range t.Fields {
		if field := v.FieldByIndex(f.Index); f.Type.Kind != Interface || !field.IsNil() {
			s.text(f.Name)
			s.value(f.Type, field, depth)
		}
	}
	s.text("")
}

func (s *snapshotter) leaf(t *Type, v reflect.Value) {
	switch {
	case t.Kind == Bool:
		s.flag(v.Bool())
	case t.Kind.IsSigned():
		s.number(uint64(v.Int()))
	case t.Kind.IsUnsigned():
		s.number(v.Uint())
	case t.Kind.IsFloat():
		s.number(math.Float64bits(v.Float()))
	case t.Kind == String:
		s.text(v.String())
	case t.Kind == Bytes:
		s.text(string(v.Bytes()))
	case t.Kind == Time:
		instant := asTime(v)
		_, offset := instant.Zone()
		s.number(uint64(instant.Unix()))
		s.number(uint64(instant.Nanosecond()))
		s.number(uint64(offset))
		s.text(instant.Location().String())
	case v.CanComplex():
		s.number(math.Float64bits(real(v.Complex())))
		s.number(math.Float64bits(imag(v.Complex())))
	case s.flag(v.IsZero()):
	case t.Kind == Opaque:
		data, err := MarshalAs(exactForm(t), v)
		if err != nil {
			s.err = fmt.Errorf("marshaling a %s: %w", t.Display, err)
		}
		s.text(string(data))
	default:
		s.err = fmt.Errorf("a %s is not data; leave its field out with a json:\"-\" tag", t.Display)
	}
}

// fullName tells apart the types of two packages that have one name.
func fullName(rt reflect.Type) string {
	named := rt
	for named.Name() == "" && slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map}, named.Kind()) {
		named = named.Elem()
	}
	if named.PkgPath() == "" {
		return rt.String()
	}
	return rt.String() + " of " + named.PkgPath()
}
