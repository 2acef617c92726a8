package schema

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
)

// A Change is how a decoded value differs from the original.
type Change struct {
	Wrong   string     // the first change of meaning, with its path and both values
	Summary string     // Wrong without values or map keys: "Users[key].Name: a string changed"
	Cause   codec.Loss // the kind of Wrong, if it is one that a row can explain
	Losses  []Loss     // changes of representation only: the first of each kind
}

// A Loss is a change of representation.
type Loss struct {
	Kind    codec.Loss
	Field   string // the path, with its map keys
	Path    string // the path without them
	Example string // both values, where the kind does not say it all
}

// String tells of the loss, with values and map keys.
func (l Loss) String() string {
	if l.Example != "" {
		return l.in(l.Field) + ": " + l.Example
	}
	return l.in(l.Field)
}

// Summary tells of the loss without them.
func (l Loss) Summary() string { return l.in(l.Path) }

func (l Loss) in(path string) string {
	if path == "" {
		return string(l.Kind)
	}
	return string(l.Kind) + " in " + path
}

// Add folds the change in another value into c.
func (c *Change) Add(other Change) {
	if c.Wrong == "" {
		c.Wrong, c.Summary, c.Cause = other.Wrong, other.Summary, other.Cause
	}
	for _, loss := range other.Losses {
		if !c.loses(loss.Kind) {
			c.Losses = append(c.Losses, loss)
		}
	}
}

func (c *Change) loses(kind codec.Loss) bool {
	return slices.ContainsFunc(c.Losses, func(l Loss) bool { return l.Kind == kind })
}

// A step is a field, a map key or an index. It becomes text only when reported.
type step struct {
	field string
	key   reflect.Value
	index int
}

// A comparer gathers a change as it walks two values.
type comparer struct {
	Change
	path       []step
	withinJSON bool // the nearest struct has its own JSON methods
}

func (c *comparer) where(withKeys bool) string {
	var path strings.Builder
	for _, s := range c.path {
		switch {
		case s.field != "":
			path.WriteString("." + s.field)
		case !s.key.IsValid():
			fmt.Fprintf(&path, "[%d]", s.index)
		case withKeys:
			path.WriteString("[" + show(s.key) + "]")
		default:
			path.WriteString("[key]")
		}
	}
	return strings.TrimPrefix(path.String(), ".")
}

// at puts the current path before words.
func (c *comparer) at(withKeys bool, words string) string {
	return strings.TrimPrefix(c.where(withKeys)+": "+words, ": ")
}

func (c *comparer) wrong(summary, want, got string) {
	c.Wrong, c.Summary = c.at(true, "want "+want+", got "+got), c.at(false, summary)
}

func (c *comparer) missing(key reflect.Value) {
	c.wrong("a key is missing", "the key "+show(key), "no such key")
}

func (c *comparer) require(same bool, want, got reflect.Value) {
	if !same {
		wantText, gotText := showBoth(want, got)
		c.wrong(noun(want)+" changed", wantText, gotText)
	}
}

func (c *comparer) lossy(kind codec.Loss) { c.lossyAs(kind, "") }

func (c *comparer) lossyAs(kind codec.Loss, example string) {
	if !c.loses(kind) {
		c.Losses = append(c.Losses, Loss{Kind: kind, Field: c.where(true), Path: c.where(false), Example: example})
	}
}
