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

	// Settings lists what is not the library's default, for every row but "+defaults".
	Settings []string

	// Causes explain losses of every row. Any other loss is the library's,
	// unless its format has no way to avoid it.
	Causes []Cause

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
	Causes   []Cause  // ahead of the serializer's

	// Options are those of its settings that can change a result. Where the
	// "+defaults" row does worse, the harness leaves out each in turn, to
	// find which of them the verdict rests on.
	Options []Option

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

// An Option is a setting that a plain call to the library does not have.
type Option struct {
	Name string // as a caller writes it, such as "EncOptions.Time = TimeRFC3339Nano"

	// Without makes the variant's codec with every setting but this one.
	// It is nil for a setting that lies in generated code.
	Without func(t reflect.Type, concrete []reflect.Type) (Codec, error)
}

// A Cause says whose doing it is when a row changes one kind of value.
type Cause struct {
	Of    Loss
	Owner Owner
	Why   string // what was chosen and what would avoid the loss; may be empty
}

// A Loss is a way in which a value can come back changed.
type Loss string

// The losses.
const (
	NilBecameEmpty Loss = "nil became empty"
	EmptyBecameNil Loss = "empty became nil"
	NilBecameZero  Loss = "nil became pointer to zero"
	ZeroBecameNil  Loss = "pointer to zero became nil"
	TimePrecision  Loss = "time precision"
	TimeZone       Loss = "time zone"
	TimeRange      Loss = "time range" // a time far from today, such as the zero time, became another
	DynamicType    Loss = "Go type inside an interface"
)

// An Owner is who could have avoided a loss.
type Owner string

// The owners.
const (
	ByFormat  Owner = "format"
	ByLibrary Owner = "library"
	BySchema  Owner = "schema" // the schema or the calls that serbench chose
)
