package schema

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/serbench/serbench/codec"
)

// Compare reports how the value at got differs from that at want. With a path
// from [Type.Lookup], it looks at that field alone.
func (t *Type) Compare(want, got any, path ...*Field) Change {
	var c comparer
	w, g := reflect.ValueOf(want).Elem(), reflect.ValueOf(got).Elem()
	for _, f := range path {
		t, w, g = f.Type, w.FieldByIndex(f.Index), g.FieldByIndex(f.Index)
		c.path = append(c.path, step{field: f.Name})
	}
	c.compare(t, w, g)
	return c.Change
}

func (c *comparer) descend(s step, t *Type, want, got reflect.Value) {
	if c.Wrong != "" {
		return
	}
	c.path = append(c.path, s)
	c.compare(t, want, got)
	c.path = c.path[:len(c.path)-1]
}

func (c *comparer) compare(t *Type, want, got reflect.Value) {
	switch t.Kind {
	case Float32, Float64:
		c.compareFloat(want, got)
	case String:
		c.compareText(t, want.String() == got.String(), want, got)
	case Bytes:
		c.compareText(t, bytes.Equal(want.Bytes(), got.Bytes()), want, got)
		if got.Len() == 0 {
			c.compareNilness(want, got)
		}
	case Array, Slice:
		c.compareList(t, want, got)
	case Map:
		c.compareMap(t, want, got)
	case Pointer:
		c.comparePointer(t, want, got)
	case Struct:
		c.compareFields(t, want, got)
	case Interface:
		c.compareDynamic(want, got)
	case Time:
		c.compareTime(want, got)
	case Opaque:
		c.compareText(t, sameOpaque(t, want, got), want, got)
	case Other:
		c.require(want.IsZero() && got.IsZero() || want.Comparable() && want.Equal(got), want, got)
	default:
		c.require(want.Equal(got), want, got)
	}
}

func (c *comparer) compareFields(t *Type, want, got reflect.Value) {
	outer := c.withinJSON
	c.withinJSON = slices.Contains(t.Forms, JSON)
	for _, f := range t.Fields {
		field := want.FieldByIndex(f.Index)
		if f.IsXMLName() && field.IsZero() {
			continue
		}
		c.descend(step{field: f.Name}, f.Type, field, got.FieldByIndex(f.Index))
	}
	c.withinJSON = outer
}

// NaNPayload is the loss of the bits that mark a NaN, as Prometheus marks a stale sample.
const NaNPayload codec.Loss = "a NaN's payload"

// compareFloat tells 0 from -0. An ordinary NaN may come back as any other.
func (c *comparer) compareFloat(want, got reflect.Value) {
	const mantissa, quiet = 1<<52 - 1, 1 << 51
	wantBits, gotBits := math.Float64bits(want.Float()), math.Float64bits(got.Float())
	ordinary := wantBits&mantissa == quiet || wantBits&mantissa == quiet|1 // the processor's, and that of math.NaN
	if !math.IsNaN(want.Float()) || !math.IsNaN(got.Float()) {
		c.require(wantBits == gotBits, want, got)
	} else if wantBits != gotBits && !ordinary {
		c.lossyAs(NaNPayload, fmt.Sprintf("%#x became %#x", wantBits, gotBits))
	}
}

func sameOpaque(t *Type, want, got reflect.Value) bool {
	if equal, ok := equalByMethod(want, got); ok {
		return equal
	}
	wantData, wantErr := MarshalAs(t.Forms[0], want)
	gotData, gotErr := MarshalAs(t.Forms[0], got)
	if wantErr != nil || gotErr != nil {
		return want.IsZero() && got.IsZero()
	}
	return bytes.Equal(wantData, gotData)
}

func (c *comparer) compareNilness(want, got reflect.Value) {
	switch {
	case want.Len() > 0 || want.IsNil() == got.IsNil():
	case want.IsNil():
		c.lossy(codec.NilBecameEmpty)
	default:
		c.lossy(codec.EmptyBecameNil)
	}
}

func (c *comparer) sameLength(want, got reflect.Value) bool {
	if want.Len() != got.Len() {
		c.wrong("the number of elements changed", fmt.Sprintf("%d elements", want.Len()), fmt.Sprint(got.Len()))
		return false
	}
	if want.Kind() != reflect.Array {
		c.compareNilness(want, got)
	}
	return true
}

func (c *comparer) compareList(t *Type, want, got reflect.Value) {
	if t.IsByteArray() {
		c.require(want.Equal(got), want, got)
	} else if c.sameLength(want, got) {
		for i := range want.Len() {
			c.descend(step{index: i}, t.Elem, want.Index(i), got.Index(i))
		}
	}
}

func (c *comparer) compareMap(t *Type, want, got reflect.Value) {
	if !c.sameLength(want, got) {
		return
	}
	for _, entry := range sortedEntries(want) {
		elem := got.MapIndex(entry.key)
		if !elem.IsValid() {
			elem = c.findEquivalent(t.Key, entry.key, got)
		}
		if !elem.IsValid() {
			c.missing(entry.key)
			return
		}
		c.descend(step{key: entry.key}, t.Elem, entry.elem, elem)
		if c.Wrong != "" {
			return
		}
	}
}

// findEquivalent finds a key that == cannot: a time, a pointer, a NaN.
func (c *comparer) findEquivalent(t *Type, key, in reflect.Value) reflect.Value {
	for candidate, elem := range in.Seq2() {
		trial := comparer{path: slices.Clone(c.path)}
		trial.compare(t, key, candidate)
		if trial.Wrong == "" {
			c.Add(trial.Change)
			return elem
		}
	}
	return reflect.Value{}
}

func (c *comparer) comparePointer(t *Type, want, got reflect.Value) {
	if want.IsNil() == got.IsNil() {
		if !want.IsNil() {
			c.compare(t.Elem, want.Elem(), got.Elem())
		}
		return
	}
	present, loss := want, codec.ZeroBecameNil
	if want.IsNil() {
		present, loss = got, codec.NilBecameZero
	}
	var trial comparer
	trial.compare(t.Elem, reflect.Zero(want.Type().Elem()), present.Elem())
	c.require(trial.Wrong == "", want, got)
	if c.Wrong == "" {
		c.lossy(loss)
	}
}
