// Package stored holds the checks of an emitted package.
//
// Emit runs them before it writes, and copies them into the package as a part of
// its test. So they import only the standard library, and need no recent Go.
package stored

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
)

// A History is what testdata keeps of one type. Its values are all made up.
type History struct {
	Declaration []string  `json:"declaration"` // as of the last emit
	Messages    []Message `json:"messages"`
}

// A Message is what one emit wrote for a value.
type Message struct {
	Emit  int    `json:"emit"` // counts from 1
	Row   string `json:"row"`
	Value any    `json:"value"` // what Data reads as, in the form of describe
	Data  []byte `json:"data"`
}

// Calls are the functions of one row for one type. Encode appends, and is Marshal for a nil buf.
type Calls struct {
	Type   reflect.Type
	Encode func(buf []byte, v any) ([]byte, error)
	Decode func(data []byte, v any) error
}

// Decoded returns a pointer to what data reads as, and its description.
func (c Calls) Decoded(data []byte) (v, description any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	value, input := reflect.New(c.Type), bytes.Clone(data)
	if err := c.Decode(input, value.Interface()); err != nil {
		return nil, nil, err
	}
	if !bytes.Equal(input, data) {
		return nil, nil, errors.New("decoding changed its input")
	}
	return value.Interface(), describe(value.Elem()), nil
}

// Read checks that a message reads as it did, and returns a pointer to its value.
func (c Calls) Read(m Message) (any, error) {
	v, got, err := c.Decoded(m.Data)
	if err != nil {
		return nil, err
	}
	return v, difference(c.Type.Name(), m.Value, got)
}

// RoundTrip checks that a message's value is the same after it is marshaled, or appended to other bytes.
func (c Calls) RoundTrip(m Message) error {
	const prefix = "prefix"
	v, err := c.Read(m)
	if err != nil {
		return err
	}
	bufs := [][]byte{nil, {}, []byte(prefix), append(make([]byte, 0, 2*len(m.Data)+256), prefix...)}
	results := make([][]byte, len(bufs))
	for i, buf := range bufs {
		if results[i], err = c.Encode(buf, v); err != nil {
			return err
		}
	}
	// Each result is read after all are made, and then spoiled, which shows any that share memory.
	for i, result := range results {
		var kept bool
		if m.Data, kept = bytes.CutPrefix(result, []byte(prefix[:len(bufs[i])])); !kept {
			return errors.New("appending changed what the buffer held")
		}
		if _, err := c.Read(m); err != nil {
			return fmt.Errorf("after a round trip: %w", err)
		}
		clear(result)
	}
	return nil
}

// difference names the first place where two descriptions differ.
func difference(path string, want, got any) error {
	wantFields, wantsStruct := want.(map[string]any)
	gotFields, gotStruct := got.(map[string]any)
	wantList, _ := want.([]any)
	gotList, _ := got.([]any)
	switch {
	case reflect.DeepEqual(want, got):
		return nil
	case (wantsStruct || want == nil) && (gotStruct || got == nil):
		var names []string
		for _, fields := range []map[string]any{wantFields, gotFields} {
			for name := range fields {
				names = append(names, name)
			}
		}
		slices.Sort(names)
		for _, name := range names {
			if err := difference(path+"."+name, wantFields[name], gotFields[name]); err != nil {
				return err
			}
		}
	case len(wantList) == len(gotList):
		for i := range wantList {
			if err := difference(fmt.Sprintf("%s[%d]", path, i), wantList[i], gotList[i]); err != nil {
				return err
			}
		}
	}
	return fmt.Errorf("%s should be %s, but is %s", path, show(want), show(got))
}

func show(description any) string {
	if description == nil {
		return "zero"
	}
	text, _ := json.Marshal(description) // it holds only strings, lists and objects
	return fmt.Sprintf("%.80s", text)
}
