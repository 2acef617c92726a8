package awkward

import (
	"fmt"
	"image"
	"math/big"
	"net/netip"
	"sync"
	"time"
)

// Scalars has every width of number but the machine's own.
type Scalars struct {
	Bool   bool
	I8     int8
	I16    int16
	I32    int32
	I64    int64
	U8     uint8
	U16    uint16
	U32    uint32
	U64    uint64
	F32    float32
	F64    float64
	String string
	Bytes  []byte
}

// Words has the machine's own integers.
type Words struct {
	Int  int
	Uint uint
	Ints []int
}

// Level is a named number.
type Level uint8

// Label is a named string.
type Label string

// Blob is a named slice of bytes.
type Blob []byte

// Labels is a named slice.
type Labels []Label

// Digest is a named array.
type Digest [4]byte

// Switch is a named bool.
type Switch bool

// Named has named types, and one from another package.
type Named struct {
	Level    Level
	Levels   []Level
	Label    Label
	Blob     Blob
	Labels   Labels
	Digest   Digest
	Switch   Switch
	Duration time.Duration
}

// Leaf is a small struct to nest.
type Leaf struct {
	ID   int32
	Text string
}

// Arrays has arrays of several things.
type Arrays struct {
	Bytes   [3]byte
	Numbers [2]int32
	Strings [2]string
	Leaves  [2]Leaf
	Grid    [2][2]uint16
	Hashes  [][2]byte
}

// Lists has lists of each scalar, and lists of lists.
type Lists struct {
	Bools   []bool
	I8      []int8
	I16     []int16
	I64     []int64
	U32     []uint32
	U64     []uint64
	F32     []float32
	F64     []float64
	Strings []string
	Blobs   [][]byte
	Leaves  []Leaf
	Rows    [][]int32
	Deep    [][][]string
	Groves  [][]Leaf
}

// Maps has maps with string keys.
type Maps struct {
	Strings map[string]string
	Named   map[Label]Level
	Leaves  map[string]Leaf
	Blobs   map[string][]byte
	Lists   map[string][]int64
	Maps    map[string]map[string]bool
	InList  []map[string]float64
}

// NumberedMaps has maps with integer keys.
type NumberedMaps struct {
	I64   map[int64]string
	U8    map[uint8]Leaf
	Named map[Level]bool
}

// Pointers has optional things.
type Pointers struct {
	Bool   *bool
	I8     *int8
	I64    *int64
	F64    *float64
	String *string
	Named  *Level
	Leaf   *Leaf
	Bytes  *[]byte
	List   *[]string
	Array  *[2]byte
	Leaves []*Leaf
	Counts []*int32
	ByName map[string]*Leaf
}

// Head is embedded.
type Head struct{ Version uint32 }

// Extra is embedded by pointer.
type Extra struct{ Remark string }

type audit struct {
	Author string
	Edits  int16
}

// Nested has embedded, anonymous and empty structs.
type Nested struct {
	Head
	audit
	Inner struct {
		Leaf  Leaf
		Count int64 `json:"count"`
	}
	Rows  []struct{ X, Y float32 }
	Empty struct{}
}

// EmbeddedPointer embeds by pointer.
type EmbeddedPointer struct {
	*Extra
	Count int32
}

// Node is recursive through a pointer and through a list.
type Node struct {
	Value    int32
	Next     *Node
	Children []Node
}

// Tree is recursive with no struct between.
type Tree map[string]Tree

// Forest holds a Tree.
type Forest struct{ Tree Tree }

// Page is generic.
type Page[T any] struct {
	Items []T
	First T
}

// Generics has instances of a generic type.
type Generics struct {
	Strings Page[string]
	Leaves  Page[Leaf]
	Pages   Page[Page[Label]]
}

// Times has times in each place.
type Times struct {
	At   time.Time
	List []time.Time
}

// OptionalTimes has times that may be absent.
type OptionalTimes struct {
	Maybe  *time.Time
	ByName map[string]time.Time
}

// Money hides its state, as a decimal does.
type Money struct{ cents int64 }

// MarshalText implements encoding.TextMarshaler.
func (m Money) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%dc", m.cents), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Money) UnmarshalText(text []byte) error {
	_, err := fmt.Sscanf(string(text), "%dc", &m.cents)
	return err
}

// Seal hides its state, and has no text form.
type Seal struct{ mark byte }

// MarshalBinary implements encoding.BinaryMarshaler.
func (s Seal) MarshalBinary() ([]byte, error) { return []byte{0xff, s.mark}, nil }

// UnmarshalBinary implements encoding.BinaryUnmarshaler.
func (s *Seal) UnmarshalBinary(data []byte) error {
	s.mark = data[len(data)-1]
	return nil
}

// Hidden has types that marshal themselves.
type Hidden struct {
	Money  Money
	Prices []Money
	Big    big.Int
	Addr   netip.Addr
}

// OptionalHidden has such types behind pointers and in maps.
type OptionalHidden struct {
	Big    *big.Int
	ByName map[string]Money
}

// Sealed has hidden state with a binary form only.
type Sealed struct{ Seal Seal }

// Omitting has fields that no row carries, among those that all do.
type Omitting struct {
	Flag    bool
	lock    sync.Mutex //nolint:unused // It is here to be left out.
	Name    string
	Secret  string `json:"-"`
	Notify  func() `json:"-"`
	Last    uint8
	private *int64 //nolint:unused // It is here to be left out.
}

// Omitters nests Omitting.
type Omitters struct {
	Mark uint8
	One  Omitting
	Many []Omitting
}

// Foreign has a struct of another package.
type Foreign struct{ Bounds image.Rectangle }

// Numbered gives its own field numbers.
type Numbered struct {
	C string `serbench:"20"`
	A int32
	B bool `serbench:"1"`
}

// Dynamic has an interface.
type Dynamic struct{ Anything any }

// Holder has interfaces whose concrete types are declared.
type Holder struct {
	Anything any
	List     []fmt.Stringer
}

// Mixed has an interface in each place, and is itself among the concrete types.
type Mixed struct {
	Count  int32
	One    any
	List   []any
	ByName map[string]any
	Maybe  *any
}

// Kind has the name that a schema gives to a union's own field.
type Kind struct{ N int32 }

// Outsider holds a type that is not declared.
type Outsider struct{ Anything any }

// String lets a Label stand in an interface.
func (l Label) String() string { return string(l) }

// String lets a pointer stand in an interface.
func (h *Head) String() string { return fmt.Sprint(h.Version) }

// DeepPointers has what inference makes of a field that is both null and absent.
type DeepPointers struct {
	Leaf **Leaf
	Text **string
	Rows *[][]int64
}

// Empties has elements that take no room.
type Empties struct {
	List []struct{}
	Set  map[string]struct{}
}
