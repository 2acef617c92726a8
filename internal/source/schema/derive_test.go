package schema

import (
	"encoding/xml"
	"fmt"
	"math/big"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestKinds(t *testing.T) {
	type level uint8
	type stamp time.Time
	type event struct { // it has time.Time's methods, which know nothing of Name
		time.Time
		Name string
		seen bool //nolint:unused // Hidden state.
	}
	for value, want := range map[any]Kind{
		new([]byte): Bytes, new([]level): Slice, new(time.Duration): Int64, new(stamp): Time, new(*int): Pointer,
		new(big.Int): Opaque, new(url.URL): Opaque, new(event): Struct, new(func()): Other, new(error): Interface,
	} {
		if got := kindOf(reflect.TypeOf(value).Elem()); got != want {
			t.Errorf("%T points to a %s, want %s", value, got, want)
		}
	}
}

type base struct{ ID, Name string }

type account struct {
	base
	Name   string `serbench:"1"`
	Next   *account
	Cache  []byte `json:"-"`
	Dash   int    `json:"-,"` //nolint:staticcheck // encoding/json takes it for the key "-".
	Logger fmt.Stringer
	Extra  any
	hits   int //nolint:unused // It is here to be left out.
}

func TestFieldsAndOmissions(t *testing.T) {
	model := mustModel[account](t)
	model.OmitNilInterfaces([]any{&account{}, &account{Next: &account{Extra: 1}}})

	var fields []string
	for _, f := range model.Fields {
		fields = append(fields, fmt.Sprint(f.Name, "=", f.Number))
	}
	if want := []string{"ID=2", "Name=1", "Next=3", "Dash=4", "Extra=6"}; !slices.Equal(fields, want) {
		t.Errorf("fields %v, want %v", fields, want)
	}
	want := []string{"Name (hidden by another field of that name)", `Cache (tagged json:"-")`, "hits (unexported)", "Logger (an interface that is nil in every value)"}
	if got := model.Omissions(); !slices.Equal(got, want) {
		t.Errorf("omissions %q, want %q", got, want)
	}
	if !model.IsRecursive() || mustModel[order](t).IsRecursive() {
		t.Error("only account is recursive")
	}
}

func TestBadFieldNumbers(t *testing.T) {
	type twice struct {
		A, B int `serbench:"2"`
	}
	type text struct {
		A int `serbench:"one"`
	}
	for rt, want := range map[reflect.Type]string{reflect.TypeFor[twice](): "A and B both", reflect.TypeFor[[]text](): "must be a number"} {
		if _, err := Of(rt); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v, want %q", rt, err, want)
		}
	}
}

func TestRefuseNamesTheField(t *testing.T) {
	err := mustModel[order](t).Refuse(func(t *Type) string { return map[Kind]string{Float64: "no floats"}[t.Kind] })
	if err == nil || err.Error() != "Lines[].Price: no floats" {
		t.Error(err)
	}
}

func TestLookup(t *testing.T) {
	type Head struct{ Line line }
	model := mustModel[struct{ Head }](t)
	for _, path := range []string{"Head.Line.Price", "line.PRICE"} {
		if fields, err := model.Lookup(path); err != nil || len(fields) != 3 || fields[2].Name != "Price" {
			t.Errorf("%s: %v, %v", path, fields, err)
		}
	}
	if _, err := model.Lookup("Line.Cost"); err == nil || !strings.Contains(err.Error(), "it has Price, Tags") {
		t.Error(err)
	}
}

func TestAModelSurvivesJSON(t *testing.T) {
	for _, model := range []*Type{mustModel[account](t), mustModel[order](t)} {
		data, err := model.Encode()
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Decode(data); err != nil || !reflect.DeepEqual(got, model) {
			t.Errorf("%s came back as %+v, %v", model.Display, got, err)
		}
	}
}

func TestMarkersAreNotLeftOut(t *testing.T) {
	//nolint:unused // Libraries read the tags.
	type reading struct {
		_        struct{} `cbor:",toarray"`
		_msgpack struct{} `msgpack:",as_array"`
		_struct  bool     `codec:",toarray"`
		XMLName  xml.Name `json:"-" xml:"r"`
		Value    int
		cache    int `db:"cache"`
	}
	model := mustModel[reading](t)
	if got := model.Omissions(); len(model.Fields) != 1 || !slices.Equal(got, []string{"cache (unexported)"}) {
		t.Errorf("%d fields, and the omissions %q", len(model.Fields), got)
	}
}

func TestALockIsLeftOutAsOne(t *testing.T) {
	type stats struct {
		sync.RWMutex
		Hits int
	}
	if got := mustModel[stats](t).Omissions(); !slices.Equal(got, []string{"each field of RWMutex (unexported)"}) {
		t.Errorf("the omissions are %q", got)
	}
}
