package results

import (
	"slices"
	"strings"
)

// A Probe describes what a check tried.
type Probe struct {
	Name        string `json:"name"`
	Group       string `json:"group"`
	Description string `json:"description"`
}

// Family returns a schema change's name without its reader, and any other name as it is.
func (p Probe) Family() string {
	family, _, _ := strings.Cut(p.Name, "/")
	return family
}

// A Topic is what one group of probes asks.
type Topic struct {
	Group, Title, Question string
	Best                   Outcome // the one that passes
}

// DamageGroup is the group of the probes that spoil a message.
const DamageGroup = "damage"

// Topics has one entry for each group, in the order of a report.
var Topics = []Topic{
	{"values", "Values", "Does an awkward value come back as it was?", OutcomeKept},
	{"schema", "Schema change", "Can old code read new messages (old-reader), and the reverse (new-reader)?", OutcomeKept},
	{"bytes", "Bytes", "Do equal values give equal bytes, and does a decoded value own its memory?", OutcomeKept},
	{DamageGroup, "Damage", "What is the worst that a damaged message does? An error is the best answer.", OutcomeError},
}

// Topic returns the first one for a group that this release does not know.
func (p Probe) Topic() Topic {
	return Topics[max(0, slices.IndexFunc(Topics, func(t Topic) bool { return t.Group == p.Group }))]
}

// probes are those of this release. A test in package probe holds them to the ones that run.
var probes = []Probe{
	{"empty-slice", "values", "an empty slice that is not nil"},
	{"nil-map", "values", "a nil map"},
	{"nan", "values", "a float that is not a number"},
	{"inf", "values", "both infinities"},
	{"negative-zero", "values", "the float -0"},
	{"max-int", "values", "the largest int"},
	{"max-uint64", "values", "the largest uint64"},
	{"invalid-utf8", "values", "a string that is not UTF-8"},
	{"nul", "values", "a string with a zero byte"},
	{"binary-bytes", "values", "a byte slice of all 256 values"},
	{"time-nanos", "values", "a time with nine decimals"},
	{"time-zone", "values", "a time with a zone offset"},
	{"zero-time", "values", "the zero time"},
	{"pointer-to-zero", "values", "a pointer to 0, which must not become nil"},
	{"long-slice", "values", "a slice of 200,000 numbers"},
	{"deep-list", "values", "a linked list of 1,000 structs"},
	{"add-field/old-reader", "schema", "a field is added, and old code reads the new message"},
	{"add-field/new-reader", "schema", "a field is added, and new code reads the old message"},
	{"remove-field/old-reader", "schema", "a field is removed, and old code reads the new message"},
	{"remove-field/new-reader", "schema", "a field is removed, and new code reads the old message"},
	{"reorder/old-reader", "schema", "two fields swap places, and old code reads the new message"},
	{"reorder/new-reader", "schema", "two fields swap places, and new code reads the old message"},
	{"rename/old-reader", "schema", "a field is renamed, and old code reads the new message"},
	{"rename/new-reader", "schema", "a field is renamed, and new code reads the old message"},
	{"widen/old-reader", "schema", "an int32 becomes an int64, and old code reads the new message"},
	{"widen/new-reader", "schema", "an int32 becomes an int64, and new code reads the old message"},
	{"unknown-fields", "schema", "old code reads a message with a new field and writes it again, and the field must still be there"},
	{"stable-bytes", "bytes", "equal values give equal bytes, in two processes"},
	{"owns-memory", "bytes", "a decoded value stays the same when its input changes"},
	{"truncated", DamageGroup, "a message cut short at each length"},
	{"damaged-byte", DamageGroup, "a message with one byte changed"},
}

// AllProbes returns every probe of this release, and any other that the file has checks of.
// Where the file describes a probe, its own words hold.
func (f *File) AllProbes() []Probe {
	all := slices.Clone(probes)
	index := func(name string) int { return slices.IndexFunc(all, func(p Probe) bool { return p.Name == name }) }
	for _, c := range f.Checks {
		if index(c.Probe) < 0 {
			all = append(all, Probe{Name: c.Probe})
		}
	}
	for _, p := range f.Probes {
		if i := index(p.Name); i >= 0 {
			all[i] = p
		}
	}
	return all
}
