// Package trial has what a test and the program that it builds share: the values, and how each is tried.
package trial

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"time"
)

// Calls are one type's functions, from an adapter or from a recipe.
type Calls struct {
	Marshal   func(v any) ([]byte, error)
	Append    func(buf []byte, v any) ([]byte, error) // nil if there is none
	Unmarshal func(data []byte, v any) error
}

// Typed makes Calls of functions for a *T.
func Typed[T any](marshal func(*T) ([]byte, error), appendTo func([]byte, *T) ([]byte, error), unmarshal func([]byte, *T) error) Calls {
	c := Calls{
		Marshal:   func(v any) ([]byte, error) { return marshal(v.(*T)) },
		Unmarshal: func(data []byte, v any) error { return unmarshal(data, v.(*T)) },
	}
	if appendTo != nil {
		c.Append = func(buf []byte, v any) ([]byte, error) { return appendTo(buf, v.(*T)) }
	}
	return c
}

// Failed stands for an error or a panic.
const Failed = "failed"

func orFailed(result func() (string, error)) (text string) {
	defer func() {
		if recover() != nil {
			text = Failed
		}
	}()
	text, err := result()
	if err != nil {
		return Failed
	}
	return text
}

// Write returns v's message.
func (c Calls) Write(v any) []byte {
	return []byte(orFailed(func() (string, error) {
		message, err := c.Marshal(v)
		return string(message), err
	}))
}

// WriteAfter returns what is appended to a buffer that holds something already.
func (c Calls) WriteAfter(v any) []byte {
	const before = "<\xff"
	return []byte(orFailed(func() (string, error) {
		grown, err := c.Append([]byte(before), v)
		if message, ok := bytes.CutPrefix(grown, []byte(before)); ok {
			return string(message), err
		}
		return "the buffer's start is lost", nil
	}))
}

// Read shows what message decodes to. It shows it again after wiping the input, which changes a value that points there.
func (c Calls) Read(message []byte, like any) string {
	return orFailed(func() (string, error) {
		data, v := bytes.Clone(message), reflect.New(reflect.TypeOf(like).Elem()).Interface()
		err := c.Unmarshal(data, v)
		fresh := show(reflect.ValueOf(v))
		clear(data)
		return fmt.Sprintf("%q, which points into the input: %t", fresh, fresh != show(reflect.ValueOf(v))), err
	})
}

// show follows pointers, and gives the type of whatever an interface holds. Of a very long list it gives the length.
func show(v reflect.Value) string {
	var parts []string
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if v.IsNil() {
			return "nil"
		}
		return fmt.Sprintf("%s(%s)", v.Elem().Type(), show(v.Elem()))
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[time.Time]() {
			return fmt.Sprintf("%#v", v)
		}
		for _, field := range v.Fields() {
			parts = append(parts, show(field))
		}
	case reflect.Slice:
		if v.Len() > 1000 {
			return fmt.Sprint(v.Len(), " elements")
		}
		for _, elem := range v.Seq2() {
			parts = append(parts, show(elem))
		}
	case reflect.Map:
		for key, elem := range v.Seq2() {
			parts = append(parts, show(key)+":"+show(elem))
		}
		slices.Sort(parts)
	default:
		return fmt.Sprint(v)
	}
	if v.IsZero() {
		return "zero"
	}
	return "{" + strings.Join(parts, ",") + "}"
}

// A Question asks one type's Calls about one value.
type Question struct {
	Calls       int // their position in the program
	Case, Value int
	Inputs      [][]byte
}

// An Answer is what they made of it.
type Answer struct {
	Written [][]byte // by each of several calls
	Read    []string // of each input
}

// Serve answers the questions on standard input.
func Serve(calls []Calls) {
	var questions []Question
	if err := json.NewDecoder(os.Stdin).Decode(&questions); err != nil {
		panic(err)
	}
	cases := Cases()
	answers := make([]Answer, len(questions))
	for i, q := range questions {
		c, v, a := calls[q.Calls], cases[q.Case].Values[q.Value], &answers[i]
		a.Written = [][]byte{c.Write(v)}
		if c.Append != nil {
			a.Written = append(a.Written, c.WriteAfter(v))
		}
		for _, input := range q.Inputs {
			a.Read = append(a.Read, c.Read(input, v))
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(answers); err != nil {
		panic(err)
	}
}
