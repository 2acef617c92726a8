package fill

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"

	"github.com/serbench/serbench/internal/source/schema"
)

// A recipe tries to set a zero value of a type that marshals itself.
type recipe func(reflect.Value) bool

// candidates are the texts that such types most often take.
var candidates = []func(*rand.Rand) string{
	decimal, digits, uuid, ipAddress, ipPrefix, ipAndPort, timestamp, date, timeOfDay, period, version, ulid,
	hexadecimal(16), hexadecimal(24), hexadecimal(32), hexadecimal(40), hexadecimal(64),
	link, email, currency, country, language, price, status, word, object,
}

// selfMarshaling keeps to values that the type's own methods take, since a
// value that they refuse would count against every library that calls them.
func (f *filler) selfMarshaling(p place, v reflect.Value) bool {
	chosen, known := f.recipes[p]
	if known {
		return chosen != nil && attempt(p.t, *chosen, v)
	}
	f.recipes[p] = nil // also ends the recursion of a type that holds itself
	for _, r := range f.recipesFor(p) {
		if attempt(p.t, r, v) {
			f.recipes[p] = &r
			return true
		}
	}
	return false
}

// mend replaces a struct whose fields, each made up alone, do not survive its own methods:
// a date in month 40, or an option that has a value and is not set. If no value
// survives, the methods do lose a field, and v stays so that the loss shows.
func (f *filler) mend(p place, v reflect.Value) {
	if succeeds(func() bool { return survives(p.t, v) }) {
		return
	}
	// Within a larger struct, trying again could settle on the values that hide a loss further down.
	nested := func(field *schema.Field) bool {
		kind := field.Type.Kind
		return !kind.IsScalar() && kind != schema.Time && kind != schema.Opaque
	}
	if slices.ContainsFunc(p.t.Fields, nested) {
		raiseFlags(p.t, v)
		return
	}
	if !f.selfMarshaling(p, v) && f.recipes[p] != nil {
		delete(f.recipes, p) // it worked only by luck
		f.selfMarshaling(p, v)
	}
}

// raiseFlags sets v's own bools if it then survives, as an option around a struct does.
func raiseFlags(t *schema.Type, v reflect.Value) {
	raised := reflect.New(v.Type()).Elem()
	raised.Set(v)
	for _, field := range t.Fields {
		if field.Type.Kind == schema.Bool {
			raised.FieldByIndex(field.Index).SetBool(true)
		}
	}
	if succeeds(func() bool { return survives(t, raised) }) {
		v.Set(raised)
	}
}

func (f *filler) recipesFor(p place) []recipe {
	var texts []func(*rand.Rand) string
	// A type named URL takes nearly any text, but should get a URL.
	for _, name := range []string{p.t.Name, p.name} {
		if h := hintOf(name); h.words != "" {
			texts = append(texts, h.text)
		}
	}
	if p.t.Name == "RawMessage" {
		texts = []func(*rand.Rand) string{object}
	}
	var recipes []recipe
	for _, text := range append(texts, candidates...) {
		recipes = append(recipes, func(v reflect.Value) bool { return unmarshalText(p.t, text(f.Rand), v) })
	}
	byKind := func(v reflect.Value) bool { return f.byKind(p, v) }
	enumerated := func(v reflect.Value) bool {
		if p.t.Kind.IsInteger() {
			v.Set(reflect.ValueOf(1 + f.IntN(4)).Convert(v.Type()))
		}
		return true
	}
	if p.t.Kind == schema.Bytes || p.t.IsByteArray() {
		return append(recipes, byKind)
	}
	return append([]recipe{byKind, enumerated}, recipes...)
}

// attempt leaves v as it is unless the recipe makes a sound value within a few tries.
func attempt(t *schema.Type, r recipe, v reflect.Value) bool {
	tries := 8
	if t.Kind == schema.Struct {
		tries = 64 // each of its bools must come up true
	}
	for range tries {
		if made := reflect.New(v.Type()).Elem(); succeeds(func() bool { return r(made) && isFull(t, made) && survives(t, made) }) {
			v.Set(made)
			return true
		}
	}
	return false
}

// isFull refuses a zero, which would survive even a method that drops it.
func isFull(t *schema.Type, v reflect.Value) bool {
	return !v.IsZero() && !slices.ContainsFunc(t.Fields, func(f *schema.Field) bool { return v.FieldByIndex(f.Index).IsZero() })
}

// succeeds takes a panic for a refusal: an enumeration's methods often index a table.
func succeeds(try func() bool) (ok bool) {
	defer func() { _ = recover() }()
	return try()
}

func unmarshalText(t *schema.Type, text string, v reflect.Value) bool {
	switch {
	case slices.Contains(t.Forms, schema.Text):
		return schema.UnmarshalAs(schema.Text, []byte(text), v) == nil
	case !slices.Contains(t.Forms, schema.JSON):
		return schema.UnmarshalAs(t.Forms[0], []byte(text), v) == nil
	case json.Valid([]byte(text)) && schema.UnmarshalAs(schema.JSON, []byte(text), v) == nil:
		return true
	}
	v.SetZero()
	return schema.UnmarshalAs(schema.JSON, []byte(strconv.Quote(text)), v) == nil
}

// survives reports whether v comes back the same from each of its own forms.
func survives(t *schema.Type, v reflect.Value) bool {
	for _, form := range t.Forms {
		data, err := schema.MarshalAs(form, v)
		back := reflect.New(v.Type())
		if err != nil || form == schema.JSON && !json.Valid(data) || schema.UnmarshalAs(form, data, back.Elem()) != nil ||
			t.Compare(v.Addr().Interface(), back.Interface()).Wrong != "" {
			return false
		}
	}
	return true
}
