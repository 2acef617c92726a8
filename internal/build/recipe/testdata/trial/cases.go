package trial

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"time"
)

type (
	// Item is what every library carries.
	Item struct {
		Count int64
		Name  string
		Bytes []byte
	}
	// Marked is an Item as the brief lines of cbor+array ask for it.
	Marked struct {
		_     struct{} `cbor:",toarray"`
		Count int64
	}
	// Nested has structs within structs, and lists that are nil.
	Nested struct {
		Item
		Items, None []Item
		Wait        time.Duration
	}
	// Keyed shows the order of keys, and a nil map.
	Keyed struct{ Names, None map[string]string }
	// Numbered has keys that JSON must quote.
	Numbered struct{ Names map[int32]string }
	// Timed shows how a time is written.
	Timed struct{ At time.Time }
	// Raw shows whether raw JSON is made compact.
	Raw struct{ JSON json.RawMessage }
	// Tree goes deeper than a library allows by default.
	Tree struct{ Kids []Tree }
	// Long is longer than that.
	Long struct{ Flags []bool }
	// List is a root that is no struct.
	List []string
	// Loose holds what is not declared.
	Loose struct {
		Value any
		Count int64
	}
	// Versioned holds a type that has only a text form.
	Versioned struct{ Version Version }
	// Version is also a root that marshals itself.
	Version struct{ Major, Minor int32 }
	// Secret has fields that every row leaves out.
	Secret struct {
		Name     string
		Password string `json:"-" msgpack:"-" bson:"-" xml:"-" yaml:"-" sereal:"-" enc:"-" gotiny:"-"`
		session  string
	}
	// Private has only an unexported one.
	Private struct{ Name, session string }
	// Untagged has one that only the tag json hides.
	Untagged struct {
		Name     string
		Password string `json:"-"`
	}
)

func (v Version) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d.%d", v.Major, v.Minor), nil
}

func (v *Version) UnmarshalText(text []byte) error {
	_, err := fmt.Sscanf(string(text), "%d.%d", &v.Major, &v.Minor)
	return err
}

type (
	// Shape is an interface with several declared types.
	Shape interface{ shape() }
	// Solid has one.
	Solid interface{ solid() }
	// Group is a Shape by its pointer.
	Group struct {
		Name  string
		Parts []Shape
	}
	// Square is a Shape and a Solid by its value.
	Square struct{ Side int32 }
	// Area marshals itself.
	Area struct{ Units string }
	// Drawing holds Shapes.
	Drawing struct{ Shape Shape }
	// Model holds a Solid.
	Model struct{ Solid Solid }
	// Bag holds anything.
	Bag struct{ Things []any }
)

func (*Group) shape() {}
func (Square) shape() {}
func (Square) solid() {}
func (*Area) shape()  {}

func (a *Area) MarshalBinary() ([]byte, error) { return []byte(a.Units), nil }

func (a *Area) UnmarshalBinary(data []byte) error {
	a.Units = string(data)
	return nil
}

// Concrete is one list for all cases, since some registries serve the whole process.
var Concrete = []reflect.Type{reflect.TypeFor[*Group](), reflect.TypeFor[Square](), reflect.TypeFor[*Area](), reflect.TypeFor[string]()}

// Hidden is the text of each field that is left out.
const Hidden = "hidden text"

// A Case is the values for one emitted package.
type Case struct {
	Values   []any // pointers
	Declared bool  // its interfaces hold the Concrete types
}

// Cases returns values that need each option of each library.
func Cases() []Case {
	item := Item{5, "<five> & \u2028", []byte("bytes")}
	names := map[string]string{}
	for _, key := range strings.Fields("z y x aa bb cc d e f g h i") {
		names[key] = key
	}
	var tree Tree
	for range 1100 {
		tree = Tree{[]Tree{tree}}
	}
	at := time.Date(2020, 1, 2, 3, 4, 5, 123456789, time.UTC)
	return []Case{
		{Values: []any{
			&item, &Item{Name: "\xff"}, &Marked{Count: 1}, &Nested{item, []Item{item}, nil, time.Second}, &Keyed{Names: names},
			&Numbered{map[int32]string{1: "a"}}, &Timed{at}, &Raw{json.RawMessage(`{ "a" : 1 }`)}, &tree, &Long{make([]bool, 131073)},
			&List{"a", "b"}, &Versioned{Version{1, 2}}, &Version{3, 4},
		}},
		{Values: []any{
			&Loose{map[string]any{"a": []any{"b", 1.5}}, 1}, &Loose{Value: []byte("a")}, &Loose{Value: at}, &Loose{Value: int64(5)}, &item,
		}},
		{Declared: true, Values: []any{
			&Drawing{&Group{"outer", []Shape{&Group{Name: strings.Repeat("a", 2000)}}}}, &Drawing{Square{2}}, &Drawing{&Area{"12"}}, &Model{Square{3}},
		}},
		{Declared: true, Values: []any{&Bag{[]any{Square{1}, "text", []string{"b"}}}, &Bag{[]any{&Area{"1"}}}}},
	}
}

// Omitting returns values whose fields that are left out hold [Hidden].
func Omitting() []any {
	return []any{&Secret{"a", Hidden, Hidden}, &Private{"a", Hidden}, &Untagged{"a", Hidden}}
}
