package guest

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// mostUnknown bounds a list of keys that turn out to be ids.
const mostUnknown = 200

// An unknownKey is the first occurrence of a key that loading drops.
type unknownKey struct {
	owner reflect.Type
	key   string
	path  string // with the key
	where results.Phrase
}

// unknown notes a key of an object that its owner does not read, unless the value writes it again:
// a MarshalJSON method may add a constant or a computed key that no field holds.
func (a *auditor) unknown(owner reflect.Type, n *node, path place) {
	path = path.field(n.key)
	if a.seen[path.pattern] || sameJSON(a.rewritten().at(path.steps), n) {
		return
	}
	a.seen[path.pattern] = true
	a.dropped = append(a.dropped, unknownKey{owner, n.key, describe(path.full), a.where})
}

func sameJSON(a, b *node) bool {
	var x, y any
	return a != nil && json.Unmarshal(a.text(), &x) == nil && json.Unmarshal(b.text(), &y) == nil && reflect.DeepEqual(x, y)
}

// refusal names every unknown key, so that the user mends them all at once.
func refusal(keys []unknownKey) error {
	if k := keys[0]; len(keys) == 1 {
		return fmt.Errorf("%s: %s would drop the key %q, at %s; give it a field, take it out of the data, or allow that with --lenient", k.where.Full, k.owner, k.key, k.path)
	}
	return fmt.Errorf("loading would drop %d keys: %s; give each a field, take them out of the data, or allow that with --lenient", len(keys), listed(keys))
}

// tolerated is the warning of --lenient. Only the user sees the keys, since they may be values, such as ids.
func tolerated(keys []unknownKey) results.Phrase {
	var owners []string
	for _, k := range keys {
		if !slices.Contains(owners, k.owner.String()) {
			owners = append(owners, k.owner.String())
		}
	}
	count := fmt.Sprintf("%d unknown keys", len(keys))
	if len(keys) == 1 {
		count = "1 unknown key"
	}
	return results.Phrasef("the values lack %s of the data: %s", count, results.Private(listed(keys), "no field of "+strings.Join(owners, " or ")+" takes them"))
}

// listed groups the keys by the record in which each first occurs.
func listed(keys []unknownKey) string {
	var list strings.Builder
	for i, k := range keys[:min(len(keys), mostUnknown)] {
		switch {
		case i == 0:
			list.WriteString("in " + k.where.Full + ": ")
		case k.where != keys[i-1].where:
			list.WriteString("; in " + k.where.Full + ": ")
		default:
			list.WriteString(", ")
		}
		fmt.Fprintf(&list, "%q", k.key)
		if k.path != k.key {
			list.WriteString(" at " + k.path)
		}
	}
	if len(keys) > mostUnknown {
		fmt.Fprintf(&list, "; and %d more", len(keys)-mostUnknown)
	}
	return list.String()
}
