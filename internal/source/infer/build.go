package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/source/infer/typed"
)

// A model is the Go types for a sample.
type model struct {
	name     string
	root     *goType
	structs  []*goType
	warnings []string
}

// A goType is a named type, or a prefix and an element.
type goType struct {
	name   string
	prefix string
	elem   *goType
	fields []*field // of a struct
	id     int      // of a struct, from 1
}

// The prefixes of a goType.
const (
	pointerTo = "*"
	sliceOf   = "[]"
	mapOf     = "map[string]"
)

const (
	timeName = "time.Time"
	textName = typed.TextType
)

type field struct {
	key, name string
	typ       *goType
	option    string // omitempty, omitzero or none
	whole     bool   // it holds the whole record
	comment   string // never the sample's text
}

func (t *goType) String() string {
	if t.elem != nil {
		return t.prefix + t.elem.String()
	}
	if t.name == "" {
		return fmt.Sprint("struct", t.id)
	}
	return t.name
}

func (t *goType) nilable() bool { return t.elem != nil }

func (t *goType) pointer() *goType { return &goType{prefix: pointerTo, elem: t} }

type builder struct {
	model
	notes
	built       map[*object]*goType
	shared      map[*goType]bool // structs that were reached again, perhaps from within
	bySignature map[string]*goType
	loaded      int // fields in all the values
}

// build picks the Go types. It also counts the fields of all values, absent ones too.
func build(root *place) (*model, int) {
	b := &builder{notes: notes{}, built: map[*object]*goType{}, shared: map[*goType]bool{}, bySignature: map[string]*goType{}}
	b.root = b.nullable(root, nil, nil)
	b.warnings = b.worded()
	// A type defined from one of these would lose its meaning.
	if b.root.prefix == pointerTo || b.root.name == timeName || b.root.name == textName {
		b.warnings = append(b.warnings, "each record is wrapped in a struct, whose one field adds to the sizes")
		b.root = &goType{id: len(b.built) + 1, fields: []*field{{key: "value", typ: b.root, whole: true}}}
		b.structs = append(b.structs, b.root)
	}
	return &b.model, b.loaded
}

// nullable returns the type for all values at p. The maps are those entered since the last struct.
func (b *builder) nullable(p *place, at *path, maps []*object) *goType {
	t := b.plain(p, at, maps)
	if p.has(isNull) && !t.nilable() && t.name != textName {
		return t.pointer()
	}
	return t
}

// plain returns the type for the values at p other than null.
func (b *builder) plain(p *place, at *path, maps []*object) *goType {
	switch {
	case p.mixed():
		b.note(mixedKinds, at)
		return &goType{name: textName}
	case p.needsText():
		b.note(wideNumbers, at)
		return &goType{name: textName}
	case p.has(isList):
		return &goType{prefix: sliceOf, elem: b.nullable(p.elem, at.elements(), maps)}
	case !p.has(isObject):
		return &goType{name: scalarName(p.traits)}
	}
	o := p.object.find()
	switch {
	case o.values == nil:
		return b.structFor(o, at)
	case slices.Contains(maps, o):
		b.note(endlessMaps, at)
		return &goType{name: textName}
	}
	return &goType{prefix: mapOf, elem: b.nullable(o.values, at.elements(), append(maps, o))}
}

func scalarName(t traits) string {
	switch {
	case t.has(isBool):
		return "bool"
	case t.has(isNumber) && !t.integral():
		return "float64"
	case t.has(isUnsigned):
		return "uint64"
	case t.has(isNumber):
		return "int64"
	case t.has(isString) && !t.has(notTime):
		return timeName
	}
	return "string" // also where no value was seen
}

func (b *builder) structFor(o *object, at *path) *goType {
	if t := b.built[o]; t != nil {
		b.shared[t] = true
		return t
	}
	t := &goType{id: len(b.built) + 1}
	b.built[o] = t
	b.loaded += o.count * len(o.members)
	var signature strings.Builder
	for _, m := range o.members {
		f := b.field(m, m.count < o.count, at.key(m.key))
		t.fields = append(t.fields, f)
		fmt.Fprintf(&signature, "%q %s %s %s;", f.key, f.typ, f.option, f.comment)
	}
	if same := b.bySignature[signature.String()]; same != nil && !b.shared[t] {
		b.built[o] = same
		return same
	}
	b.bySignature[signature.String()] = t
	b.structs = append(b.structs, t)
	return t
}

func (b *builder) field(m *member, optional bool, at *path) *field {
	f := &field{key: m.key, typ: b.nullable(&m.place, at, nil)}
	if !fitsTag(m.key) {
		b.note(renamedKeys, at)
	}
	switch {
	case m.traits == isNull:
		f.comment = "always null"
	case m.traits&kinds == isList && m.elem.count == 0:
		f.comment = "always empty"
	}
	if !optional {
		return f
	}
	f.option = "omitempty"
	switch t := f.typ; {
	case t.name == textName: // JSON text is never empty
	case m.has(isNull):
		b.note(nullAndAbsent, at)
		f.typ, f.comment = t.pointer(), "nil if absent; points to nil if null"
	case t.nilable() && m.has(isZero):
		f.option = "omitzero"
	case m.has(isZero), t.id != 0, t.name == timeName:
		f.typ = t.pointer()
	}
	return f
}
