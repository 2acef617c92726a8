// Package tree holds data in a form that needs no Go type, so that one process
// can compare what two others have read.
//
// [Pack] makes such a form of a Go value, in which a struct's fields go by their
// Go names. Package format makes one of a message's bytes. [Diff] compares two.
package tree

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

// A Kind is a class of nodes. Two nodes of different kinds are never the same.
type Kind byte

// The kinds of node.
const (
	Absent Kind = iota // the side of a [Difference] that lacks the key
	Null               // also a nil pointer, interface, slice or map
	Bool
	Number // of a format that has one kind of number
	Integer
	Float
	String
	Bytes
	Time
	List
	Map
	Struct // a map whose keys are no data: Go field names, or field numbers
	Tagged // one item, whose meaning Text gives: the Go type in an interface, or a format's tag
)

// A Node is a value. A pointer that is not nil is the node of its target.
type Node struct {
	Kind Kind

	// Text is a scalar's value, in one form for each value: decimal digits,
	// the bytes themselves, or a time in RFC 3339.
	Text string

	// Form is how a message spelled the node, where its format has several ways. It is no part of the value.
	Form string

	Keys  []Node // of a Map or a Struct: one for each item, and perhaps repeated
	Items []Node
}

// Add appends an entry to a Map or a Struct.
func (n *Node) Add(key, item Node) {
	n.Keys, n.Items = append(n.Keys, key), append(n.Items, item)
}

// Field returns the item with a key of that text, or an Absent node.
func (n Node) Field(name string) Node {
	for i, key := range n.Keys {
		if key.Text == name {
			return n.Items[i]
		}
	}
	return Node{}
}

var nouns = map[Kind]string{
	Absent: "nothing", Null: "null", Bool: "a bool", Number: "a number", Integer: "an integer", Float: "a float",
	String: "a string", Bytes: "bytes", Time: "a time", List: "a list", Map: "a map", Struct: "a struct",
}

// Noun says what n is, and holds nothing of its value.
func (n Node) Noun() string {
	if n.Kind == Tagged {
		return n.Items[0].Noun() + " (" + n.Text + ")"
	}
	return nouns[n.Kind]
}

// String shows the value, cut short if it is long.
func (n Node) String() string { return schema.Excerpt(n.whole()) }

// shownItems bounds the work of showing a large collection.
const shownItems = 8

func (n Node) whole() string {
	switch n.Kind {
	case Absent, Null:
		return n.Noun()
	case Number:
		return cmp.Or(n.Form, n.Text) // 1.20, as the message has it
	case String:
		return strconv.Quote(n.Text)
	case Bytes:
		if n.Text == "" {
			return "empty bytes"
		}
		return fmt.Sprintf("%#x", n.Text)
	case Tagged:
		return n.Items[0].String() + " (" + n.Text + ")"
	case List:
		return "[" + n.items() + "]"
	case Map, Struct:
		return "{" + n.items() + "}"
	}
	return n.Text
}

func (n Node) items() string {
	var shown []string
	for i, item := range n.Items[:min(shownItems, len(n.Items))] {
		switch n.Kind {
		case Map:
			shown = append(shown, n.Keys[i].String()+": "+item.String())
		case Struct:
			shown = append(shown, n.Keys[i].Text+": "+item.String())
		default:
			shown = append(shown, item.String())
		}
	}
	if len(n.Items) > shownItems {
		shown = append(shown, "...")
	}
	return strings.Join(shown, ", ")
}

// ShowBoth shows two values, each cut around the place where they first differ.
func ShowBoth(a, b Node) (string, string) { return schema.Excerpts(a.whole(), b.whole()) }
