package gen

import "github.com/serbench/serbench/internal/source/schema"

// A Dialect says what a format has. What it lacks is mapped as its users
// would map it: a small integer widened, an array as a list or as bytes, a map
// as a list of pairs, a time as seconds and nanoseconds, hidden state as its text.
type Dialect struct {
	Widen  map[schema.Kind]schema.Kind // the scalars that it lacks, and what carries each
	MapKey func(schema.Kind) bool      // the keys that its maps take; nil if it has none
	Arrays bool                        // it has arrays of a fixed length
	Time   bool                        // it has time.Time

	// UnixNanos means that a time is one int64 of nanoseconds since 1970.
	UnixNanos bool

	// TimestampPackage has the library's own Timestamp type, with Seconds and Nanos.
	TimestampPackage string

	StructPointers bool // the generator holds every struct by a pointer, and no list or map has a nil

	// Unions is set if the schema has them, to carry interfaces.
	Unions *Unions

	// Interfaces is for an emitter with no schema: an interface stays one, and lists its [Cases].
	Interfaces bool

	// Nests reports whether child may stand directly in a parent of this kind:
	// a Slice, Array, Map, Pointer, Interface or Struct. If not, it is put in a box.
	// A struct may stand anywhere. If Nests is nil, so may all else.
	Nests func(parent schema.Kind, child *Wire) bool

	// Keep reports whether the library handles a Go type as it is.
	Keep func(*schema.Type) bool

	// Twin means that we declare the wire types, with [Job.WriteTwins], and
	// the generator adds methods. Where the layouts agree, a cast converts.
	Twin bool

	// DefinedBoxes declares a twin's box as "type Box []T" and not as a
	// struct, so that it adds nothing to the encoding.
	DefinedBoxes bool

	// Accessors means that the generator hides each field F behind GetF and SetF,
	// and HasF and ClearF if it is optional. Converters then include PeekROOT.
	Accessors bool

	// Pooled means that the library takes back the lists and bytes of a
	// decoded wire value, so that FromWire must copy them.
	Pooled bool

	TypeWords, FieldWords Words
}

// CarriesInterfaces reports whether an interface can be carried once its concrete types are declared.
func (d Dialect) CarriesInterfaces() bool { return d.Unions != nil || d.Interfaces }

// AnyKey is the MapKey of a format whose maps take strings and integers.
func AnyKey(key schema.Kind) bool { return key == schema.String || key.IsInteger() }
