package fill

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"

	"github.com/serbench/serbench/internal/schema"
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
	const tries = 8
	for range tries {
		if made := reflect.New(v.Type()).Elem(); succeeds(func() bool { return r(made) && !made.IsZero() && survives(t, made) }) {
			v.Set(made)
			return true
		}
	}
	return false
}

// succeeds takes a panic for a refusal: an enumeration's methods often index a table.
func succeeds(try func() bool) (ok bool) {
	defer func() { _ = recover() }()
	return try()
}

func unmarshalText(t *schema.Type, text string, v reflect.Value) bool {
	switch {
	case slices.Contains(t.Forms, schema.Text):
		return unmarshal(schema.Text, []byte(text), v)
	case !slices.Contains(t.Forms, schema.JSON):
		return unmarshal(t.Forms[0], []byte(text), v)
	case json.Valid([]byte(text)) && unmarshal(schema.JSON, []byte(text), v):
		return true
	}
	v.SetZero()
	return unmarshal(schema.JSON, []byte(strconv.Quote(text)), v)
}

func unmarshal(form schema.Form, data []byte, v reflect.Value) bool {
	_, name := form.Methods()
	return v.Addr().MethodByName(name).Interface().(func([]byte) error)(data) == nil
}

// survives reports whether v comes back the same from each of its own forms.
func survives(t *schema.Type, v reflect.Value) bool {
	for _, form := range t.Forms {
		name, _ := form.Methods()
		data, err := v.Addr().MethodByName(name).Interface().(func() ([]byte, error))()
		back := reflect.New(v.Type())
		if err != nil || form == schema.JSON && !json.Valid(data) || !unmarshal(form, data, back.Elem()) ||
			t.Compare(v.Addr().Interface(), back.Interface()).Wrong != "" {
			return false
		}
	}
	return true
}
