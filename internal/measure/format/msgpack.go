package format

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/serbench/serbench/internal/measure/tree"
)

// readMessagePack gives a scalar all of its bytes as its Form, and a collection its header.
func readMessagePack(message []byte) (tree.Node, error) { return whole(message, messagePackValue) }

func messagePackValue(c *cursor) (n tree.Node) {
	start := c.at
	b := c.bigEndian(1)
	collection := func(kind tree.Kind, count uint64) tree.Node {
		n := tree.Node{Kind: kind, Form: c.since(start)}
		c.collect(&n, count, messagePackValue, messagePackValue)
		return n
	}
	switch {
	case b <= 0x7f || b >= 0xe0:
		n = signed(int64(int8(b)))
	case b <= 0x8f:
		return collection(tree.Map, b&0x0f)
	case b <= 0x9f:
		return collection(tree.List, b&0x0f)
	case b <= 0xbf:
		n = leaf(tree.String, c.take(b&0x1f))
	case b == 0xc0:
		n.Kind = tree.Null
	case b == 0xc1:
		c.fail("it has the byte 0xc1, which is never used")
	case b <= 0xc3:
		n = boolean(b == 0xc3)
	case b <= 0xc6:
		n = leaf(tree.Bytes, c.take(c.bigEndian(1<<(b-0xc4))))
	case b <= 0xc9:
		n = messagePackExtension(c, c.bigEndian(1<<(b-0xc7)))
	case b == 0xca:
		n = single(c.bigEndian(4))
	case b == 0xcb:
		n = double(c.bigEndian(8))
	case b <= 0xcf:
		n = unsigned(c.bigEndian(1 << (b - 0xcc)))
	case b <= 0xd3:
		width := uint64(1) << (b - 0xd0)
		spare := 64 - 8*width
		n = signed(int64(c.bigEndian(width)<<spare) >> spare)
	case b <= 0xd8:
		n = messagePackExtension(c, 1<<(b-0xd4))
	case b <= 0xdb:
		n = leaf(tree.String, c.take(c.bigEndian(1<<(b-0xd9))))
	case b <= 0xdd:
		return collection(tree.List, c.bigEndian(2<<(b-0xdc)))
	default:
		return collection(tree.Map, c.bigEndian(2<<(b-0xde)))
	}
	n.Form = c.since(start)
	return n
}

// messagePackExtension knows the one that the specification defines: a time, in three sizes.
func messagePackExtension(c *cursor, length uint64) tree.Node {
	kind := int8(c.bigEndian(1))
	var seconds, nanoseconds uint64
	switch {
	case kind == -1 && length == 4:
		seconds = c.bigEndian(4)
	case kind == -1 && length == 8:
		both := c.bigEndian(8)
		seconds, nanoseconds = both&(1<<34-1), both>>34
	case kind == -1 && length == 12:
		nanoseconds = c.bigEndian(4)
		seconds = c.bigEndian(8)
	default:
		return tagged(fmt.Sprint("extension ", kind), leaf(tree.Bytes, c.take(length)))
	}
	return leaf(tree.Time, time.Unix(int64(seconds), int64(nanoseconds)).UTC().Format(time.RFC3339Nano))
}

// messagePackHeader takes the short form where the count fits in its bits, and else that of 32 bits.
func messagePackHeader(short byte, bits int, long byte, count int) string {
	if count < 1<<bits {
		return string([]byte{short | byte(count)})
	}
	return string(binary.BigEndian.AppendUint32([]byte{long}, uint32(count)))
}

// interleaved puts each key before its item, as MessagePack and CBOR do.
func interleaved(keys []tree.Node, items []string) string {
	for i, key := range keys {
		items[i] = key.Form + items[i]
	}
	return strings.Join(items, "")
}

func withPrefix(prefix byte, n uint64) string {
	return string(binary.BigEndian.AppendUint64([]byte{prefix}, n))
}

var messagePackSyntax = syntax{
	collection: func(kind tree.Kind, keys []tree.Node, items []string) string {
		if kind == tree.List {
			return messagePackHeader(0x90, 4, 0xdd, len(items)) + interleaved(nil, items)
		}
		return messagePackHeader(0x80, 4, 0xdf, len(items)) + interleaved(keys, items)
	},
	text: func(text string) string { return messagePackHeader(0xa0, 5, 0xdb, len(text)) + text },
	integer: func(n int64) string {
		if -32 <= n && n < 128 {
			return string([]byte{byte(n)})
		}
		return withPrefix(0xd3, uint64(n))
	},
	float: func(f float64) string { return withPrefix(0xcb, math.Float64bits(f)) },
	null:  "\xc0",
	literals: []literal{
		{"a number out of range", isInteger, withPrefix(0xcf, 1<<63)},
		{"bytes for a string", isString, "\xc4\x02ab"},
	},
	trailers: []string{"\xc0"},
}
