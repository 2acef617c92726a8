package sampler

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/emit/stored"
	"github.com/serbench/serbench/internal/source/fill"
	"github.com/serbench/serbench/internal/source/schema"
)

const (
	seed        = 1
	plainValues = 32 // enough that every bool is true in one, and every case of an interface is held
)

// makeMessages returns a few small messages of made-up values. Between them they set every field, tell any two
// apart, which shows a change of order, and hold the extremes of the integers, which show a change of width.
func makeMessages(calls stored.Calls, model *schema.Type, concrete []reflect.Type) (made []stored.Message, whyNone string) {
	h := holder{concrete: concrete, coin: rand.New(rand.NewPCG(seed, seed))}
	add := func(v any, always bool) {
		var m stored.Message
		err := contained(func() (err error) {
			h.fill(reflect.ValueOf(v).Elem())
			if m.Data, err = calls.Encode(nil, v); err != nil {
				return err
			}
			if _, m.Value, err = calls.Decoded(m.Data); err != nil {
				return err
			}
			return calls.RoundTrip(m)
		})
		if err != nil {
			whyNone = err.Error()
			return
		}
		if more := append(slices.Clip(made), m); always || distinctParts(more) > distinctParts(made) {
			made = more
		}
	}
	for i := range uint64(plainValues) {
		add(fill.Plain(model, calls.Type, seed+i), false)
	}
	if values, _ := fill.Values(model, calls.Type, seed); len(values) > 0 && (len(made) == 0 || fill.RoomForEdges(len(values))) {
		add(values[0], true) // it has lists of several elements
	}
	for _, edge := range fill.Edges(model, fill.Plain(model, calls.Type, seed), seed) {
		if edge.Name == "" && strings.Contains(edge.Spots[0].Edge, "integer") {
			add(edge.Value(), true)
		}
	}
	return made, whyNone
}

// distinctParts counts the fields that are set in some message, and that no other equals in all of them.
func distinctParts(messages []stored.Message) int {
	held := map[string]string{} // by path
	var walk func(path, place string, description any)
	walk = func(path, place string, description any) {
		switch d := description.(type) {
		case string:
			held[path] += place + "=" + d + ";"
		case map[string]any:
			for name, field := range d {
				if field == nil { // an interface holds a zero
					field = name
				}
				walk(path+"."+name, place, field)
			}
		case []any:
			for i, element := range d {
				walk(path, place+"."+strconv.Itoa(i), element)
			}
		}
	}
	for i, m := range messages {
		walk("", strconv.Itoa(i), m.Value)
	}
	return len(slices.Compact(slices.Sorted(maps.Values(held))))
}

// A holder gives interfaces made-up values of the declared types, each in turn.
// It also tosses a coin for each bool, since package fill gives every other one the same value.
type holder struct {
	concrete []reflect.Type
	turn     int
	coin     *rand.Rand
}

func (h *holder) fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(h.coin.IntN(2) == 0)
	case reflect.Interface:
		h.hold(v)
	case reflect.Pointer:
		if !v.IsNil() {
			h.fill(v.Elem())
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			h.fill(v.Index(i))
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			element := reflect.New(v.Type().Elem()).Elem()
			element.Set(v.MapIndex(key))
			h.fill(element)
			v.SetMapIndex(key, element)
		}
	case reflect.Struct:
		for _, f := range schema.Dynamic(v.Type()).Fields {
			h.fill(v.FieldByIndex(f.Index))
		}
	}
}

func (h *holder) hold(v reflect.Value) {
	cases := slices.DeleteFunc(slices.Clone(h.concrete), func(t reflect.Type) bool { return !t.Implements(v.Type()) })
	if len(cases) == 0 {
		if v.NumMethod() == 0 && v.IsNil() {
			v.Set(reflect.ValueOf("text"))
		}
		return
	}
	h.turn++
	// The turns are uneven, or else a value with as many interfaces as cases would give each the same one every time.
	t := cases[(h.turn+h.turn/len(cases))%len(cases)]
	v.Set(reflect.ValueOf(fill.Plain(schema.Dynamic(t), t, seed+uint64(h.turn))).Elem())
}
