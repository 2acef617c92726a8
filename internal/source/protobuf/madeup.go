package protobuf

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/capture"
	"github.com/serbench/serbench/internal/source/fill"
)

// These follow package fill, so that a message is about as large as a made-up Go value.
const (
	mostValues  = 1000
	totalBudget = 100_000 // parts in all values together
	valueBudget = 1000    // parts after which a value gets only what it must have
	mostNested  = 3       // how often a message may lie within itself
	edgeShare   = 25      // one value in this many has its scalars at an edge

	mostRequired = 32 // ends a chain of required messages that leads back to itself
)

// MadeUp returns valid messages in which every field, every arm of a oneof and every value of an enum occurs.
func (s *Schema) MadeUp(seed uint64) (Values, error) {
	k := &maker{
		Rand: rand.New(rand.NewPCG(seed, 2)), scalars: fill.NewScalars(seed), skipped: s.gogo.custom,
		within: map[protoreflect.MessageDescriptor]int{}, occurred: map[protoreflect.Descriptor]bool{},
	}
	var messages []proto.Message
	for spent := 0; len(messages) < mostValues && spent < totalBudget; spent += k.parts {
		k.parts, k.edge = 0, nil
		if len(messages)%edgeShare == edgeShare-1 {
			k.edge = edges[len(messages)/edgeShare%len(edges)]
		}
		messages = append(messages, k.root(s.root, nil))
	}
	// Chance misses what is deep or one of many. Each such part gets a small message of its own.
	k.edge = nil
	for _, route := range s.routes() {
		for k.lacks(route[len(route)-1]) {
			k.parts = valueBudget
			messages = append(messages, k.root(s.root, route))
		}
	}

	values, packed := Values{Schema: s, MadeUp: true}, packedTypes{}
	for i, m := range messages {
		packed.note(m)
		data, err := proto.MarshalOptions{Deterministic: true}.Marshal(m)
		if err != nil {
			return values, fmt.Errorf("no valid %s could be made up: %w; give messages with --data", s.Message, err)
		}
		values.Messages = append(values.Messages, capture.Record{Name: results.Phrasef("made-up message %d", i+1), Data: data, Binary: true})
	}
	if len(k.skipped) > 0 {
		values.Warnings = []string{"could not fill " + strings.Join(k.skipped, ", ") + ", whose customtype has rules of its own; give real values with --data or --func"}
	}
	return values.with(packed)
}

// routes returns, for each field that can be filled, the shortest chain of fields from the root that ends in it.
func (s *Schema) routes() (routes [][]protoreflect.FieldDescriptor) {
	to := map[protoreflect.MessageDescriptor][]protoreflect.FieldDescriptor{s.root: nil}
	for queue := []protoreflect.MessageDescriptor{s.root}; len(queue) > 0; queue = queue[1:] {
		for _, fd := range fieldsOf(queue[0]) {
			if slices.Contains(s.gogo.custom, string(fd.FullName())) || wellKnownMakers[queue[0].FullName()] != nil {
				continue
			}
			route := append(slices.Clone(to[queue[0]]), fd)
			routes = append(routes, route)
			inner := element(fd).Message()
			if _, known := to[inner]; inner != nil && !known {
				to[inner] = route
				queue = append(queue, inner)
			}
		}
	}
	return routes
}

type maker struct {
	*rand.Rand
	scalars  fill.Scalars
	skipped  []string
	occurred map[protoreflect.Descriptor]bool // fields, and values of enums

	// Of the current value:
	parts  int
	depth  int // lists and maps around the current part
	within map[protoreflect.MessageDescriptor]int
	edge   edge // nil for an ordinary value
}

// lacks reports whether a field, or any value of its enum, has yet to occur.
func (k *maker) lacks(fd protoreflect.FieldDescriptor) bool {
	enum := element(fd).Enum()
	return !k.occurred[fd] || enum != nil && k.missing(enum) != nil
}

func (k *maker) root(md protoreflect.MessageDescriptor, route []protoreflect.FieldDescriptor) proto.Message {
	m := dynamicpb.NewMessage(md)
	k.message(m, route)
	return m
}

// message fills m, and sets each field along the route whatever else it leaves out.
func (k *maker) message(m protoreflect.Message, route []protoreflect.FieldDescriptor) {
	md := m.Descriptor()
	if special := wellKnownMakers[md.FullName()]; special != nil {
		for fd, value := range special(k.Rand).ProtoReflect().Range {
			copyField(m, md.Fields().ByNumber(fd.Number()), value)
		}
		return
	}
	k.within[md]++
	defer func() { k.within[md]-- }()
	if len(route) > 0 {
		k.field(m, route[0], route[1:])
	}
	// In random order, so that any arm may come first, and the budget does not always run out on the same fields.
	fields := fieldsOf(md)
	for _, i := range k.Perm(len(fields)) {
		if fd := fields[i]; !m.Has(fd) && (len(route) == 0 || fd != route[0]) && k.wants(m, fd) {
			k.field(m, fd, nil)
		}
	}
}

func (k *maker) wants(m protoreflect.Message, fd protoreflect.FieldDescriptor) bool {
	inner, oneof := element(fd).Message(), fd.ContainingOneof()
	switch {
	case fd.Cardinality() == protoreflect.Required:
		return k.within[inner] < mostRequired
	case oneof != nil && m.WhichOneof(oneof) != nil, slices.Contains(k.skipped, string(fd.FullName())):
		return false
	case m.Descriptor().FullName() == "google.protobuf.Value" && inner == nil:
		return true // it is invalid without an arm
	case inner == nil && fd.Cardinality() != protoreflect.Repeated && !fd.HasPresence():
		return true
	}
	return k.parts < valueBudget && k.within[inner] < mostNested && k.IntN(5) > 0
}

func (k *maker) field(m protoreflect.Message, fd protoreflect.FieldDescriptor, route []protoreflect.FieldDescriptor) {
	k.occurred[fd] = true
	if fd.Cardinality() != protoreflect.Repeated {
		m.Set(fd, k.value(fd, fd.Name(), m.NewField(fd), route))
		return
	}
	length := 1
	if k.parts < valueBudget {
		length += k.IntN(max(2, 5-2*k.depth))
	}
	k.depth++
	defer func() { k.depth-- }()
	for range length {
		if fd.IsList() {
			list := m.Mutable(fd).List()
			list.Append(k.value(fd, fd.Name(), list.NewElement(), route))
			continue
		}
		entries := m.Mutable(fd).Map()
		key := k.value(fd.MapKey(), "key", fd.MapKey().Default(), nil).MapKey()
		if !entries.Has(key) { // what has occurred must stay
			entries.Set(key, k.value(fd.MapValue(), fd.Name(), entries.NewValue(), route))
		}
	}
}

// value returns one value for a field. Zero is a new message to fill, or a scalar of the right type.
func (k *maker) value(fd protoreflect.FieldDescriptor, name protoreflect.Name, zero protoreflect.Value, route []protoreflect.FieldDescriptor) protoreflect.Value {
	k.parts++
	switch {
	case fd.Message() != nil:
		k.message(zero.Message(), route)
		return zero
	case fd.Enum() != nil:
		values := fd.Enum().Values()
		value := k.missing(fd.Enum())
		if value == nil {
			value = values.Get(k.IntN(values.Len()))
		}
		k.occurred[value] = true
		return protoreflect.ValueOfEnum(value.Number())
	case k.edge != nil:
		return protoreflect.ValueOf(k.edge(zero.Interface()))
	}
	return protoreflect.ValueOf(k.scalars.For(string(name), reflect.TypeOf(zero.Interface())))
}

// missing returns a value of the enum that has not occurred, or nil.
func (k *maker) missing(enum protoreflect.EnumDescriptor) protoreflect.EnumValueDescriptor {
	for i := range enum.Values().Len() {
		if value := enum.Values().Get(i); !k.occurred[value] {
			return value
		}
	}
	return nil
}
