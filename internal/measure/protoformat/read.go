package protoformat

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/serbench/serbench/internal/measure/tree"
)

// read returns what the official library makes of data, which it may refuse.
func (s schema) read(data []byte) (tree.Node, error) {
	m := dynamicpb.NewMessage(s.root)
	if err := proto.Unmarshal(data, m); err != nil {
		return tree.Node{}, fmt.Errorf("%s: %w", authority, err)
	}
	return messageNode(m), nil
}

func name(text string) tree.Node { return tree.Node{Kind: tree.String, Text: text} }

// messageNode has the fields that are present, and those that the schema lacks.
func messageNode(m protoreflect.Message) tree.Node {
	node := tree.Node{Kind: tree.Struct}
	for field := range fieldsOf(m.Descriptor()) {
		if m.Has(field) {
			node.Add(name(string(field.Name())), fieldNode(field, m.Get(field)))
		}
	}
	for raw := range rawFields(m.GetUnknown()) {
		node.Add(name(fmt.Sprint("unknown field ", raw.number)), tree.Node{Kind: tree.Bytes, Text: string(raw.value)})
	}
	return node
}

func fieldNode(field protoreflect.FieldDescriptor, value protoreflect.Value) tree.Node {
	switch {
	case field.IsList():
		node := tree.Node{Kind: tree.List}
		for i := range value.List().Len() {
			node.Items = append(node.Items, valueNode(value.List().Get(i)))
		}
		return node
	case field.IsMap():
		var keys []protoreflect.MapKey
		for key := range value.Map().Range {
			keys = append(keys, key)
		}
		slices.SortFunc(keys, func(a, b protoreflect.MapKey) int { return strings.Compare(a.String(), b.String()) })
		node := tree.Node{Kind: tree.Map}
		for _, key := range keys {
			node.Add(valueNode(key.Value()), valueNode(value.Map().Get(key)))
		}
		return node
	}
	return valueNode(value)
}

func valueNode(value protoreflect.Value) tree.Node {
	switch held := value.Interface().(type) {
	case protoreflect.Message:
		return messageNode(held)
	case string:
		return tree.Node{Kind: tree.String, Text: held}
	case []byte:
		return tree.Node{Kind: tree.Bytes, Text: string(held)}
	case bool:
		return tree.Node{Kind: tree.Bool, Text: value.String()}
	case float32, float64:
		return tree.Node{Kind: tree.Float, Text: tree.FloatText(value.Float())}
	}
	return tree.Node{Kind: tree.Integer, Text: value.String()}
}

// A rawField is one field as it lies on the wire.
type rawField struct {
	number   protowire.Number
	wireType protowire.Type
	size     int    // with its tag
	value    []byte // without its length, or the end of its group
}

// rawFields yields the fields of a message, up to the first that is malformed.
func rawFields(data []byte) iter.Seq[rawField] {
	return func(yield func(rawField) bool) {
		for len(data) > 0 {
			number, wireType, size := protowire.ConsumeField(data)
			if size < 0 {
				return
			}
			_, _, tag := protowire.ConsumeTag(data)
			value := data[tag:size]
			switch wireType {
			case protowire.BytesType:
				value, _ = protowire.ConsumeBytes(value)
			case protowire.StartGroupType:
				value, _ = protowire.ConsumeGroup(number, value)
			}
			if !yield(rawField{number, wireType, size, value}) {
				return
			}
			data = data[size:]
		}
	}
}
