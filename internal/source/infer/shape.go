package infer

import (
	"math/bits"
	"slices"
)

// traits say what was seen at a place, at least once.
type traits uint16

const (
	isNull traits = 1 << iota
	isBool
	isNumber
	isString
	isList
	isObject

	isZero     // false, 0, "", [] or {}, which omitempty would drop
	isNegative // an integer
	isUnsigned // an integer that only a uint64 holds
	notInteger // a number that neither an int64 nor a uint64 holds
	notFloat   // a number that a float64 does not hold
	notTime    // a string that a time.Time does not hold

	kinds = isBool | isNumber | isString | isList | isObject
)

func (t traits) has(all traits) bool { return t&all == all }

func (t traits) mixed() bool { return bits.OnesCount16(uint16(t&kinds)) > 1 }

func (t traits) integral() bool { return !t.has(notInteger) && !t.has(isNegative|isUnsigned) }

// needsText reports whether no Go type holds all the values.
func (t traits) needsText() bool { return t.mixed() || t.has(notFloat) && !t.integral() }

// A place is where values stand: the root, a field, or the elements of a list or a map.
type place struct {
	traits
	count  int
	elem   *place  // of its lists
	object *object // read it through find
}

// inner returns the objects at p, however deep in lists, unless they are carried as text.
func (p *place) inner() *object {
	for ; p != nil && !p.mixed(); p = p.elem {
		if p.object != nil {
			return p.object.find()
		}
	}
	return nil
}

// An object sums up the JSON objects that are to share a Go type.
type object struct {
	count     int
	members   []*member          // in the order first seen; none if it is a map
	index     map[string]*member // only where there are many
	values    *place             // set if it is a map
	recursive bool
	merged    *object // the object that took it in
}

type member struct {
	key string
	place
}

func (o *object) find() *object {
	for o.merged != nil {
		if o.merged.merged != nil {
			o.merged = o.merged.merged
		}
		o = o.merged
	}
	return o
}

func (o *object) member(key string) *member {
	if o.index != nil {
		return o.index[key]
	}
	if i := slices.IndexFunc(o.members, func(m *member) bool { return m.key == key }); i >= 0 {
		return o.members[i]
	}
	return nil
}

func (o *object) add(m *member) {
	const scanned = 8 // an index for every small object would triple the memory
	o.members = append(o.members, m)
	if o.index == nil && len(o.members) > scanned {
		o.index = map[string]*member{}
	}
	if o.index != nil {
		for _, m := range o.members[len(o.index):] {
			o.index[m.key] = m
		}
	}
}

// A merger joins observations. Objects wait in a queue, because an object
// may be merged with one inside it.
type merger struct{ queue [][2]*object }

func unify(into, from *object) {
	m := merger{[][2]*object{{into, from}}}
	m.drain()
}

func makeMap(o *object) {
	var m merger
	m.pool(o)
	m.drain()
}

func (m *merger) drain() {
	for i := 0; i < len(m.queue); i++ {
		if into, from := m.queue[i][0].find(), m.queue[i][1].find(); into != from {
			m.objects(into, from)
		}
	}
}

// pool turns o into a map.
func (m *merger) pool(o *object) {
	if o.values == nil {
		o.values = &place{}
	}
	for _, member := range o.members {
		m.places(o.values, &member.place)
	}
	o.members, o.index = nil, nil
}

func (m *merger) objects(into, from *object) {
	into.count += from.count
	into.recursive = into.recursive || from.recursive
	if into.values != nil || from.values != nil {
		m.pool(into)
		m.pool(from)
		m.places(into.values, from.values)
	}
	for _, member := range from.members {
		if same := into.member(member.key); same != nil {
			m.places(&same.place, &member.place)
		} else {
			into.add(member)
		}
	}
	*from = object{merged: into}
}

func (m *merger) places(into, from *place) {
	into.traits |= from.traits
	into.count += from.count
	if into.elem == nil {
		into.elem = from.elem
	} else if from.elem != nil {
		m.places(into.elem, from.elem)
	}
	if into.object == nil {
		into.object = from.object
	} else if from.object != nil {
		m.queue = append(m.queue, [2]*object{into.object, from.object})
	}
}
