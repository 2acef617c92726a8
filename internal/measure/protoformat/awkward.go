package protoformat

import (
	"fmt"
	"math"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/serbench/serbench/internal/measure/format"
)

type field = protoreflect.FieldDescriptor

// A twist is one way to make a message awkward. It is tried on the nearest field that fits.
type twist struct {
	input format.Input // its Label has %s for the field
	fits  func(field) bool
	bytes func(field) []byte // they take the field's place
}

// The first twists are those that have hurt teams who changed library, so a row's note has them.
var twists = []twist{
	{format.Input{Label: "invalid UTF-8 in %s", Noted: true}, is(protoreflect.StringKind), func(f field) []byte {
		return delimited(f.Number(), []byte("a\xffb"))
	}},
	{hurtful("a zero that is present in %s"), func(f field) bool { return isOptional(f) && isNumber(f) }, zero},
	{hurtful("an empty string that is present in %s"), func(f field) bool { return isOptional(f) && f.Kind() == protoreflect.StringKind }, zero},
	{hurtful("empty bytes that are present in %s"), func(f field) bool { return isOptional(f) && f.Kind() == protoreflect.BytesKind }, zero},
	{hurtful("a zero as the chosen case %s"), func(f field) bool { return rival(f) != nil && isNumber(f) }, zero},
	{hurtful("a message with no %s"), func(f field) bool { return isOptional(f) && f.Message() == nil }, nothing},
	{hurtful("a message with no %s"), func(f field) bool { return isOptional(f) && f.Message() != nil }, nothing},
	{hurtful("an unknown enum number in %s"), is(protoreflect.EnumKind), func(f field) []byte {
		number := protoreflect.EnumNumber(99)
		for f.Enum().Values().ByNumber(number) != nil {
			number++
		}
		return varint(f.Number(), uint64(number))
	}},

	{format.Input{Label: "a message without the required %s"}, func(f field) bool { return f.Cardinality() == protoreflect.Required }, nothing},
	{format.Input{Label: "a negative int32 of five bytes in %s"}, is(protoreflect.Int32Kind), func(f field) []byte { return varint(f.Number(), math.MaxUint32) }},
	{format.Input{Label: "a negative zero in %s", Rewrite: true}, isPlainFloat, func(f field) []byte {
		data := zero(f)
		data[len(data)-1] = 0x80 // the sign
		return data
	}},
	{format.Input{Label: "a number too large for %s"}, is(protoreflect.Uint32Kind), func(f field) []byte { return varint(f.Number(), 1<<32+7) }},
	{format.Input{Label: "a 2 in the bool %s"}, is(protoreflect.BoolKind), func(f field) []byte { return varint(f.Number(), 2) }},
	{format.Input{Label: "the wrong wire type for %s"}, is(protoreflect.StringKind), func(f field) []byte { return varint(f.Number(), 1) }},
	{format.Input{Label: "numbers that are not packed in %s"}, field.IsPacked, zero},
	{format.Input{Label: "packed numbers in %s"}, func(f field) bool { return f.IsList() && isNumber(f) && !f.IsPacked() }, func(f field) []byte {
		return delimited(f.Number(), zero(f)[protowire.SizeTag(f.Number()):])
	}},
	{format.Input{Label: "an entry with no key and no value in %s"}, field.IsMap, zero},
	{format.Input{Label: "two cases of the oneof of %s"}, func(f field) bool { return rival(f) != nil }, func(f field) []byte {
		return slices.Concat(zero(rival(f)), zero(f))
	}},
}

// hurtful is an input for which it also counts what the row writes back.
func hurtful(label string) format.Input {
	return format.Input{Label: label, Rewrite: true, Noted: true}
}

func is(kind protoreflect.Kind) func(field) bool {
	return func(f field) bool { return f.Kind() == kind }
}

// isPlainFloat reports whether a float is left out when it is zero. Some libraries take -0 for that.
func isPlainFloat(f field) bool {
	return (f.Kind() == protoreflect.FloatKind || f.Kind() == protoreflect.DoubleKind) && !f.HasPresence() && !f.IsList()
}

func holdsMessage(f field) bool { return f.Kind() == protoreflect.MessageKind && !f.IsMap() }

func isWellKnown(md protoreflect.MessageDescriptor) bool {
	return md.ParentFile().Package() == "google.protobuf"
}

func isOptional(f field) bool {
	return f.HasPresence() && f.Cardinality() == protoreflect.Optional && rival(f) == nil
}

// rival returns another case of f's oneof, or nil.
func rival(f field) field {
	for other := range fieldsOf(f.ContainingMessage()) {
		if other != f && f.ContainingOneof() != nil && other.ContainingOneof() == f.ContainingOneof() {
			return other
		}
	}
	return nil
}

// awkward twists the first of the messages that the official library can read.
func (s schema) awkward(messages [][]byte) []format.Input {
	base := least(s.root)
	if i := slices.IndexFunc(messages, func(data []byte) bool { return proto.Unmarshal(data, dynamicpb.NewMessage(s.root)) == nil }); i >= 0 {
		base = messages[i]
	}
	var inputs []format.Input
	// add puts raw at the end of the message that the path leads to, in the place of any fields that are cleared.
	// The plain message has that path too, so that what a row adds to an empty message is not blamed on the twist.
	add := func(input format.Input, path []field, raw []byte, cleared ...field) {
		input.Plain, input.Bytes = s.edit(base, path, nil), s.edit(base, path, raw, cleared...)
		inputs = append(inputs, input)
	}
	free := freeNumber(s.root)
	add(hurtful("an unknown field"), nil, delimited(free, []byte("new")))
	// A library may have other code for the well-known types than it generates. One label tells only of the first loss.
	for _, wellKnown := range []bool{false, true} {
		if path := s.nearest(func(f field) bool { return holdsMessage(f) && isWellKnown(f.Message()) == wellKnown }); path != nil {
			add(hurtful("an unknown field"), path, delimited(freeNumber(path[len(path)-1].Message()), []byte("new")))
		}
	}
	if ranges := s.root.ExtensionRanges(); ranges.Len() > 0 {
		add(hurtful("an extension"), nil, delimited(ranges.Get(0)[0], []byte("new")))
	}
	for _, t := range twists {
		if path := s.nearest(t.fits); path != nil {
			last := path[len(path)-1]
			t.input.Label = fmt.Sprintf(t.input.Label, last.FullName())
			add(t.input, path[:len(path)-1], t.bytes(last), last)
		}
	}
	add(format.Input{Label: "an unknown group"}, nil, group(free, varint(1, 1)))
	add(format.Input{Label: "a last field that is cut short"}, nil, delimited(free, []byte("new"))[:protowire.SizeTag(free)+2])
	add(format.Input{Label: "a field with the number 0"}, nil, varint(0, 0))
	return inputs
}

// nearest returns the path to the field that fits and lies least deep, or nil. It does not lead through a map.
func (s schema) nearest(fits func(field) bool) []field {
	type place struct {
		message protoreflect.MessageDescriptor
		path    []field
	}
	seen := map[protoreflect.MessageDescriptor]bool{s.root: true, nil: true}
	for queue := []place{{message: s.root}}; len(queue) > 0; queue = queue[1:] {
		for f := range fieldsOf(queue[0].message) {
			path := append(slices.Clip(queue[0].path), f)
			if fits(f) {
				return path
			}
			if !f.IsMap() && !seen[f.Message()] {
				seen[f.Message()] = true
				queue = append(queue, place{f.Message(), path})
			}
		}
	}
	return nil
}

// edit returns base with a change to the message at the end of the path: some fields are cleared, and raw follows the rest.
func (s schema) edit(base []byte, path []field, raw []byte, cleared ...field) []byte {
	root := dynamicpb.NewMessage(s.root)
	merge(root, base)
	m := root.ProtoReflect()
	for _, f := range path {
		isNew := !m.Has(f)
		switch value := m.Mutable(f); {
		case !f.IsList():
			m = value.Message()
		case isNew:
			m = value.List().AppendMutable().Message()
		default:
			m = value.List().Get(0).Message()
		}
		if isNew {
			merge(m, least(m.Descriptor()))
		}
	}
	for _, f := range cleared {
		if oneof := f.ContainingOneof(); oneof != nil && m.WhichOneof(oneof) != nil {
			f = m.WhichOneof(oneof)
		}
		m.Clear(f)
	}
	m.SetUnknown(slices.Concat(m.GetUnknown(), raw)) // it is written as it is
	data, _ := proto.MarshalOptions{AllowPartial: true, Deterministic: true}.Marshal(root)
	return data
}

// merge takes bytes that are known to be sound.
func merge(m protoreflect.Message, data []byte) {
	_ = proto.UnmarshalOptions{AllowPartial: true, Merge: true}.Unmarshal(data, m.Interface())
}
