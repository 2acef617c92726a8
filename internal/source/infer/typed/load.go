// Package typed loads JSON records into a type that package infer wrote, and
// proves that nothing was dropped. It is apart from infer because it is
// compiled together with that type.
package typed

import (
	"bytes"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"
)

// What an inferred type says beyond its json tags.
const (
	TextType = "JSONText" // the name of a string type that holds JSON text
	KeyTag   = "key"      // the tag for a key that a json tag cannot spell
	WholeTag = "whole"    // the tag of a struct's only field, which holds the whole record
)

var timeType = reflect.TypeFor[time.Time]()

// Load returns a pointer to a new value of type t that holds the record. It
// fails unless that value gives back all of the record's data.
func Load(t reflect.Type, record []byte) (any, error) {
	pointer := reflect.New(t)
	value := pointer.Elem()
	if t.Kind() == reflect.Struct && t.NumField() == 1 && t.Field(0).Tag.Get(WholeTag) != "" {
		value = value.Field(0)
	}
	l := loader{jsontext.NewDecoder(bytes.NewBuffer(record)), members{}}
	if err := l.load(value); err != nil {
		return nil, fmt.Errorf("the inferred type cannot hold the value at %.200q: %w", l.StackPointer(), err)
	}
	if err := l.members.prove(value, record); err != nil {
		return nil, fmt.Errorf("the inferred type does not give back the record: %w", err)
	}
	return pointer.Interface(), nil
}

// A member is a struct's field, as its tags describe it.
type member struct {
	index               int
	omitEmpty, omitZero bool
}

// members caches the fields of each struct by their keys.
type members map[reflect.Type]map[string]member

func (m members) of(t reflect.Type) map[string]member {
	if m[t] == nil {
		m[t] = map[string]member{}
		for f := range t.Fields() {
			key, option, _ := strings.Cut(f.Tag.Get("json"), ",")
			if exact, ok := f.Tag.Lookup(KeyTag); ok {
				key = exact
			}
			m[t][key] = member{f.Index[0], option == "omitempty", option == "omitzero"}
		}
	}
	return m[t]
}

// A loader does what encoding/json cannot: it matches any key exactly, and
// keeps null apart from absent.
type loader struct {
	*jsontext.Decoder
	members members
}

func (l loader) load(v reflect.Value) error {
	switch kind := l.PeekKind(); {
	case v.Type().Name() == TextType:
		text, err := l.ReadValue()
		v.SetString(string(text))
		return err
	case kind == 'n':
		return l.SkipValue()
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return l.load(v.Elem())
	case kind == '[' && v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		return l.each(']', func() error { return l.loadElement(v) })
	case kind == '{' && v.Kind() == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		return l.each('}', func() error { return l.loadEntry(v) })
	case kind == '{' && v.Kind() == reflect.Struct:
		return l.each('}', func() error { return l.loadField(v) })
	}
	token, err := l.ReadToken()
	if err != nil {
		return err
	}
	return setScalar(v, token)
}

// each reads a list or an object, calling next until it ends.
func (l loader) each(end jsontext.Kind, next func() error) error {
	_, err := l.ReadToken()
	for err == nil && l.PeekKind() != end {
		err = next()
	}
	if err == nil {
		_, err = l.ReadToken()
	}
	return err
}

func (l loader) loadElement(list reflect.Value) error {
	n := list.Len()
	list.Grow(1)
	list.SetLen(n + 1)
	return l.load(list.Index(n))
}

func (l loader) loadEntry(m reflect.Value) error {
	token, err := l.ReadToken()
	if err != nil {
		return err
	}
	key, elem := reflect.ValueOf(token.String()), reflect.New(m.Type().Elem()).Elem()
	err = l.load(elem)
	m.SetMapIndex(key, elem)
	return err
}

func (l loader) loadField(v reflect.Value) error {
	key, err := l.ReadToken()
	if err != nil {
		return err
	}
	m, ok := l.members.of(v.Type())[key.String()]
	if !ok {
		return fmt.Errorf("%s has no such field", v.Type())
	}
	field := v.Field(m.index)
	if m.omitEmpty && field.Kind() == reflect.Pointer {
		// The outer pointer says that the key is there, even if its value is null.
		field.Set(reflect.New(field.Type().Elem()))
		field = field.Elem()
	}
	return l.load(field)
}

func setScalar(v reflect.Value, token jsontext.Token) error {
	var value any
	var err error
	switch kind, text := token.Kind(), token.String(); {
	case kind == '"' && v.Type() == timeType:
		value, err = parseTime(text)
	case kind == '"' && v.Kind() == reflect.String:
		value = text
	case (kind == 't' || kind == 'f') && v.Kind() == reflect.Bool:
		value = kind == 't'
	case kind == '0' && v.Kind() == reflect.Int64:
		value, err = strconv.ParseInt(text, 10, 64)
	case kind == '0' && v.Kind() == reflect.Uint64:
		value, err = strconv.ParseUint(text, 10, 64)
	case kind == '0' && v.Kind() == reflect.Float64:
		value, err = strconv.ParseFloat(text, 64)
	default:
		return fmt.Errorf("it is no %s", v.Type())
	}
	v.Set(reflect.ValueOf(value).Convert(v.Type()))
	return err
}
