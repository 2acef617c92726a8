package protoformat

import (
	"iter"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"
)

func fieldsOf(md protoreflect.MessageDescriptor) iter.Seq[field] {
	return func(yield func(field) bool) {
		for i := range md.Fields().Len() {
			if !yield(md.Fields().Get(i)) {
				return
			}
		}
	}
}

// freeNumber returns the least number that no field of the message has.
func freeNumber(md protoreflect.MessageDescriptor) protowire.Number {
	number := protowire.Number(1)
	for md.Fields().ByNumber(number) != nil {
		number++
	}
	return number
}

func varint(number protowire.Number, value uint64) []byte {
	return protowire.AppendVarint(protowire.AppendTag(nil, number, protowire.VarintType), value)
}

func delimited(number protowire.Number, content []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), content)
}

func group(number protowire.Number, content []byte) []byte {
	return protowire.AppendGroup(protowire.AppendTag(nil, number, protowire.StartGroupType), number, content)
}

func nothing(field) []byte { return nil }

// zero returns a field that holds one zero value.
func zero(f field) []byte { return zeroWithin(f, nil) }

func zeroWithin(f field, outer []protoreflect.MessageDescriptor) []byte {
	switch f.Kind() {
	case protoreflect.MessageKind:
		return delimited(f.Number(), least(f.Message(), outer...))
	case protoreflect.GroupKind:
		return group(f.Number(), least(f.Message(), outer...))
	case protoreflect.StringKind, protoreflect.BytesKind:
		return delimited(f.Number(), nil)
	case protoreflect.FloatKind, protoreflect.Fixed32Kind, protoreflect.Sfixed32Kind:
		return protowire.AppendFixed32(protowire.AppendTag(nil, f.Number(), protowire.Fixed32Type), 0)
	case protoreflect.DoubleKind, protoreflect.Fixed64Kind, protoreflect.Sfixed64Kind:
		return protowire.AppendFixed64(protowire.AppendTag(nil, f.Number(), protowire.Fixed64Type), 0)
	}
	return varint(f.Number(), 0)
}

// least returns a message with its required fields alone. One that requires itself is cut off.
func least(md protoreflect.MessageDescriptor, outer ...protoreflect.MessageDescriptor) (data []byte) {
	for f := range fieldsOf(md) {
		if f.Cardinality() == protoreflect.Required && !slices.Contains(outer, md) {
			data = append(data, zeroWithin(f, append(outer, md))...)
		}
	}
	return data
}
