package infer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// How many keys make a map, by what else speaks for one.
const (
	alikeKeys  = 8  // the values are objects that resemble each other
	sparseKeys = 12 // each object has its own few keys
	idKeys     = 20 // the keys are ids, whatever the values
	manyKeys   = 64 // the values are of one kind
)

var (
	// idLike matches numbers, dates, versions, hashes, paths, addresses and "user_1042".
	idLike = regexp.MustCompile(`^[-+]?\d|\d{3}|/|.@|^[[:xdigit:]-]{8,}$|^.{65}|(\d+\D+){3}`)

	// mapKey matches the keys under which well-known formats put names of the user's choice.
	mapKey = regexp.MustCompile(`^(.*[dD]ependencies(Meta)?|requires|labels|matchLabels|annotations|env|scripts|` +
		`definitions|\$defs|schemas|patternProperties)$`)
)

// looksLikeMap reports whether the keys of o, which stands under the given key, are data.
func looksLikeMap(o *object, under string) bool {
	keys := len(o.members)
	if keys == 0 || keys > maxKeys {
		return keys > 0
	}
	var seen traits
	var ids, present, commonest int
	places := make([]*place, keys)
	for i, m := range o.members {
		places[i], seen = &m.place, seen|m.traits
		present, commonest = present+m.count, max(commonest, m.count)
		if idLike.MatchString(m.key) {
			ids++
		}
	}
	mostlyIDs := 2*ids > keys
	if !uniform(places) {
		return mostlyIDs && keys >= idKeys
	}
	objects := seen.has(isObject)
	switch {
	case mostlyIDs, mapKey.MatchString(under), under == "properties" && objects:
		return true
	case slices.ContainsFunc(o.members, func(m *member) bool { return !fitsTag(m.key) }):
		return !objects || alike(places) // a map writes any key as it is
	case o.count > 1 && 10*present >= 9*keys*o.count:
		return false // the same keys every time
	case objects:
		return keys >= alikeKeys && alike(places) || keys >= manyKeys
	}
	return keys >= manyKeys || keys >= sparseKeys && 3*present < keys*o.count && commonest < o.count
}

// uniform reports whether one Go type other than text holds the values at all the places.
func uniform(places []*place) bool {
	var seen traits
	var elems []*place
	for _, p := range places {
		if seen |= p.traits; p.elem != nil {
			elems = append(elems, p.elem)
		}
	}
	return !seen.needsText() && (elems == nil || uniform(elems))
}

// alike reports whether a key of one of the objects at the places is, on average, in two fifths of them.
func alike(places []*place) bool {
	holders := map[string]int{}
	var objects, keys, shared int
	for _, p := range places {
		if o := p.inner(); o != nil && len(o.members) <= maxKeys {
			objects++
			for _, m := range o.members {
				shared += holders[m.key]
				holders[m.key]++
				keys++
			}
		}
	}
	return 5*2*shared >= 2*keys*(objects-1)
}

// fitsTag reports whether a json tag can spell the key.
func fitsTag(key string) bool {
	return key != "" && key != "-" && !strings.ContainsFunc(key, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("!#$%&()*+-./:;<=>?@[]^_{|}~ ", r)
	})
}
