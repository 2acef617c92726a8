package format

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/source/schema"
)

// Avro and XDR put no names or types in a message, so every reader needs the
// layout. These two take it from the type's model, as a schema would state it.

type valueReader = func(*cursor) tree.Node

func record(c *cursor, fields []*schema.Field, of func(*schema.Type) valueReader) tree.Node {
	n := tree.Node{Kind: tree.Struct}
	for _, f := range fields {
		n.Add(leaf(tree.String, f.Name), c.nested(of(f.Type)))
	}
	return n
}

func collectionOf(t *schema.Type) tree.Node {
	if t.Kind == schema.Map {
		return tree.Node{Kind: tree.Map}
	}
	return tree.Node{Kind: tree.List}
}

// jsonLike is an "any" with no declared types, whose cases are in the order of serbench's schemas.
var jsonLike, _ = schema.Of(reflect.TypeFor[any](),
	reflect.TypeFor[float64](), reflect.TypeFor[string](), reflect.TypeFor[bool](),
	reflect.TypeFor[map[string]any](), reflect.TypeFor[[]any]())

func avroReader(model *schema.Type) func([]byte) (tree.Node, error) {
	return func(message []byte) (tree.Node, error) { return whole(message, avroValue(model)) }
}

func (c *cursor) zigzag() int64 {
	n := c.varint()
	return int64(n>>1) ^ -int64(n&1)
}

func avroValue(t *schema.Type) valueReader {
	return func(c *cursor) tree.Node {
		switch t.Kind {
		case schema.Bool:
			return boolean(c.littleEndian(1) != 0)
		case schema.Float32:
			return single(c.littleEndian(4))
		case schema.Float64:
			return double(c.littleEndian(8))
		case schema.Uint, schema.Uint64, schema.Uintptr:
			return leaf(tree.Bytes, c.take(8))
		case schema.String:
			return leaf(tree.String, c.take(uint64(c.zigzag())))
		case schema.Bytes, schema.Opaque:
			return leaf(tree.Bytes, c.take(uint64(c.zigzag())))
		case schema.Struct:
			byNumber := func(a, b *schema.Field) int { return cmp.Compare(a.Number, b.Number) }
			return record(c, slices.SortedFunc(slices.Values(t.Fields), byNumber), avroValue)
		case schema.Pointer:
			return avroUnion(c, []*schema.Type{t})
		case schema.Interface:
			if len(t.Cases) == 0 {
				return avroUnion(c, jsonLike.Cases)
			}
			return avroUnion(c, t.Cases)
		case schema.Array, schema.Slice, schema.Map:
			if t.IsByteArray() {
				return leaf(tree.Bytes, c.take(uint64(t.Len)))
			}
			return avroBlocks(c, t)
		}
		return signed(c.zigzag()) // a time too
	}
}

// avroUnion has null before the cases. A case that is a pointer is carried as its target.
func avroUnion(c *cursor, cases []*schema.Type) tree.Node {
	index := c.zigzag()
	if index < 0 || index > int64(len(cases)) {
		c.fail("a union has no such case")
	}
	if index == 0 || c.err != nil {
		return tree.Node{Kind: tree.Null}
	}
	held := cases[index-1]
	if held.Kind == schema.Pointer {
		held = held.Elem
	}
	if len(cases) == 1 {
		return c.nested(avroValue(held))
	}
	return tagged(held.Display, c.nested(avroValue(held)))
}

// avroBlocks has the blocks' headers for its Form. A negative count is followed by the block's size.
func avroBlocks(c *cursor, t *schema.Type) tree.Node {
	n := collectionOf(t)
	for {
		start := c.at
		count, size := c.zigzag(), int64(-1)
		if count < 0 {
			count, size = -count, c.zigzag()
		}
		n.Form += c.since(start)
		if count == 0 || c.err != nil {
			return n
		}
		start = c.at
		c.collect(&n, uint64(count), avroValue(t.Key), avroValue(t.Elem))
		if size >= 0 && size != int64(c.at-start) {
			c.fail("a block has another size than it says")
		}
	}
}

func xdrReader(model *schema.Type) func([]byte) (tree.Node, error) {
	return func(message []byte) (tree.Node, error) { return whole(message, xdrValue(model)) }
}

func (c *cursor) padded(length uint64) string {
	content := c.take(length)
	if c.bigEndian(-length%4) != 0 {
		c.fail("its padding is not zero")
	}
	return content
}

func xdrValue(t *schema.Type) valueReader {
	return func(c *cursor) tree.Node {
		switch t.Kind {
		case schema.Int64:
			return signed(int64(c.bigEndian(8)))
		case schema.Uint64:
			return unsigned(c.bigEndian(8))
		case schema.Float32:
			return single(c.bigEndian(4))
		case schema.Float64:
			return double(c.bigEndian(8))
		case schema.String, schema.Time:
			return leaf(tree.String, c.padded(c.bigEndian(4)))
		case schema.Bytes:
			return leaf(tree.Bytes, c.padded(c.bigEndian(4)))
		case schema.Struct:
			return record(c, t.Fields, xdrValue)
		case schema.Pointer:
			return c.nested(xdrValue(t.Elem))
		case schema.Array, schema.Slice, schema.Map:
			return xdrCollection(c, t)
		case schema.Interface, schema.Opaque, schema.Other:
			c.fail("the layout of a " + t.Display + " is not known")
		}
		if t.Kind.IsSigned() {
			return signed(int64(int32(c.bigEndian(4))))
		}
		return unsigned(c.bigEndian(4)) // a bool too
	}
}

func xdrCollection(c *cursor, t *schema.Type) tree.Node {
	if t.IsByteArray() {
		return leaf(tree.Bytes, c.padded(uint64(t.Len)))
	}
	n, count := collectionOf(t), uint64(t.Len)
	if t.Kind != schema.Array {
		count = c.bigEndian(4)
	}
	c.collect(&n, count, xdrValue(t.Key), xdrValue(t.Elem))
	return n
}
