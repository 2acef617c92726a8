package change

import (
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// allow finds the old fields that --allow-drop names. A name that is left over from an earlier change does no harm.
func (j *judge) allow(names []string) {
	j.allowed = map[*schema.Field]bool{}
	for _, name := range names {
		path := strings.Split(strings.TrimPrefix(plain(name), "."), ".")
		if j.old.entersInterface(path) {
			j.allowedPaths = append(j.allowedPaths, plain(name))
			continue
		}
		switch found := j.old.find(path); len(found) {
		case 1:
			j.allowed[found[0].Field] = true
		case 0:
			j.add(Finding{Severity: Notice, Kind: Unused, Field: name, Text: results.Phrasef("--allow-drop names no field of the old type")})
		default:
			j.add(Finding{Severity: Notice, Kind: Unused, Field: name, Text: results.Phrasef("--allow-drop could mean several fields; give the whole path, as in Lines.Price")})
		}
	}
}

// entersInterface reports whether a path from the root goes on within an interface.
func (s *side) entersInterface(path []string) bool {
	for i := 1; i < len(path); i++ {
		for _, m := range s.follow(s.Model, path[:i]) {
			if inner, _ := innermost(m.Type); inner.Kind == schema.Interface {
				return true
			}
		}
	}
	return false
}

// find takes a path from the root, else a type's name and a field's, else a field's name alone.
func (s *side) find(path []string) []member {
	if found := s.follow(s.Model, path); found != nil {
		return found
	}
	var found []member
	for _, t := range s.Model.All() {
		if t.Kind != schema.Struct {
			continue
		}
		for i := range path {
			if len(path) == 1 || i > 0 && path[i-1] == plain(t.Name) {
				found = append(found, s.follow(t, path[i:])...)
			}
		}
	}
	return slices.CompactFunc(found, func(a, b member) bool { return a.Field == b.Field }) // an embedded struct comes twice
}

func (s *side) follow(t *schema.Type, path []string) []member {
	t, _ = innermost(t)
	members := s.membersOf(t)
	i := slices.IndexFunc(members, func(m member) bool { return plain(m.Name) == path[0] })
	if i < 0 {
		i = slices.IndexFunc(members, func(m member) bool { return slices.Contains(m.aliases(), path[0]) })
	}
	switch {
	case i < 0:
		return nil
	case len(path) == 1:
		return members[i : i+1]
	}
	return s.follow(members[i].Type, path[1:])
}

// plain makes one spelling of Lines[].UnitPrice and lines.unit_price.
func plain(name string) string {
	return strings.NewReplacer("[]", "", "_", "").Replace(strings.ToLower(name))
}

var wireName = regexp.MustCompile(`\b(?:json|msg|msgpack|cbor|bson|yaml|xml|codec|avro):"(\pL[^",]*)`)

// aliases returns the plain names of a field, in Go and on the wire.
func (m member) aliases() []string {
	names := []string{plain(m.Name)}
	for _, match := range wireName.FindAllStringSubmatch(m.Tag, -1) {
		names = append(names, plain(match[1]))
	}
	return names
}
