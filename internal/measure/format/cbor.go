package format

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/big"

	"github.com/serbench/serbench/internal/measure/tree"
)

// The major types of CBOR.
const (
	cborUnsigned = iota
	cborNegative
	cborBytes
	cborText
	cborArray
	cborMap
	cborTag
	cborSimple
)

const (
	cborIndefinite = 31
	cborBreak      = 0xff
)

// readCBOR gives a collection its header as its Form, and all else the whole of its bytes.
func readCBOR(message []byte) (tree.Node, error) { return whole(message, cborValue) }

func cborValue(c *cursor) (n tree.Node) {
	start := c.at
	b := c.bigEndian(1)
	major, info := b>>5, b&0x1f
	argument := info
	switch {
	case 24 <= info && info <= 27:
		argument = c.bigEndian(1 << (info - 24))
	case info > 27 && (info != cborIndefinite || major < cborBytes || major > cborMap):
		c.fail("it has a head that CBOR does not allow")
	}
	switch major {
	case cborUnsigned:
		n = unsigned(argument)
	case cborNegative:
		n = leaf(tree.Integer, new(big.Int).Not(new(big.Int).SetUint64(argument)).String())
	case cborBytes:
		n = cborString(c, tree.Bytes, info, argument)
	case cborText:
		n = cborString(c, tree.String, info, argument)
	case cborArray:
		return cborCollection(c, tree.Node{Kind: tree.List, Form: c.since(start)}, info, argument)
	case cborMap:
		return cborCollection(c, tree.Node{Kind: tree.Map, Form: c.since(start)}, info, argument)
	case cborTag:
		n = tagged(fmt.Sprint("tag ", argument), c.nested(cborValue))
	case cborSimple:
		n = cborSimpleValue(info, argument)
	}
	n.Form = c.since(start)
	return n
}

func cborString(c *cursor, kind tree.Kind, info, length uint64) tree.Node {
	if info != cborIndefinite {
		return leaf(kind, c.take(length))
	}
	var text []byte
	for c.err == nil && !c.skip(cborBreak) {
		chunk := c.nested(cborValue)
		if chunk.Kind != kind {
			c.fail("a string has a chunk of another type")
		}
		text = append(text, chunk.Text...)
	}
	return leaf(kind, string(text))
}

func cborCollection(c *cursor, n tree.Node, info, count uint64) tree.Node {
	if info != cborIndefinite {
		c.collect(&n, count, cborValue, cborValue)
		return n
	}
	for c.err == nil && !c.skip(cborBreak) {
		c.collect(&n, 1, cborValue, cborValue)
	}
	return n
}

func cborSimpleValue(info, argument uint64) tree.Node {
	switch info {
	case 20, 21:
		return boolean(info == 21)
	case 22:
		return tree.Node{Kind: tree.Null}
	case 23:
		return tagged("undefined", tree.Node{Kind: tree.Null})
	case 25:
		return leaf(tree.Float, tree.FloatText(half(argument)))
	case 26:
		return single(argument)
	case 27:
		return double(argument)
	}
	return tagged("simple value", unsigned(argument))
}

// half returns the value of a 16-bit float: a sign, 5 bits of exponent and 10 of fraction.
func half(bits uint64) float64 {
	exponent, fraction := int(bits>>10&0x1f), float64(bits&0x3ff)
	var f float64
	switch {
	case exponent == 0:
		f = math.Ldexp(fraction, -24)
	case exponent < 0x1f:
		f = math.Ldexp(1024+fraction, exponent-25)
	case fraction == 0:
		f = math.Inf(1)
	default:
		f = math.NaN()
	}
	if bits>>15 == 1 {
		return -f
	}
	return f
}

func cborHead(major byte, argument uint64) string {
	switch {
	case argument < 24:
		return string([]byte{major<<5 | byte(argument)})
	case argument <= math.MaxUint32:
		return string(binary.BigEndian.AppendUint32([]byte{major<<5 | 26}, uint32(argument)))
	}
	return withPrefix(major<<5|27, argument)
}

var cborSyntax = syntax{
	collection: func(kind tree.Kind, keys []tree.Node, items []string) string {
		if kind == tree.List {
			return cborHead(cborArray, uint64(len(items))) + interleaved(nil, items)
		}
		return cborHead(cborMap, uint64(len(items))) + interleaved(keys, items)
	},
	text: func(text string) string { return cborHead(cborText, uint64(len(text))) + text },
	integer: func(n int64) string {
		if n < 0 {
			return cborHead(cborNegative, uint64(^n))
		}
		return cborHead(cborUnsigned, uint64(n))
	},
	float: func(f float64) string { return withPrefix(0xfb, math.Float64bits(f)) },
	null:  "\xf6",
	literals: []literal{
		{"a number out of range", isInteger, cborHead(cborUnsigned, 1<<63)},
		{"a number out of range", isInteger, cborHead(cborNegative, math.MaxUint64)},
		{"bytes for a string", isString, "\x42ab"},
		{"a string in chunks", isString, "\x7f\x61a\x61b\xff"},
		{"an unknown tag", isString, "\xd9\xfd\xe8\x62ab"},
		{"undefined for a value", isString, "\xf7"},
	},
	trailers: []string{"\xf6"},
}
