package serializer_test

import (
	"encoding/hex"
	"encoding/json"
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
		{boxed("float keys", map[float64]string{1.5: "half"}), "Field", "goccy json memdump mgo-bson mongo-bson segmentio sereal xml", ""},
		{boxed("zero time", time.Time{}), "Field", "", "gotiny"},
		{boxed("named time", Moment(now)), "Field", "gob jsonv2", jsons + " " + ugorjis +
			" alecthomas-binary cbor hprose mgo-bson mongo-bson msgpack msgpack-v2 sereal shamaton skycoin xdr xdr2 xml"},
		{boxed("uuid", ID{1, 2, 3, 4}), "Field", "", ""},
		{boxed("decimal", Amount{big.NewInt(1234)}), "Field", "", "hprose mgo-bson mongo-bson msgpack-v2 shamaton skycoin xdr xdr2"},
		{boxed("complex", 1+2i), "Field", jsons + " " + ugorjis + " cbor jsonv2 mgo-bson mongo-bson msgpack msgpack-v2 sereal skycoin xdr xdr2 xml", ""},
		{boxed[any]("any", map[string]any{"list": []any{"text", 1.5, true}}), "Field", pointerless + " memdump xdr xdr2 xml", ""},
		{workloadOf("recursion", Tree{1, []Tree{{Value: 2}}}), "Kids", "", ""},
		{workloadOf("root slice", []Item{item, item}), "", "", ""},
		{workloadOf("root map", map[string]Item{"key": item}), "", "memdump xml", ""},
		{workloadOf("root number", int32(5)), "", "", ""},
		{workloadOf("root time", now), "", "", "skycoin"},
	}
}

func (k kind) want(serializer string) results.Status {
	switch {
	case listed(k.refused, serializer):
		return results.Unsupported
	case listed(k.wrong, serializer):
		return results.Wrong
	}
	return results.OK
}

func TestKindsAreCarriedOrRefusedByName(t *testing.T) {
	for _, k := range kinds() {
		t.Run(k.Name, func(t *testing.T) {
			t.Parallel()
			for _, row := range rows() {
				if has(row, "reuse") {
					continue
				}
				got, want := verify(k.Workload, row.Name), k.want(row.Serializer)
				if got.Status != want && (got.Status != results.Lossy || want != results.OK) {
					t.Errorf("%s: %s (%s), want %s", row.Name, got.Status, got.Note, want)
				}
				if got.Status == results.Unsupported && k.field != "" && !strings.HasPrefix(got.Note, k.field+": ") {
					t.Errorf("%s: the refusal %q does not name %s", row.Name, got.Note, k.field)
				}
			}
		})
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
