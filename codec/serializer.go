package codec

import "reflect"

// A Serializer describes a library, or one format of a library.
type Serializer struct {
	Name    string
	Module  string // whose version is reported: the library's or its generator's; for the standard library, a package path
	Format  string
	Licence string // an SPDX identifier

	// CrossLanguage reports whether programs in other languages read the format.
	CrossLanguage bool

	// Features hold for every row. A mode that is also a feature need not be listed.
	Features []string

	// Settings lists, for every row, what is not the library's default.
	Settings []string

	// Notes tell someone choosing what it suits and what to beware of.
	Notes string

	// Variants start with the base one, which has no modes.
	Variants []Variant
}

// A Variant is one way to set up a library. It gives one row, and more
// under the harness's "reuse", "native" and "stream" policies.
type Variant struct {
	Modes    []string // never one of those policies
	Features []string // beyond the serializer's; "fixbuf" goes to the reuse rows only
	Settings []string // beyond the serializer's

	Reuse  bool // Encode can do without a new buffer
	Native bool // the Codec has a Native part
	Stream bool // the Codec has a Stream part

	// New makes a codec for t, or returns an [*UnsupportedError].
	// It is nil for a variant whose codecs are [Generated].
	New func(t reflect.Type) (Codec, error)

	// NewRegistered stands in for New when a workload declares the concrete
	// types that its interfaces hold. It is nil if the library has no use for them.
	NewRegistered func(t reflect.Type, concrete []reflect.Type) (Codec, error)
}
