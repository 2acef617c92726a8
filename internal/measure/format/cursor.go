package format

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/serbench/serbench/internal/measure/tree"
)

// mostDepth is how deep a document may be, as in encoding/json.
const mostDepth = 10_000

// A cursor reads a binary message. After its first error it yields zeros, so that a reader need not check each step.
type cursor struct {
	data  string // nodes share its memory
	at    int
	depth int
	err   error
}

// whole reads a message that must hold one value and nothing more.
func whole(message []byte, value func(*cursor) tree.Node) (tree.Node, error) {
	c := cursor{data: string(message)}
	n := value(&c)
	if c.more() {
		c.fail("bytes follow the value")
	}
	return n, c.err
}

func (c *cursor) fail(why string) {
	if c.err == nil {
		c.err = errors.New(why)
	}
}

func (c *cursor) more() bool { return c.err == nil && c.at < len(c.data) }

func (c *cursor) take(count uint64) string {
	if count > uint64(len(c.data)-c.at) {
		c.fail("it ends too soon")
	}
	if c.err != nil {
		return ""
	}
	c.at += int(count)
	return c.data[c.at-int(count) : c.at]
}

// skip takes the next byte if it is b.
func (c *cursor) skip(b byte) bool {
	found := c.more() && c.data[c.at] == b
	if found {
		c.at++
	}
	return found
}

func (c *cursor) since(start int) string { return c.data[start:c.at] }

func (c *cursor) bigEndian(width uint64) (n uint64) {
	for _, b := range []byte(c.take(width)) {
		n = n<<8 | uint64(b)
	}
	return n
}

func (c *cursor) littleEndian(width uint64) (n uint64) {
	for i, b := range []byte(c.take(width)) {
		n |= uint64(b) << (8 * i)
	}
	return n
}

func (c *cursor) varint() (n uint64) {
	for shift := 0; shift < 64; shift += 7 {
		b := c.bigEndian(1)
		n |= (b & 0x7f) << shift
		if b < 0x80 {
			return n
		}
	}
	c.fail("a varint is too long")
	return 0
}

// nested reads a value within another.
func (c *cursor) nested(value func(*cursor) tree.Node) tree.Node {
	if c.depth == mostDepth {
		c.fail(fmt.Sprintf("it is nested more than %d deep", mostDepth))
	}
	if c.err != nil {
		return tree.Node{}
	}
	c.depth++
	n := value(c)
	c.depth--
	return n
}

// collect adds count items to a List, or count entries to a Map.
func (c *cursor) collect(n *tree.Node, count uint64, key, item func(*cursor) tree.Node) {
	const mostEmpty = 1 << 20 // an item can take no bytes, so the message's end would not stop a false count
	if count > uint64(len(c.data)-c.at)+mostEmpty {
		c.fail("a count is larger than the message")
	}
	for ; count > 0 && c.err == nil; count-- {
		if n.Kind == tree.Map {
			n.Keys = append(n.Keys, c.nested(key))
		}
		n.Items = append(n.Items, c.nested(item))
	}
}

func leaf(kind tree.Kind, text string) tree.Node { return tree.Node{Kind: kind, Text: text} }

func boolean(b bool) tree.Node    { return leaf(tree.Bool, strconv.FormatBool(b)) }
func signed(n int64) tree.Node    { return leaf(tree.Integer, strconv.FormatInt(n, 10)) }
func unsigned(n uint64) tree.Node { return leaf(tree.Integer, strconv.FormatUint(n, 10)) }
func double(bits uint64) tree.Node {
	return leaf(tree.Float, tree.FloatText(math.Float64frombits(bits)))
}

func single(bits uint64) tree.Node {
	return leaf(tree.Float, tree.FloatText(float64(math.Float32frombits(uint32(bits)))))
}

func tagged(tag string, item tree.Node) tree.Node {
	return tree.Node{Kind: tree.Tagged, Text: tag, Items: []tree.Node{item}}
}
