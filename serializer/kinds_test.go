package serializer_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

type (
	// Item is a small struct.
	Item struct {
		Count int32
		Name  string
	}
	// Status is a named unsigned integer.
	Status uint8
	// Moment is a time without the methods of one.
	Moment time.Time
	// Tree is recursive without pointers.
	Tree struct {
		Value int32
		Kids  []Tree
	}
	// ID is an array that marshals itself, as a UUID does.
	ID [4]byte
	// Amount hides its state and marshals itself, as a decimal does.
	Amount struct{ units *big.Int }
)

func (id ID) MarshalText() ([]byte, error)   { return hex.AppendEncode(nil, id[:]), nil }
func (id ID) MarshalBinary() ([]byte, error) { return id[:], nil }

func (id *ID) UnmarshalText(text []byte) error {
	_, err := hex.Decode(id[:], text)
	return err
}

func (id *ID) UnmarshalBinary(data []byte) error {
	copy(id[:], data)
	return nil
}

func (a Amount) MarshalText() ([]byte, error)       { return a.units.MarshalText() }
func (a Amount) MarshalBinary() ([]byte, error)     { return a.MarshalText() }
func (a *Amount) UnmarshalBinary(data []byte) error { return a.UnmarshalText(data) }

func (a *Amount) UnmarshalText(text []byte) error {
	a.units = new(big.Int)
	return a.units.UnmarshalText(text)
}

// A kind is a value that users' types hold, with the serializers that do not carry it.
type kind struct {
	workload.Workload
	field          string // how a refusal starts
	refused, wrong string
}

func kinds() []kind {
	item, now := Item{5, "five"}, time.Date(2020, 1, 2, 3, 4, 5, 123456789, time.UTC)
	const pointerless = "alecthomas-binary skycoin"
	const jsons = "goccy json jsoniter segmentio sonic"
	const ugorjis = "ugorji-binc ugorji-cbor ugorji-json ugorji-msgpack"
	return []kind{
		{Workload: boxed("escapes", "a \"quoted\" <line>\\\n\u00e9\u2028")},
		{boxed("named integer", Status(3)), "Field", "sereal", ""},
		{boxed("duration", 1500*time.Millisecond), "Field", "", ""},
		{boxed("array", [2]int32{1, 2}), "Field", "alecthomas-binary xml", ""},
		{boxed("arrays in a slice", [][2]int32{{1, 2}}), "Field[]", "xml", ""},
		{boxed("pointer", new("text")), "Field", pointerless + " sereal", ""},
		{boxed("pointers to structs", []*Item{&item, {6, "six"}}), "Field[]", pointerless, ""},
		{boxed("pointer to an array", &[2]int32{1, 2}), "Field", pointerless + " mgo-bson sereal xml", ""},
		{boxed("pointer to a pointer", new(&item)), "Field", pointerless + " xml", ""},
		{boxed("nil pointer", (*Item)(nil)), "Field", pointerless + " xdr xdr2", ""},
		{boxed("map", map[string]Item{"key": item}), "Field", "memdump xml", ""},
		{boxed("integer keys", map[int32]string{3: "three"}), "Field", "memdump mgo-bson sereal xml", ""},
		{boxed("float keys", map[float64]string{1.5: "half"}), "Field", "goccy json memdump mgo-bson mongo-bson segmentio sereal sonic+sorted sonic+std xml", ""},
		{boxed("zero time", time.Time{}), "Field", "", "gotiny"},
		{boxed("named time", Moment(now)), "Field", "gob jsonv2", jsons + " jsonv2+std " + ugorjis +
			" alecthomas-binary cbor hashicorp-msgpack yaml hprose mgo-bson mongo-bson msgpack msgpack-v2 sereal shamaton skycoin xdr xdr2 xml"},
		{boxed("uuid", ID{1, 2, 3, 4}), "Field", "", ""},
		{boxed("decimal", Amount{big.NewInt(1234)}), "Field", "", "hprose mgo-bson mongo-bson msgpack-v2 shamaton skycoin xdr xdr2"},
		{boxed("complex", 1+2i), "Field", jsons + " " + ugorjis + " cbor jsonv2 mgo-bson mongo-bson msgpack msgpack-v2 sereal skycoin xdr xdr2 xml yaml", "hashicorp-msgpack"},
		{boxed[any]("any", map[string]any{"list": []any{"text", 1.5, true}}), "Field", pointerless + " memdump xdr xdr2 xml", ""},
		{workloadOf("recursion", Tree{1, []Tree{{Value: 2}}}), "Kids", "", ""},
		{workloadOf("root slice", []Item{item, item}), "", "", ""},
		{workloadOf("root map", map[string]Item{"key": item}), "", "memdump xml", ""},
		{workloadOf("root number", int32(5)), "", "", ""},
		{workloadOf("root time", now), "", "", "skycoin"},
	}
}

func (k kind) want(row, serializer string) results.Status {
	switch {
	case listed(k.wrong, row):
		return results.Wrong
	case listed(k.refused, serializer), listed(k.refused, row):
		return results.Unsupported
	case listed(k.wrong, serializer):
		return results.Wrong
	}
	return results.OK
}

func (k kind) check(t *testing.T, row, serializer string, got results.Status, note string) {
	t.Helper()
	if want := k.want(row, serializer); got != want && (got != results.Lossy || want != results.OK) {
		t.Errorf("%s on %s: %s (%s), want %s", row, k.Name, got, note, want)
	}
	if got == results.Unsupported && k.field != "" && !strings.HasPrefix(note, k.field+": ") {
		t.Errorf("%s on %s: the refusal %q does not name %s", row, k.Name, note, k.field)
	}
}

func TestKindsAreCarriedOrRefusedByName(t *testing.T) {
	for _, k := range kinds() {
		for _, v := range variants() {
			got := v.try(k.Workload)
			if !v.isDefaults() {
				k.check(t, v.name, v.of.Name, got.status, got.note)
			} else if got.status == results.Unsupported {
				t.Errorf("%s on %s: our refusal hides what the call does: %s", v.name, k.Name, got.note)
			}
		}
	}
}

// Price has JSON methods and a hidden field, but its exported fields hold all of it.
type Price struct {
	Units int32
	label string
}

func (p Price) MarshalJSON() ([]byte, error) { return json.Marshal(fmt.Sprint(p.Units, p.label)) }
func (p *Price) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(bytes.Trim(data, `"`), &p.Units)
}

// Tagged has parts that some libraries lack, and that they never come to.
type Tagged struct {
	Name   string
	Err    error
	Counts map[string]int32 `xml:"-"`
	Done   chan bool        `cbor:"-" msgpack:"-" bson:"-" codec:"-" xml:"-" yaml:"-"`
}

func TestWhatALibraryCarriesIsNotRefused(t *testing.T) {
	for _, test := range []struct {
		workload.Workload
		rows string
	}{
		{boxed("own methods", Price{Units: 12}), "cbor gob json msgpack"},
		{boxed[error]("nil error", nil), "cbor goccy json jsoniter jsonv2 msgpack segmentio sonic ugorji-cbor yaml"},
		{workloadOf("tagged", Tagged{Name: "a"}), "cbor gob msgpack ugorji-msgpack xml"},
	} {
		for name := range strings.FieldsSeq(test.rows) {
			if got := variantNamed(name).try(test.Workload); got.status != results.OK {
				t.Errorf("%s on %s: %s (%s)", name, test.Name, got.status, got.note)
			}
		}
	}
}

func TestAnErrorInEncodingIsNotBlamedOnAnInterface(t *testing.T) {
	type reading struct {
		Value float64
		Err   error
	}
	if got := variantNamed("json").try(workloadOf("NaN", reading{Value: math.NaN()})); got.status != results.Failed || !strings.Contains(got.note, "NaN") {
		t.Errorf("%s (%s)", got.status, got.note)
	}
}

// Failure holds an interface that only its own method can decode.
type Failure struct{ Cause error }

// Fault is a [Failure]'s cause.
type Fault string

func (f Fault) Error() string { return string(f) }

func (f *Failure) UnmarshalJSON(data []byte) error {
	var concrete struct{ Cause Fault }
	err := json.Unmarshal(data, &concrete)
	f.Cause = concrete.Cause
	return err
}

func TestATypeThatDecodesItselfIsNotRefused(t *testing.T) {
	if got := verify(boxed("hooked", Failure{Fault("late")}), "json"); got.Status != results.OK {
		t.Errorf("with UnmarshalJSON: %s (%s)", got.Status, got.Note)
	}
	if got := verify(boxed[error]("bare", Fault("late")), "json"); got.Status != results.Unsupported {
		t.Errorf("without it: %s (%s)", got.Status, got.Note)
	}
}

type (
	// Header is embedded under an exported name.
	Header struct{ Version int32 }
	footer struct{ Sum int32 }
	// Envelope has structs in each place where the tag must reach.
	Envelope struct {
		Header
		footer
		First *Item
		Items []Item
		ByKey map[string]Item
	}
)

func TestCBORArraysReachEveryStruct(t *testing.T) {
	item := Item{1, "a"}
	got := verify(workloadOf("envelope", Envelope{Header{7}, footer{8}, &item, []Item{item}, map[string]Item{"k": item}}), "cbor+array")
	if want := "850708" + "82016161" + "8182016161" + "a1616b82016161"; hex.EncodeToString(got.First) != want || got.Status != results.OK {
		t.Errorf("%s (%s): got %x, want %s", got.Status, got.Note, got.First, want)
	}
	if got := verify(workloadOf("tree", Tree{1, []Tree{{Value: 2}}}), "cbor+array"); !strings.Contains(got.Note, "written as maps") {
		t.Errorf("a recursive type has the note %q, and no warning", got.Note)
	}
}
