package guest

import (
	"slices"
	"strconv"
	"strings"
)

// A place is a path within a record.
type place struct {
	full    string // for an error
	shared  string // without map keys, for a warning
	pattern string // without indexes either, so that all the elements of a list are one place
	steps   []any  // each a key or an index
}

func (p place) then(step any, full, shared, pattern string) place {
	return place{p.full + full, p.shared + shared, p.pattern + pattern, append(slices.Clip(p.steps), step)}
}

func (p place) field(key string) place { return p.then(key, "."+key, "."+key, "."+key) }
func (p place) key(key string) place   { return p.then(key, "."+key, "[key]", "[key]") }

func (p place) index(i int) place {
	step := "[" + strconv.Itoa(i) + "]"
	return p.then(i, step, step, "[]")
}

func describe(path string) string {
	if path == "" {
		return "the record"
	}
	return strings.TrimPrefix(path, ".")
}
