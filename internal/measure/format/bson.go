package format

import (
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/serbench/serbench/internal/measure/tree"
)

// The types of element that have a node of their own.
const (
	bsonDouble   = 0x01
	bsonString   = 0x02
	bsonDocument = 0x03
	bsonArray    = 0x04
	bsonBinary   = 0x05
	bsonBool     = 0x08
	bsonTime     = 0x09
	bsonNull     = 0x0a
	bsonRegexp   = 0x0b
	bsonInt32    = 0x10
	bsonInt64    = 0x12
)

// bsonSizes has the other types of a fixed size: undefined, an object id, a timestamp, a decimal, and the least and greatest key.
var bsonSizes = map[uint64]uint64{0x06: 0, 0x07: 12, 0x11: 8, 0x13: 16, 0x7f: 0, 0xff: 0}

// readBSON gives a scalar its type and its bytes as its Form.
func readBSON(message []byte) (tree.Node, error) {
	return whole(message, func(c *cursor) tree.Node { return bsonElements(c, tree.Map) })
}

func bsonElements(c *cursor, kind tree.Kind) tree.Node {
	n := tree.Node{Kind: kind}
	start := c.at
	length := c.littleEndian(4)
	for c.err == nil && !c.skip(0) {
		elementType := c.littleEndian(1)
		key := leaf(tree.String, c.terminated())
		if kind == tree.Map {
			n.Keys = append(n.Keys, key)
		} else if key.Text != strconv.Itoa(len(n.Items)) {
			c.fail("an array's keys do not count from 0")
		}
		n.Items = append(n.Items, c.nested(func(c *cursor) tree.Node { return bsonValue(c, elementType) }))
	}
	if uint64(c.at-start) != length {
		c.fail("a document has another length than it says")
	}
	return n
}

// terminated takes text that a zero byte ends.
func (c *cursor) terminated() string {
	text, _, _ := strings.Cut(c.data[c.at:], "\x00")
	c.take(uint64(len(text)) + 1)
	return text
}

func bsonValue(c *cursor, elementType uint64) (n tree.Node) {
	start := c.at
	switch elementType {
	case bsonDocument:
		return bsonElements(c, tree.Map)
	case bsonArray:
		return bsonElements(c, tree.List)
	case bsonDouble:
		n = double(c.littleEndian(8))
	case bsonString:
		text, ended := strings.CutSuffix(c.take(c.littleEndian(4)), "\x00")
		if !ended {
			c.fail("a string has no end")
		}
		n = leaf(tree.String, text)
	case bsonBinary:
		length, subtype := c.littleEndian(4), c.littleEndian(1)
		n = leaf(tree.Bytes, c.take(length))
		if subtype != 0 {
			n = tagged(fmt.Sprint("subtype ", subtype), n)
		}
	case bsonBool:
		n = boolean(c.littleEndian(1) != 0)
	case bsonTime:
		n = leaf(tree.Time, time.UnixMilli(int64(c.littleEndian(8))).UTC().Format(time.RFC3339Nano))
	case bsonNull:
		n.Kind = tree.Null
	case bsonRegexp:
		n = tagged("regular expression", leaf(tree.String, c.terminated()+"/"+c.terminated()))
	case bsonInt32:
		n = signed(int64(int32(c.littleEndian(4))))
	case bsonInt64:
		n = signed(int64(c.littleEndian(8)))
	default:
		size, known := bsonSizes[elementType]
		if !known {
			c.fail("it has a type of element that is unknown or holds code")
		}
		n = tagged(fmt.Sprintf("type %#02x", elementType), leaf(tree.Bytes, c.take(size)))
	}
	n.Form = string([]byte{byte(elementType)}) + c.since(start)
	return n
}

func bsonLength(elementType byte, length int) string {
	return string(binary.LittleEndian.AppendUint32([]byte{elementType}, uint32(length)))
}

var bsonSyntax = syntax{
	collection: func(kind tree.Kind, keys []tree.Node, items []string) string {
		elementType := byte(bsonDocument)
		if kind == tree.List {
			elementType = bsonArray
		}
		var body strings.Builder
		for i, item := range items {
			key := strconv.Itoa(i)
			if kind == tree.Map {
				key = keys[i].Text
			}
			body.WriteString(item[:1] + key + "\x00" + item[1:])
		}
		return bsonLength(elementType, 4+body.Len()+1) + body.String() + "\x00"
	},
	rootSkip: 1,
	text:     func(text string) string { return bsonLength(bsonString, len(text)+1) + text + "\x00" },
	integer:  func(n int64) string { return string(binary.LittleEndian.AppendUint64([]byte{bsonInt64}, uint64(n))) },
	float: func(f float64) string {
		return string(binary.LittleEndian.AppendUint64([]byte{bsonDouble}, math.Float64bits(f)))
	},
	null:     "\x0a",
	literals: []literal{{"bytes for a string", isString, bsonLength(bsonBinary, 2) + "\x00ab"}},
	trailers: []string{"\x00"},
}
