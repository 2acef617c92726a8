package infer

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A path names a place as jq would: .items[].price. The root is nil.
type path struct {
	parent *path
	name   string
	isKey  bool
}

func (p *path) key(key string) *path { return &path{p, key, true} }

func (p *path) elements() *path { return &path{parent: p} }

var plainKey = regexp.MustCompile(`^[A-Za-z_]\w{0,59}$`)

func (p *path) String() string {
	switch {
	case p == nil:
		return "."
	case !p.isKey:
		return p.parent.String() + "[]"
	case plainKey.MatchString(p.name):
		return strings.TrimSuffix(p.parent.String(), ".") + "." + p.name
	}
	return fmt.Sprintf("%s.%.60q", strings.TrimSuffix(p.parent.String(), "."), p.name)
}

// A caveat is a way in which the type departs from the sample's own form.
type caveat int

const (
	mixedKinds caveat = iota
	wideNumbers
	endlessMaps
	nullAndAbsent
	renamedKeys
)

const asText = ", so every serializer carries them as JSON text in a string"

var caveats = map[caveat]string{
	mixedKinds:    "the values at %s differ in kind" + asText,
	wideNumbers:   "no int64, uint64 or float64 holds all the numbers at %s exactly" + asText,
	endlessMaps:   "the values at %s are maps of themselves" + asText,
	nullAndAbsent: "the values at %s are sometimes null and sometimes absent; a pointer more keeps the difference, and a serializer that drops it is lossy",
	renamedKeys:   "a json tag cannot spell the key of %s, so serializers write the Go field's name instead",
}

// notes hold the places to which each caveat applies.
type notes map[caveat][]*path

func (n notes) note(c caveat, at *path) { n[c] = append(n[c], at) }

func (n notes) worded() []string {
	const named = 20
	var warnings []string
	for _, c := range slices.Sorted(maps.Keys(n)) {
		var places []string
		for _, at := range n[c][:min(len(n[c]), named)] {
			places = append(places, at.String())
		}
		list := strings.Join(places, ", ")
		if list == "." {
			list = "the top level"
		}
		if more := len(n[c]) - named; more > 0 {
			list += fmt.Sprintf(" and %d more (see --show-type)", more)
		}
		warnings = append(warnings, fmt.Sprintf(caveats[c], list))
	}
	return warnings
}
