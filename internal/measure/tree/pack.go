package tree

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"time"

	"github.com/serbench/serbench/internal/source/schema"
)

// Packed is a [Node] on its way between processes. Equal values give equal bytes.
// Each node is its kind, a count, and then that many bytes of text or that many nodes.
type Packed []byte

// Pack returns the carried fields of the value that v points to, whose model is t.
// It calls the methods of types that marshal themselves.
func Pack(t *schema.Type, v any) Packed {
	var p packer
	p.value(t, reflect.ValueOf(v).Elem())
	return p.out
}

// Digest stands for a packed value, or for a message, where only equality matters.
func Digest(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:16]
}

// Node unpacks the value. No value gives an Absent node.
func (p Packed) Node() Node {
	if len(p) == 0 {
		return Node{}
	}
	return p.next()
}

func (p *Packed) next() Node {
	n := Node{Kind: Kind((*p)[0])}
	count, width := binary.Uvarint((*p)[1:])
	*p = (*p)[1+width:]
	switch n.Kind {
	case List:
		n.Items = make([]Node, count)
		for i := range n.Items {
			n.Items[i] = p.next()
		}
	case Map, Struct:
		for range count {
			key := p.next()
			n.Add(key, p.next())
		}
	default:
		n.Text, *p = string((*p)[:count]), (*p)[count:]
	}
	if n.Kind == Tagged {
		n.Items = []Node{p.next()}
	}
	return n
}

type packer struct {
	out        []byte
	withinJSON bool // the nearest struct has its own JSON methods, so its bytes may be JSON text
}

func (p *packer) head(kind Kind, count int) {
	p.out = binary.AppendUvarint(append(p.out, byte(kind)), uint64(count))
}

func (p *packer) leaf(kind Kind, text string) {
	p.head(kind, len(text))
	p.out = append(p.out, text...)
}

func (p *packer) value(t *schema.Type, v reflect.Value) {
	switch t.Kind {
	case schema.Pointer, schema.Interface, schema.Slice, schema.Bytes, schema.Map:
		if v.IsNil() {
			p.head(Null, 0)
			return
		}
	}
	switch t.Kind {
	case schema.Pointer:
		p.value(t.Elem, v.Elem())
	case schema.Interface:
		p.leaf(Tagged, v.Elem().Type().String())
		p.value(schema.Dynamic(v.Elem().Type()), v.Elem())
	case schema.Array, schema.Slice:
		p.list(t, v)
	case schema.Map:
		p.entries(t, v)
	case schema.Struct:
		p.fields(t, v)
	default:
		p.leaf(p.scalar(t, v))
	}
}

func (p *packer) list(t *schema.Type, v reflect.Value) {
	if t.IsByteArray() {
		content := make([]byte, v.Len())
		reflect.Copy(reflect.ValueOf(content), v)
		p.leaf(Bytes, string(content))
		return
	}
	p.head(List, v.Len())
	for i := range v.Len() {
		p.value(t.Elem, v.Index(i))
	}
}

func (p *packer) entries(t *schema.Type, v reflect.Value) {
	var entries [][]byte
	for key, elem := range v.Seq2() {
		var entry packer
		entry.value(t.Key, key)
		entry.value(t.Elem, elem)
		entries = append(entries, entry.out)
	}
	slices.SortFunc(entries, bytes.Compare)
	p.head(Map, len(entries))
	for _, entry := range entries {
		p.out = append(p.out, entry...)
	}
}

func (p *packer) fields(t *schema.Type, v reflect.Value) {
	outer := p.withinJSON
	p.withinJSON = slices.Contains(t.Forms, schema.JSON)
	p.head(Struct, len(t.Fields))
	for _, f := range t.Fields {
		p.leaf(String, f.Name)
		p.value(f.Type, v.FieldByIndex(f.Index))
	}
	p.withinJSON = outer
}

func (p *packer) scalar(t *schema.Type, v reflect.Value) (Kind, string) {
	switch {
	case t.Kind == schema.Bool:
		return Bool, strconv.FormatBool(v.Bool())
	case v.CanInt():
		return Integer, strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return Integer, strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return Float, FloatText(v.Float())
	case t.Kind == schema.String:
		return String, v.String()
	case t.Kind == schema.Bytes:
		if (p.withinJSON || slices.Contains(t.Forms, schema.JSON)) && json.Valid(v.Bytes()) {
			return String, plainJSON(v.Bytes())
		}
		return Bytes, string(v.Bytes())
	case t.Kind == schema.Time:
		return Time, timeText(v.Convert(reflect.TypeFor[time.Time]()).Interface().(time.Time))
	case t.Kind == schema.Opaque:
		return opaque(t, v)
	case v.CanComplex():
		return Float, fmt.Sprint(v.Complex())
	}
	return Null, "" // a channel or a function is no data
}

// FloatText is the Text of a Float. It tells 0 from -0, and takes any NaN for any other.
func FloatText(f float64) string { return strconv.FormatFloat(f, 'g', -1, 64) }

// timeText marks the local zone, whose offset is another on another machine.
func timeText(t time.Time) string {
	if t.Location() == time.Local {
		return t.Format(time.RFC3339Nano) + " (local)"
	}
	return t.Format(time.RFC3339Nano)
}

func opaque(t *schema.Type, v reflect.Value) (Kind, string) {
	data, err := schema.MarshalAs(t.Forms[0], v)
	switch {
	case err != nil:
		return String, "a value that does not marshal: " + err.Error()
	case t.Forms[0] == schema.JSON && json.Valid(data):
		return String, plainJSON(data)
	case t.Forms[0] == schema.Text:
		return String, string(data)
	}
	return Bytes, string(data)
}

// plainJSON gives valid JSON text one spelling of its escapes and no white space.
// A json.RawMessage keeps the spelling of whoever wrote it, which is no part of its value.
func plainJSON(valid []byte) string {
	var plain []byte
	for len(valid) > 0 {
		switch valid[0] {
		case ' ', '\t', '\r', '\n':
			valid = valid[1:]
		case '"':
			end := 1
			for ; valid[end] != '"'; end++ {
				if valid[end] == '\\' {
					end++
				}
			}
			var text string
			_ = json.Unmarshal(valid[:end+1], &text) // it is valid
			plain, valid = strconv.AppendQuote(plain, text), valid[end+1:]
		default:
			plain, valid = append(plain, valid[0]), valid[1:]
		}
	}
	return string(plain)
}
