package schema

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/serbench/serbench/codec"
)

// The losses of a value that holds JSON text, as json.RawMessage does.
const (
	AbsentBecameNull codec.Loss = "absent JSON became null"
	NullBecameAbsent codec.Loss = "JSON null became absent"
	JSONRespelled    codec.Loss = "JSON escapes or white space"
)

// compareText takes the same JSON in other bytes for a loss, and any other difference for wrong.
func (c *comparer) compareText(t *Type, same bool, want, got reflect.Value) {
	if same {
		return
	}
	wantJSON, wantOK := c.heldJSON(t, want)
	gotJSON, gotOK := c.heldJSON(t, got)
	switch {
	case !wantOK || !gotOK:
		c.require(false, want, got)
	case len(wantJSON) == 0 && string(gotJSON) == "null":
		c.lossy(AbsentBecameNull)
	case string(wantJSON) == "null" && len(gotJSON) == 0:
		c.lossy(NullBecameAbsent)
	case !bytes.Equal(wantJSON, gotJSON) && sameJSON(wantJSON, gotJSON):
		wantText, gotText := showBoth(want, got)
		c.lossyAs(JSONRespelled, wantText+" became "+gotText)
	default:
		c.require(false, want, got)
	}
}

// heldJSON returns v's text, if its type's own methods, or those of the struct around it, make that JSON.
func (c *comparer) heldJSON(t *Type, v reflect.Value) (text []byte, ok bool) {
	if t.Kind == Bytes && c.withinJSON {
		return v.Bytes(), true
	}
	if !slices.Contains(t.Forms, JSON) {
		return nil, false
	}
	if t.Kind != Opaque && v.Len() == 0 {
		return nil, true
	}
	text, err := MarshalAs(JSON, v)
	if t.Kind == Opaque {
		return text, err == nil && t.Forms[0] == JSON
	}
	return text, err == nil && string(text) == v.Convert(reflect.TypeFor[string]()).String()
}

// sameJSON forgives escapes and white space. The order of keys and the digits of numbers count.
func sameJSON(a, b []byte) bool {
	if !json.Valid(a) || !json.Valid(b) {
		return false
	}
	return slices.Equal(tokens(a), tokens(b))
}

func tokens(valid []byte) (all []json.Token) {
	decoder := json.NewDecoder(bytes.NewReader(valid))
	decoder.UseNumber()
	for {
		token, err := decoder.Token()
		if err != nil {
			return all
		}
		all = append(all, token)
	}
}
