package typed

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"time"
)

// prove checks v against the record as another parser than the loader's reads it.
func (m members) prove(v reflect.Value, record []byte) error {
	want, err := parse(record)
	if err != nil {
		return err
	}
	if d := m.compare(v, want); d != nil {
		return fmt.Errorf("at %.200q, %s", d.path, d.what)
	}
	return nil
}

func parse(text []byte) (tree any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&tree)
	return tree, err
}

type difference struct{ path, what string }

func (d *difference) under(step string) *difference {
	d.path = "/" + step + d.path
	return d
}

func (m members) compare(v reflect.Value, want any) *difference {
	for v.Kind() == reflect.Pointer && !v.IsNil() {
		v = v.Elem()
	}
	switch kind := v.Kind(); {
	case (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) && v.IsNil():
		if want != nil {
			return &difference{what: "a value became null"}
		}
	case kind == reflect.Slice:
		return m.compareList(v, want)
	case kind == reflect.Map, kind == reflect.Struct && v.Type() != timeType:
		return m.compareObject(m.entries(v), want)
	case !sameScalar(v, want):
		return &difference{what: fmt.Sprintf("%.60q became %.60q", show(want), show(v.Interface()))}
	}
	return nil
}

func show(value any) string {
	if value == nil {
		return "null"
	}
	return fmt.Sprint(value)
}

func (m members) compareList(v reflect.Value, want any) *difference {
	list, ok := want.([]any)
	if !ok || len(list) != v.Len() {
		return &difference{what: fmt.Sprintf("the value became a list of %d", v.Len())}
	}
	for i, element := range list {
		if d := m.compare(v.Index(i), element); d != nil {
			return d.under(strconv.Itoa(i))
		}
	}
	return nil
}

func (m members) compareObject(entries map[string]reflect.Value, want any) *difference {
	object, ok := want.(map[string]any)
	if !ok {
		return &difference{what: "the value became an object"}
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		v, ok := entries[key]
		if !ok {
			return &difference{"/" + key, "the key was dropped"}
		}
		if d := m.compare(v, object[key]); d != nil {
			return d.under(key)
		}
		delete(entries, key)
	}
	if len(entries) > 0 {
		return &difference{"/" + slices.Min(slices.Collect(maps.Keys(entries))), "the key was added"}
	}
	return nil
}

// entries returns what a map or a struct would write.
func (m members) entries(v reflect.Value) map[string]reflect.Value {
	entries := map[string]reflect.Value{}
	if v.Kind() == reflect.Map {
		for key, elem := range v.Seq2() {
			entries[key.String()] = elem
		}
		return entries
	}
	for key, member := range m.of(v.Type()) {
		if field := v.Field(member.index); !member.omits(field) {
			entries[key] = field
		}
	}
	return entries
}

func (m member) omits(v reflect.Value) bool {
	switch {
	case !m.omitEmpty:
		return m.omitZero && v.IsZero()
	case v.Kind() == reflect.Slice, v.Kind() == reflect.Map:
		return v.Len() == 0
	}
	return v.Kind() != reflect.Struct && v.IsZero()
}

func sameScalar(v reflect.Value, want any) bool {
	switch {
	case v.Type().Name() == TextType:
		got, err := parse([]byte(v.String()))
		return err == nil && reflect.DeepEqual(got, want)
	case v.Type() == timeType:
		return want == v.Interface().(time.Time).Format(time.RFC3339Nano)
	case v.CanInt():
		return want == json.Number(strconv.FormatInt(v.Int(), 10))
	case v.CanUint():
		return want == json.Number(strconv.FormatUint(v.Uint(), 10))
	case v.CanFloat():
		number, ok := want.(json.Number)
		return ok && spells(v.Float(), string(number))
	case v.Kind() == reflect.Bool:
		return want == v.Bool()
	}
	return v.Kind() == reflect.String && want == v.String()
}
