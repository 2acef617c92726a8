package results

import (
	"cmp"
	"slices"
	"strings"
)

// The modes that change a row's job. Any other is an option of its library.
const (
	ModeNative = "native"
	ModeReuse  = "reuse"
	ModeStream = "stream"
	ModeUnsafe = "unsafe"
)

// The modes that combine with no other.
const (
	ModeDefaults = "defaults" // the library's plain calls, with no option
	ModeStd      = "std"      // a JSON library set up to behave as encoding/json
	ModeSorted   = "sorted"   // its deterministic option
	ModeTuned    = "tuned"    // code of ours in place of a call that it offers
)

// The rows that serialize nothing.
const (
	FloorNoop = "floor-noop"
	FloorCopy = "floor-copy"
)

// Yours is the row of the user's own functions, or of the methods that their protobuf type has.
const Yours = "yours"

// DefaultBaseline is the baseline unless a flag or the target names another.
const DefaultBaseline = "json"

// OwnCodec was written for this project, so nobody can import it.
const OwnCodec = "codec1248"

// IsFloor reports whether the named row serializes nothing.
func IsFloor(row string) bool { return row == FloorNoop || row == FloorCopy }

// Row describes a serializer with its modes.
type Row struct {
	Name       string   `json:"name"`
	Serializer string   `json:"serializer"`
	Modes      []string `json:"modes,omitempty"`
	Features   []string `json:"features,omitempty"`
	Settings   []string `json:"settings,omitempty"` // what is not the library's default

	// Version is that of the library in the build that ran this row. If it is empty, the [Serializer]'s holds.
	Version string `json:"version,omitempty"`

	// Newer is serbench's own version of the library, if that is newer than the one measured.
	Newer string `json:"newer,omitempty"`

	// Setup is the Go source that sets the library up as it was measured. A row that needs generated code has none.
	Setup string `json:"setup,omitempty"`
}

// VersionOf returns the version of the library that a row measured.
// It is empty for a row that asked for a version and got no build.
func (f *File) VersionOf(r Row) string {
	if ParseRow(r.Name).Version != "" {
		return r.Version
	}
	return cmp.Or(r.Version, f.LibraryOf(r).Version)
}

// LibraryOf returns a row's serializer, or the zero one if the file does not list it.
func (f *File) LibraryOf(r Row) Serializer {
	if i := slices.IndexFunc(f.Serializers, func(s Serializer) bool { return s.Name == r.Serializer }); i >= 0 {
		return f.Serializers[i]
	}
	return Serializer{}
}

// A RowID is a row's name in its parts: "cbor+array@v2.5.0" has a serializer, a mode and a version.
type RowID struct {
	Serializer string
	Modes      []string
	Version    string // empty unless the name asks for one
}

// ParseRow undoes [RowID.String].
func ParseRow(name string) RowID {
	name, version, _ := strings.Cut(name, "@") // first, since a version may hold a plus sign
	parts := strings.Split(name, "+")
	return RowID{parts[0], parts[1:], version}
}

// String returns the row's name, with its modes in alphabetical order.
func (id RowID) String() string {
	name := strings.Join(append([]string{id.Serializer}, slices.Sorted(slices.Values(id.Modes))...), "+")
	if id.Version != "" {
		name += "@" + id.Version
	}
	return name
}

// Has reports whether the row has a mode.
func (id RowID) Has(mode string) bool { return slices.Contains(id.Modes, mode) }

// RowName returns the name of a serializer's row with some modes.
func RowName(serializer string, modes ...string) string {
	return RowID{Serializer: serializer, Modes: modes}.String()
}

// SerializerOf returns the serializer of the named row.
func SerializerOf(row string) string { return ParseRow(row).Serializer }

// HasMode reports whether the named row has a mode.
func HasMode(row, mode string) bool { return ParseRow(row).Has(mode) }

// With returns the name of a row with further modes.
func With(row string, modes ...string) string {
	id := ParseRow(row)
	id.Modes = append(id.Modes, modes...)
	return id.String()
}

// Without returns the name of a row with some modes taken out.
func Without(row string, modes ...string) string {
	id := ParseRow(row)
	id.Modes = slices.DeleteFunc(id.Modes, func(m string) bool { return slices.Contains(modes, m) })
	return id.String()
}

// Unversioned returns the name of a row without the version that it asks for.
func Unversioned(row string) string {
	name, _, _ := strings.Cut(row, "@")
	return name
}

// IsOurs reports whether a row runs this project's code where a user would call a library.
func IsOurs(row string) bool { return SerializerOf(row) == OwnCodec || HasMode(row, ModeTuned) }

// JobModes are the modes that change a row's job, in alphabetical order.
var JobModes = []string{ModeNative, ModeReuse, ModeStream, ModeUnsafe}

// Job names what a row does, such as "reuse+unsafe"; it is empty for
// the base job. Only rows with the same job are ranked against each other.
func Job(row string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(JobModes), func(mode string) bool { return !HasMode(row, mode) }), "+")
}

// Variant returns the name of the codec that a row runs: its own, without a
// version and without the harness's policies.
func Variant(row string) string {
	id := ParseRow(Without(row, ModeNative, ModeReuse, ModeStream))
	return RowName(id.Serializer, id.Modes...)
}

// TimedAs returns the row whose time an op has: reusing the output buffer makes no difference to a decode.
func TimedAs(row string, op Op) string {
	if op == Decode {
		return Without(row, ModeReuse)
	}
	return row
}
