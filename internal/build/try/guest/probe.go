package guest

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
)

// mostProbes bounds the work on objects whose keys are ids, since each probe decodes again.
const mostProbes = 2000

// A probe is a key, by its path within a type that is decoded by code that we cannot see into.
type probe struct {
	owner reflect.Type
	path  string
}

// A prober finds the keys that a function drops. No rule says which
// it reads, so each key is changed, to see if that matters.
type prober struct {
	*auditor
	owner     reflect.Type
	unmarshal func([]byte, any) error
	root      *node
}

// visit probes the keys within n, which is at path in the record and at within in the owner.
func (p prober) visit(n *node, path place, within string) {
	for i, child := range n.children {
		if n.token == json.Delim('[') {
			p.visit(child, path.index(i), within+"[]")
			continue
		}
		key := probe{p.owner, within + "." + child.key}
		ignored, probed := p.probed[key]
		if !probed && len(p.probed) < mostProbes {
			ignored = p.ignores(child)
			p.probed[key] = ignored
		}
		// A key that one record ignores may count in another, as in a union.
		if ignored && !p.seen[path.field(child.key).pattern] && (!probed || p.ignores(child)) {
			p.unknown(p.owner, child, path)
		} else if !ignored {
			p.visit(child, path.field(child.key), key.path)
		}
	}
}

// otherValues has each kind of JSON, since a forgiving method may pass over all kinds but one.
var otherValues = []string{`"other"`, `"7"`, `7`, `8`, `true`, `false`, `null`, `[7]`, `["other"]`, `{"other":7}`}

// ignores reports whether the owner decodes the same with any other value in the place of part, and without its key.
// It compares every field, even those that no row carries: a method may keep its input in one.
func (p prober) ignores(part *node) bool {
	record, original := p.root.record, p.decoded(p.root.text())
	sameWith := func(start, end int, text string) bool {
		return reflect.DeepEqual(original, p.decoded(slices.Concat(record[p.root.start:start], []byte(text), record[end:p.root.end])))
	}
	for _, other := range otherValues {
		if original == nil || !sameWith(part.start, part.end, other) {
			return false
		}
	}
	// A set keeps its keys and ignores their values.
	endOfKey := bytes.LastIndexByte(record[:part.start], '"')
	return sameWith(endOfKey, endOfKey, "Other")
}

// decoded returns what text decodes to, or nil if it does not.
func (p prober) decoded(text []byte) any {
	defer func() { _ = recover() }() // the method never asked for this text
	v := reflect.New(p.owner).Interface()
	if p.unmarshal(text, v) != nil {
		return nil
	}
	return v
}
