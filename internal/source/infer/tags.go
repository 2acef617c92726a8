package infer

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/serbench/serbench/internal/source/infer/typed"
)

// A dialect is the tag of the libraries that do not read json tags. With only
// those, they would write other names and every absent field: a larger job.
type dialect struct {
	key   string
	omits bool // it has the option omitempty
	fits  func(name string) bool
}

var (
	// Beyond these, some parsers take a character for syntax: a colon, a bracket, a space.
	plainName = regexp.MustCompile(`^[\pL\pN_@$][\pL\pN_@$./-]*$`).MatchString
	xmlName   = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_.-]*$`).MatchString
)

// bsonName leaves out the words that MongoDB's driver takes for options even in first place.
func bsonName(name string) bool {
	return plainName(name) && !slices.Contains([]string{"omitempty", "minsize", "truncate", "inline"}, name)
}

var dialects = []dialect{
	{"msgpack", true, plainName},
	{"msg", true, plainName},
	{"bson", true, bsonName},
	{"yaml", true, plainName},
	{"xml", true, xmlName},
	{"sereal", false, plainName},
}

// spell returns each field's name in a tag: its key where that fits, or else one made from its Go name.
func spell(fields []*field, fits func(string) bool) []string {
	names, taken := make([]string, len(fields)), scope{}
	for i, f := range fields {
		if fits(f.key) {
			names[i] = f.key
			taken.claim(f.key)
		}
	}
	for i, f := range fields {
		if names[i] == "" {
			names[i] = taken.claim(f.name)
		}
	}
	return names
}

// tags returns the tag of each field of a struct.
func tags(fields []*field) []string {
	all := make([]string, len(fields))
	for i, name := range spell(fields, fitsTag) {
		all[i] = fields[i].jsonTag(name)
	}
	for _, d := range dialects {
		for i, name := range spell(fields, d.fits) {
			// A field with omitzero must tell empty from absent, which their omitempty cannot.
			if d.omits && fields[i].option == "omitempty" {
				name += ",omitempty"
			}
			all[i] += fmt.Sprintf(" %s:%q", d.key, name)
		}
	}
	return all
}

func (f *field) jsonTag(name string) string {
	value := name
	if f.option != "" {
		value += "," + f.option
	}
	tag := fmt.Sprintf("json:%q", value)
	switch {
	case f.whole:
		tag += fmt.Sprintf(` %s:"record"`, typed.WholeTag)
	case name != f.key:
		tag += fmt.Sprintf(" %s:%+q", typed.KeyTag, f.key)
	}
	return tag
}
