package protoformat

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// A use is one thing that a message spends bytes on.
type use struct {
	what  string
	place protoreflect.FullName
}

// A tally has the bytes of each use. The length of a nested message counts as one byte, since it only follows from the rest.
type tally map[use]int

func (t tally) add(md protoreflect.MessageDescriptor, data []byte, sign int) {
	seen := map[protowire.Number]bool{}
	for raw := range rawFields(data) {
		field := md.Fields().ByNumber(raw.number)
		if field == nil {
			t[use{"fields that the schema lacks", md.FullName()}] += sign * raw.size
			continue
		}
		place := field.FullName()
		if md.IsMapEntry() {
			place = md.FullName()
		}
		tag, padding := protowire.SizeTag(raw.number), raw.size-raw.shortest()
		size := raw.size - padding
		t[use{"padded varints", place}] += sign * padding
		switch {
		case seen[raw.number] && field.Cardinality() != protoreflect.Repeated:
			t[use{"a field written more than once", place}] += sign * size
		case field.Message() != nil:
			t[use{"nested messages that are written out", place}] += sign * (tag + 1)
			t.add(field.Message(), raw.value, sign)
		case field.IsList() && isNumber(field):
			t[use{"values", place}] += sign * len(raw.value)
			t[use{"packing its numbers or not", place}] += sign * (size - len(raw.value))
		case raw.isZero() && field.Cardinality() != protoreflect.Repeated:
			t[use{"zero values that are written out", place}] += sign * size
		case raw.wireType == protowire.VarintType && raw.isNegative32(field):
			t[use{"negative numbers, which take ten bytes or five", place}] += sign * size
		default:
			t[use{"values", place}] += sign * size
		}
		seen[raw.number] = true
	}
}

func isNumber(field protoreflect.FieldDescriptor) bool {
	return field.Message() == nil && field.Kind() != protoreflect.StringKind && field.Kind() != protoreflect.BytesKind
}

// shortest returns the field's size with each of its varints as short as it can be.
func (r rawField) shortest() int {
	switch r.wireType {
	case protowire.VarintType:
		value, _ := protowire.ConsumeVarint(r.value)
		return protowire.SizeTag(r.number) + protowire.SizeVarint(value)
	case protowire.BytesType:
		return protowire.SizeTag(r.number) + protowire.SizeBytes(len(r.value))
	}
	return r.size
}

func (r rawField) isZero() bool {
	if r.wireType == protowire.BytesType {
		return len(r.value) == 0
	}
	return !slices.ContainsFunc(r.value, func(b byte) bool { return b != 0 })
}

func (r rawField) isNegative32(field protoreflect.FieldDescriptor) bool {
	value, _ := protowire.ConsumeVarint(r.value)
	return (field.Kind() == protoreflect.Int32Kind || field.Kind() == protoreflect.EnumKind) && int32(value) < 0
}

// whySize says on what the one set of messages spends more than the other, the largest cause first.
func (s schema) whySize(captured, written [][]byte) string {
	more := tally{} // in the captured ones
	for _, message := range captured {
		more.add(s.root, message, +1)
	}
	for _, message := range written {
		more.add(s.root, message, -1)
	}
	maps.DeleteFunc(more, func(_ use, size int) bool { return size == 0 })
	abs := func(u use) int { return max(more[u], -more[u]) }
	uses := slices.SortedFunc(maps.Keys(more), func(a, b use) int {
		return cmp.Or(abs(b)-abs(a), cmp.Compare(a.place, b.place), cmp.Compare(a.what, b.what))
	})
	var causes []string
	for len(uses) > 0 {
		first, total := uses[0], 0
		alike := func(u use) bool { return u.what == first.what && more[u] > 0 == (more[first] > 0) }
		places := 0
		for _, u := range uses {
			if alike(u) {
				total += abs(u)
				places++
			}
		}
		uses = slices.DeleteFunc(uses, alike)
		who, where := "the captured messages spend", string(first.place)
		if more[first] < 0 {
			who = "it spends"
		}
		if places > 1 {
			where += " and elsewhere"
		}
		causes = append(causes, fmt.Sprintf("%s %d B more in all on %s (%s)", who, total, first.what, where))
	}
	return strings.Join(causes, ", and ")
}
