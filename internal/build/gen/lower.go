package gen

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

type recordKey struct {
	role   Role
	source *schema.Type
}

// A lowerer works out the [Layout] that a dialect gives to Go types.
type lowerer struct {
	Dialect
	layout  *Layout
	records map[recordKey]*Record
	names   *namer
	root    Root // the one being lowered
}

func (d Dialect) lower(roots []Root) *Layout {
	l := &lowerer{Dialect: d, layout: &Layout{dialect: d}, records: map[recordKey]*Record{}, names: newNamer(d.TypeWords, "Type")}
	if d.Unions != nil {
		// Names go to the first claimant, and the packages that predate unions must keep theirs.
		roots = slices.Concat(slices.DeleteFunc(slices.Clone(roots), holdsInterface),
			slices.DeleteFunc(slices.Clone(roots), func(root Root) bool { return !holdsInterface(root) }))
	}
	for _, root := range roots {
		l.root = root
		wire := l.box
		if root.Type.Kind == schema.Struct {
			wire = l.plain
		}
		l.layout.Roots = append(l.layout.Roots, &RootRecord{root, wire(root.Type).Record})
	}
	return l.layout
}

// within lowers t for a place in a parent of the given kind.
func (l *lowerer) within(parent schema.Kind, t *schema.Type) *Wire {
	// An interface gets a box too: it may hold itself, and its cases are then printed once.
	if holdsItself(t) || t.Kind == schema.Interface && l.Interfaces && !l.keeps(t) {
		return l.hold(parent, l.box(t))
	}
	w := l.lower(t)
	if w.Kind != schema.Struct && l.Nests != nil && !l.Nests(parent, w) {
		w = l.box(t)
	}
	return l.hold(parent, w)
}

func (l *lowerer) keeps(t *schema.Type) bool { return l.Keep != nil && l.Keep(t) }

func (l *lowerer) hold(parent schema.Kind, w *Wire) *Wire {
	if w.Record != nil && l.StructPointers && parent != schema.Pointer {
		pointer := Require(w)
		pointer.OmitsNil = w.Record.Role == Union && parent == schema.Struct
		return pointer
	}
	return w
}

// holdsItself finds "type Tree map[string]Tree", which has no struct to give its recursion a name.
func holdsItself(t *schema.Type) bool {
	var chain []*schema.Type
	for inner := t.Elem; inner != nil && !slices.Contains(chain, inner); inner = inner.Elem {
		chain = append(chain, inner)
	}
	return t.Name != "" && slices.Contains(chain, t)
}

func (l *lowerer) lower(t *schema.Type) *Wire {
	w := &Wire{Kind: t.Kind, Source: t}
	switch {
	case l.keeps(t):
		w.Verbatim = true
	case t.Kind == schema.Struct:
		return l.plain(t)
	case t.Kind == schema.Interface && l.Unions != nil:
		return l.union(t)
	case t.Kind == schema.Interface && l.Interfaces:
		for _, concrete := range Cases(t) {
			w.Cases = append(w.Cases, l.within(schema.Interface, concrete))
		}
	case t.Kind == schema.Time && l.UnixNanos:
		w.Kind = schema.Int64
	case t.Kind == schema.Time && !l.Time:
		return l.timestamp(t)
	case t.Kind == schema.Map:
		return l.lowerMap(t)
	case t.Kind == schema.Opaque && (t.Forms[0] == schema.Text || t.Forms[0] == schema.JSON):
		w.Kind = schema.String
	case t.Kind == schema.Opaque, t.IsByteArray() && !l.Arrays:
		w.Kind = schema.Bytes
	case t.IsByteArray():
		w.Elem = &Wire{Kind: schema.Uint8, Source: t.Elem}
	case t.Kind == schema.Array && !l.Arrays:
		w.Kind, w.Elem = schema.Slice, l.within(schema.Slice, t.Elem)
	case t.Kind == schema.Array, t.Kind == schema.Slice, t.Kind == schema.Pointer:
		w.Elem = l.within(t.Kind, t.Elem)
	default:
		w.Kind = cmp.Or(l.Widen[t.Kind], t.Kind)
	}
	return w
}

func (l *lowerer) lowerMap(t *schema.Type) *Wire {
	if key := l.lower(t.Key); l.MapKey != nil && (key.Verbatim || l.MapKey(key.Kind)) {
		return &Wire{Kind: schema.Map, Source: t, Key: key, Elem: l.within(schema.Map, t.Elem)}
	}
	entry := l.record(Entry, t, l.describe(t)+" Entry", func(r *Record) {
		r.Fields = []*Field{
			{Name: "Key", Number: 1, Wire: l.within(schema.Struct, t.Key)},
			{Name: "Value", Number: 2, Wire: l.within(schema.Struct, t.Elem)},
		}
	})
	return &Wire{Kind: schema.Slice, Source: t, Elem: l.hold(schema.Slice, entry)}
}

func (l *lowerer) plain(t *schema.Type) *Wire {
	return l.record(Plain, t, l.describe(t), func(r *Record) {
		for _, f := range t.Fields {
			r.Fields = append(r.Fields, &Field{Name: f.Name, Number: f.Number, Wire: l.within(schema.Struct, f.Type), Source: f})
		}
	})
}

func (l *lowerer) box(t *schema.Type) *Wire {
	name := l.describe(t)
	if t.Kind == schema.Interface && l.Unions != nil || t.Name == "" && t.Elem == nil || t.Kind == schema.Bytes || t.Kind == schema.Time {
		name += " Box"
	}
	return l.record(Box, t, name, func(r *Record) {
		r.Fields = []*Field{{Name: "Value", Number: 1, Wire: l.hold(schema.Struct, l.lower(t))}}
	})
}

func (l *lowerer) timestamp(t *schema.Type) *Wire {
	addFields := func(r *Record) {
		r.Fields = []*Field{
			{Name: "Seconds", GoName: "Seconds", Number: 1, Wire: &Wire{Kind: schema.Int64, Source: &schema.Type{Kind: schema.Int64}}},
			{Name: "Nanos", GoName: "Nanos", Number: 2, Wire: &Wire{Kind: schema.Int32, Source: &schema.Type{Kind: schema.Int32}}},
		}
	}
	record := &Record{Name: "Timestamp", GoName: "Timestamp", Role: Timestamp, Package: l.TimestampPackage}
	addFields(record)
	if record.Package == "" {
		record = l.record(Timestamp, nil, "Timestamp", addFields).Record // one for all types of time
	}
	return &Wire{Kind: schema.Struct, Source: t, Record: record}
}

// record is known before its fields are, which ends the recursion of a recursive type.
func (l *lowerer) record(role Role, t *schema.Type, name string, addFields func(*Record)) *Wire {
	key := recordKey{role, t}
	if t != nil {
		key.source = canonical(t)
	}
	if l.records[key] == nil {
		r := &Record{Name: l.names.claim(name), Role: role, Source: key.source}
		l.records[key], r.GoName = r, r.Name
		known, knownFields := l.wellKnown(role, key.source)
		if known != "" {
			r.GoName, r.Package = known, l.Unions.ValuePackage
		}
		addFields(r)
		for i, name := range knownFields {
			r.Fields[i].Name = name
		}
		l.finish(r)
	}
	return &Wire{Kind: schema.Struct, Source: t, Record: l.records[key]}
}

// finish settles the names of a record's fields, and adds it to the layout.
func (l *lowerer) finish(r *Record) {
	names := newNamer(l.FieldWords, "Field")
	if r.Role == Union {
		names.claim(UnionField)
	}
	for _, f := range r.Fields {
		f.Name = names.claim(f.Name)
		f.GoName = f.Name
	}
	if r.Package != "" {
		l.layout.Borrowed = append(l.layout.Borrowed, r)
	} else {
		l.layout.Records = append(l.layout.Records, r)
	}
}
