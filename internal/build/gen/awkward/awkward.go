// Package awkward has the types that every back end is tested on. Each
// workload tries one thing, so that a library's limits cost it no others.
package awkward

import (
	"fmt"
	"image"
	"math"
	"math/big"
	"math/rand/v2"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/serbench/serbench/workload"
)

// of makes a workload of the values given and then the zero value.
func of[T any](name, peek string, values ...T) workload.Workload {
	return exactly(name, peek, append(values, *new(T))...)
}

func exactly[T any](name, peek string, values ...T) workload.Workload {
	return workload.Of(workload.Workload{Name: name, Peek: peek}, func(*rand.Rand) []T { return values })
}

// WithRecords returns the built-in workloads of the group "records", and then the awkward ones.
func WithRecords() []workload.Workload {
	return append(slices.DeleteFunc(workload.All(), func(w workload.Workload) bool { return w.Group != "records" }), All()...)
}

// All returns the awkward workloads.
func All() []workload.Workload {
	leaf, other := Leaf{1, "one"}, Leaf{-2, "zwei ✓"}
	early, late := time.Date(1931, 2, 3, 4, 5, 6, 789012345, time.UTC), time.Date(2031, 1, 1, 0, 0, 0, 0, time.FixedZone("", 19800))
	huge, _ := new(big.Int).SetString("-123456789012345678901234567890", 10)
	return []workload.Workload{
		of("scalars", "String",
			Scalars{true, math.MaxInt8, math.MaxInt16, math.MaxInt32, math.MaxInt64, math.MaxUint8, math.MaxUint16, math.MaxUint32, math.MaxUint64,
				math.MaxFloat32, math.MaxFloat64, "a \"quoted\"\n<line> ✓", []byte{0, 255, 128}},
			Scalars{I8: math.MinInt8, I16: math.MinInt16, I32: math.MinInt32, I64: math.MinInt64, F32: -0.1, F64: 1e-300, String: strings.Repeat("long", 20_000)}),
		of("words", "Ints", Words{math.MaxInt, math.MaxUint, []int{math.MinInt, 0, 1}}),
		of("named", "Level", Named{200, []Level{1, 255}, "a", Blob{1, 2}, Labels{"b", ""}, Digest{1, 2, 3, 4}, true, -90 * time.Minute}),
		of("arrays", "Bytes", Arrays{[3]byte{1, 2, 3}, [2]int32{-1, 1}, [2]string{"", "b"}, [2]Leaf{leaf, other}, [2][2]uint16{{1, 2}, {3, 65535}}, [][2]byte{{1, 2}, {}}}),
		of("lists", "Leaves", Lists{[]bool{true, false, true}, []int8{-128, 127}, []int16{-300, 0}, []int64{math.MinInt64, 0}, []uint32{math.MaxUint32},
			[]uint64{math.MaxUint64, 0}, []float32{0.5, 0}, []float64{-1e100}, []string{"a", "", "c"}, [][]byte{{1}, {}, {2, 3}}, []Leaf{leaf, {}, other},
			[][]int32{{1, 2}, {}, {3}}, [][][]string{{{"a"}, {"b", "c"}}}, [][]Leaf{{leaf}, {other, leaf}}}),
		of("long-list", "", struct{ Leaves []Leaf }{make([]Leaf, 70_000)}),
		of("maps", "Strings", Maps{map[string]string{"a": "b", "": "", "c.d": "e"}, map[Label]Level{"x": 7}, map[string]Leaf{"l": leaf, "z": {}}, map[string][]byte{"b": {9}},
			map[string][]int64{"n": {1, -1}}, map[string]map[string]bool{"m": {"t": true, "f": false}}, []map[string]float64{{"pi": 3.14}, {"e": 2.71}}}),
		of("numbered-maps", "", NumberedMaps{map[int64]string{-5: "a", math.MaxInt64: "b"}, map[uint8]Leaf{255: leaf}, map[Level]bool{3: true}}),
		of("pointers", "I64",
			Pointers{new(true), new(int8(-3)), new(int64(4)), new(2.5), new("s"), new(Level(9)), &leaf, new([]byte{1}), new([]string{"a"}), &[2]byte{1, 2},
				[]*Leaf{&leaf, &other}, []*int32{new(int32(5)), new(int32(0))}, map[string]*Leaf{"l": &leaf}},
			Pointers{Bool: new(false), I64: new(int64(0)), String: new(""), Leaf: &Leaf{}}),
		exactly("nil-elements", "I64",
			Pointers{Leaves: []*Leaf{&other, &leaf}, Counts: []*int32{new(int32(2)), new(int32(3))}}, // for a codec to keep, where the next has nils
			Pointers{Leaves: []*Leaf{nil, &leaf}, Counts: []*int32{new(int32(1)), nil}, ByName: map[string]*Leaf{"none": nil}}),
		of("nested", "Inner.Leaf.Text", nested(leaf)),
		of("embedded-pointer", "Count", EmbeddedPointer{&Extra{"r"}, 2}),
		of("recursive", "Value", Node{1, &Node{Value: 2, Next: &Node{Value: 3}}, []Node{{Value: 4, Children: []Node{{Value: 5}}}}}, chain(200)),
		of("recursive-map", "", Forest{Tree{"a": Tree{"b": Tree{}}, "c": nil}}),
		of("generics", "Strings.First", Generics{Page[string]{[]string{"a"}, "b"}, Page[Leaf]{[]Leaf{leaf}, other},
			Page[Page[Label]]{First: Page[Label]{[]Label{"c"}, "d"}}}),
		exactly("times", "At", Times{early, []time.Time{late, time.Unix(0, 0).UTC()}}),
		exactly("zero-time", "At", Times{}),
		of("optional-times", "Maybe", OptionalTimes{&early, map[string]time.Time{"late": late}}),
		of("hidden", "Money", Hidden{Money{5997}, []Money{{1}, {-2}}, *huge, netip.MustParseAddr("2001:db8::1")}),
		of("optional-hidden", "", OptionalHidden{huge, map[string]Money{"fee": {30}}}),
		of("sealed", "", Sealed{Seal{7}}),
		of("omitted", "One.Last", Omitters{1, Omitting{Flag: true, Name: "a", Last: 2}, []Omitting{{Name: "b", Last: 3}, {Flag: true, Last: 4}}}),
		of("foreign", "Bounds", Foreign{image.Rect(-1, -2, 3, 4)}),
		of("foreign-root", "Y", image.Pt(1, -2)),
		of("numbered", "A", Numbered{"c", 1, true}),
		of("names", "Size", distinct[Names]()),
		of("type-names", "F.N", TypeNames{Message{1}, String{2}, Timestamp{3}, NewMessage{4}, MessageStart{5}, Codecs{6}}),
		of("list-root", "", []Leaf{leaf, other}),
		of("map-root", "", map[string]Leaf{"l": leaf}),
		of("string-root", "", Label("alone")),
		of("hidden-root", "", Money{12}),
		of("deep-pointers", "", DeepPointers{new(&leaf), new(new("t")), &[][]int64{{1}, {2, 3}}}),
		of("empties", "", Empties{make([]struct{}, 3), map[string]struct{}{"a": {}}}),
		declared(of("declared", "", Holder{[]any{Leaf{1, "one"}, []any{Label("l")}, nil}, []fmt.Stringer{Label("m"), nil, &Head{2}}}),
			Leaf{}, Label(""), &Head{}, []any{}),
		declared(of("declared-kinds", "Count", mixed(assorted(leaf, early))), assorted(leaf, early)...),
		declared(exactly(Undeclared, "", Outsider{Extra{"r"}}), leaf),
		exactly("interface", "",
			Dynamic{map[string]any{"a": []any{1.5, "b", true, nil}}},
			Dynamic{[]any{0.0, "", false, []any{}, map[string]any{}, map[string]any{"": nil}}},
			Dynamic{"alone"}, Dynamic{}),
	}
}

// Undeclared names the workload whose interface holds a type that is not among those declared.
const Undeclared = "undeclared"

// declared gives w the types of the examples, so that only a back end with interfaces can carry it.
func declared(w workload.Workload, examples ...any) workload.Workload {
	for _, example := range examples {
		w.Concrete = append(w.Concrete, reflect.TypeOf(example))
	}
	return w
}

// assorted has each kind of case: zeros, which a format may leave out, and types that share a wire form.
func assorted(leaf Leaf, at time.Time) []any {
	return []any{
		false, int8(0), int32(-1), uint64(math.MaxUint64), float32(0.5), "", Label("l"), []byte{1}, [2]byte{1, 2}, at, Money{3},
		leaf, &leaf, new(int64(0)), []int64{1}, []string{"a"}, map[string]int64{"n": 1}, struct{}{}, Kind{4}, Mixed{Count: 5},
	}
}

func mixed(values []any) Mixed {
	return Mixed{Count: 1, One: values[0], List: values, ByName: map[string]any{"some": values[1], "none": nil}, Maybe: &values[2]}
}

func nested(leaf Leaf) Nested {
	n := Nested{Head: Head{7}, audit: audit{"a", -1}, Rows: []struct{ X, Y float32 }{{1, 2}}}
	n.Inner.Leaf, n.Inner.Count = leaf, 8
	return n
}

func chain(length int) Node {
	var node Node
	for i := range length {
		node = Node{Value: int32(i), Next: new(node)}
	}
	return node
}

// distinct gives each field its own value, so that two which share a name in a schema show.
func distinct[T any]() T {
	var value T
	for field, v := range reflect.ValueOf(&value).Elem().Fields() {
		switch v.Kind() {
		case reflect.Int32:
			v.SetInt(int64(field.Index[0] + 1))
		case reflect.String:
			v.SetString(field.Name)
		default:
			v.Set(reflect.ValueOf([]string{field.Name}))
		}
	}
	return value
}
