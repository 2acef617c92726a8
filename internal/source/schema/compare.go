package schema

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"time"
)

// A Change is how a decoded value differs from the original.
type Change struct {
	Wrong  string // the first change of meaning, with its path and both values
	Losses []Loss // changes of representation only: the first of each kind
}

// A Loss is a change of representation.
type Loss struct {
	Kind  string // such as "time zone"
	Field string
}

func (l Loss) String() string {
	if l.Field == "" {
		return l.Kind
	}
	return l.Kind + " in " + l.Field
}

// Add folds the change in another value into c.
func (c *Change) Add(other Change) {
	if c.Wrong == "" {
		c.Wrong = other.Wrong
	}
	for _, loss := range other.Losses {
		c.lose(loss)
	}
}

func (c *Change) lose(loss Loss) {
	if !slices.ContainsFunc(c.Losses, func(l Loss) bool { return l.Kind == loss.Kind }) {
		c.Losses = append(c.Losses, loss)
	}
}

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

// A step is a field, a map key or an index. It becomes text only when reported.
type step struct {
	field string
	key   reflect.Value
	index int
}

type comparer struct {
	Change
	path []step
}

func (c *comparer) where() string {
	var path strings.Builder
	for _, s := range c.path {
		switch {
		case s.field != "":
			path.WriteString("." + s.field)
		case s.key.IsValid():
			path.WriteString("[" + show(s.key) + "]")
		default:
			fmt.Fprintf(&path, "[%d]", s.index)
		}
	}
	return strings.TrimPrefix(path.String(), ".")
}

func (c *comparer) wrong(want, got string) {
	c.Wrong = strings.TrimPrefix(fmt.Sprintf("%s: want %s, got %s", c.where(), want, got), ": ")
}

func (c *comparer) require(same bool, want, got reflect.Value) {
	if !same {
		c.wrong(showBoth(want, got))
	}
}

func (c *comparer) lossy(kind string) { c.lose(Loss{kind, c.where()}) }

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
		c.require(sameFloat(want.Float(), got.Float()), want, got)
	case Bytes:
		c.require(bytes.Equal(want.Bytes(), got.Bytes()), want, got)
		c.compareNilness(want, got)
	case Array, Slice:
		c.compareList(t, want, got)
	case Map:
		c.compareMap(t, want, got)
	case Pointer:
		c.comparePointer(t, want, got)
	case Struct:
		for _, f := range t.Fields {
			c.descend(step{field: f.Name}, f.Type, want.FieldByIndex(f.Index), got.FieldByIndex(f.Index))
		}
	case Interface:
		c.compareDynamic(want, got)
	case Time:
		c.compareTime(want, got)
	case Opaque:
		c.require(sameOpaque(t, want, got), want, got)
	case Other:
		c.require(want.IsZero() && got.IsZero() || want.Comparable() && want.Equal(got), want, got)
	default:
		c.require(want.Equal(got), want, got)
	}
}

// sameFloat tells 0 from -0, and takes any NaN for any other.
func sameFloat(a, b float64) bool {
	return math.Float64bits(a) == math.Float64bits(b) || math.IsNaN(a) && math.IsNaN(b)
}

func sameOpaque(t *Type, want, got reflect.Value) bool {
	if equal, ok := equalByMethod(want, got); ok {
		return equal
	}
	wantData, wantErr := marshalAs(t.Forms[0], want)
	gotData, gotErr := marshalAs(t.Forms[0], got)
	if wantErr != nil || gotErr != nil {
		return want.IsZero() && got.IsZero()
	}
	return bytes.Equal(wantData, gotData)
}

func (c *comparer) compareNilness(want, got reflect.Value) {
	switch {
	case want.Len() > 0 || want.IsNil() == got.IsNil():
	case want.IsNil():
		c.lossy("nil became empty")
	default:
		c.lossy("empty became nil")
	}
}

func (c *comparer) sameLength(want, got reflect.Value) bool {
	if want.Len() != got.Len() {
		c.wrong(fmt.Sprintf("%d elements", want.Len()), fmt.Sprint(got.Len()))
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
			c.wrong("the key "+show(entry.key), "no such key")
			return
		}
		if c.descend(step{key: entry.key}, t.Elem, entry.elem, elem); c.Wrong != "" {
			return
		}
	}
}

// findEquivalent finds a key that == cannot: a time, a pointer, a NaN.
func (c *comparer) findEquivalent(t *Type, key, in reflect.Value) reflect.Value {
	for candidate, elem := range in.Seq2() {
		trial := comparer{path: slices.Clone(c.path)}
		if trial.compare(t, key, candidate); trial.Wrong == "" {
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
	present, loss := want, "pointer to zero became nil"
	if want.IsNil() {
		present, loss = got, "nil became pointer to zero"
	}
	var trial comparer
	trial.compare(t.Elem, reflect.Zero(want.Type().Elem()), present.Elem())
	if c.require(trial.Wrong == "", want, got); c.Wrong == "" {
		c.lossy(loss)
	}
}

func asTime(v reflect.Value) time.Time { return v.Convert(timeType).Interface().(time.Time) }

func (c *comparer) compareTime(wantValue, gotValue reflect.Value) {
	want, got := asTime(wantValue), asTime(gotValue)
	if !want.Equal(got) {
		if c.require(isRounding(want, got), wantValue, gotValue); c.Wrong != "" {
			return
		}
		c.lossy("time precision")
	}
	if !sameZone(want, got) {
		c.lossy("time zone")
	}
}

// isRounding reports whether got is want in a coarser unit, a second at most,
// or as near as seconds in a float64 come.
func isRounding(want, got time.Time) bool {
	distance := got.Sub(want).Abs()
	for unit := time.Microsecond; unit <= time.Second; unit *= 10 {
		if distance < unit && (unit == time.Microsecond || got.Nanosecond()%int(unit) == 0) {
			return true
		}
	}
	return false
}

// sameZone counts a move into the local zone as a change even where the offsets
// agree, so that the verdict does not depend on the machine.
func sameZone(want, got time.Time) bool {
	_, wantOffset := want.Zone()
	_, gotOffset := got.Zone()
	name := want.Location().String()
	switch {
	case wantOffset != gotOffset:
		return false
	case want.Location() == time.Local:
		return true
	case got.Location() == time.Local:
		return false
	}
	return name == "" || name == "UTC" || name == got.Location().String()
}
