package format

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/serbench/serbench/internal/measure/tree"
)

// readProtobuf has no schema, and reads as "protoc --decode_raw" does: fields go
// by number, and bytes that parse as a message are taken for one.
//
// It cannot tell a map's entries from a list of messages, so it sorts both. The
// order of a list is left to the check that each row reads the other's values.
func readProtobuf(message []byte) (tree.Node, error) { return whole(message, protobufMessage) }

func protobufMessage(c *cursor) tree.Node {
	const largestNumber = 1<<29 - 1
	values := map[uint64][]tree.Node{}
	n := tree.Node{Kind: tree.Struct}
	var numbers []uint64
	for c.more() {
		tag := c.varint()
		number := tag >> 3
		if number == 0 || number > largestNumber {
			c.fail("it has a field number out of range")
		}
		if values[number] == nil {
			numbers = append(numbers, number)
		}
		values[number] = append(values[number], protobufValue(c, tag&7))
	}
	for _, number := range numbers {
		item := values[number][0]
		if len(values[number]) > 1 {
			item = tree.Node{Kind: tree.List, Items: sortedEntries(values[number])}
		}
		n.Add(leaf(tree.String, "field "+strconv.FormatUint(number, 10)), item)
	}
	return n
}

func protobufValue(c *cursor, wireType uint64) (n tree.Node) {
	start := c.at
	switch wireType {
	case 0:
		n = unsigned(c.varint())
	case 1:
		n = tagged("fixed64", unsigned(c.littleEndian(8)))
	case 2:
		return protobufBytes(c.take(c.varint()), c.depth)
	case 5:
		n = tagged("fixed32", unsigned(c.littleEndian(4)))
	default:
		c.fail("it has a group, or an unknown wire type")
	}
	n.Form = c.since(start)
	return n
}

func protobufBytes(content string, depth int) tree.Node {
	inner := cursor{data: content, depth: depth}
	n := inner.nested(protobufMessage)
	if inner.err != nil || content == "" {
		return leaf(tree.Bytes, content)
	}
	return n
}

// sortedEntries orders messages that may be a map's entries by their keys.
func sortedEntries(items []tree.Node) []tree.Node {
	isEntry := func(n tree.Node) bool {
		isOther := func(key tree.Node) bool { return key.Text != "field 1" && key.Text != "field 2" }
		return n.Kind == tree.Struct && !slices.ContainsFunc(n.Keys, isOther) || n.Kind == tree.Bytes && n.Text == ""
	}
	if slices.ContainsFunc(items, func(n tree.Node) bool { return !isEntry(n) }) {
		return items
	}
	slices.SortStableFunc(items, func(a, b tree.Node) int {
		return cmp.Compare(a.Field("field 1").Identity(), b.Field("field 1").Identity())
	})
	return items
}

func protobufInputs(messages [][]byte) []Input {
	const unknownField = "\xf8\xff\xff\xff\x0f\x01" // the largest number, with a varint
	plain := typical(messages)
	if plain == nil {
		return nil
	}
	return append(framingInputs(messages),
		Input{Label: "an unknown field", Bytes: slices.Concat(plain, []byte(unknownField)), Plain: plain, Rewrite: true},
		Input{Label: "each field twice", Bytes: slices.Concat(plain, plain), Plain: plain},
	)
}
