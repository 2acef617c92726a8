package serializer_test

import (
	"cmp"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

// notOK has each serializer and workload whose rows are not "ok".
var notOK = map[[2]string]results.Status{
	{"alecthomas-binary", "signedblock"}: results.Unsupported, // arrays
	{"xml", "signedblock"}:               results.Unsupported, // arrays
	{"skycoin", "data"}:                  results.Wrong,       // drops the time
	{"gotiny", "data"}:                   results.Lossy,
	{"mgo-bson", "data"}:                 results.Lossy,
	{"mongo-bson", "data"}:               results.Lossy,
	{"msgpack", "data"}:                  results.Lossy,
	{"msgpack-v2", "data"}:               results.Lossy,
	{"ugorji-cbor", "data"}:              results.Lossy,

	{"xml", "telemetry"}:               results.Wrong,       // writes bytes as text
	{"gob", "telemetry"}:               results.Lossy,       // leaves out a pointer to zero
	{"mgo-bson", "telemetry"}:          results.Lossy,       // nil becomes empty
	{"yaml", "telemetry"}:              results.Lossy,       // nil becomes empty
	{"sereal", "telemetry"}:            results.Unsupported, // a pointer to a string
	{"skycoin", "telemetry"}:           results.Unsupported, // pointers
	{"alecthomas-binary", "telemetry"}: results.Unsupported, // pointers
	{"xdr", "telemetry"}:               results.Unsupported, // a nil pointer
	{"xdr2", "telemetry"}:              results.Unsupported, // a nil pointer
}

// plainNotOK has the +defaults rows that differ from their base rows.
var plainNotOK = map[[2]string]results.Status{
	{"alecthomas-binary", "signedblock"}: results.Failed,
	{"xml", "signedblock"}:               results.Failed,
	{"cbor", "data"}:                     results.Lossy,
	{"sereal", "telemetry"}:              results.Failed,
	{"alecthomas-binary", "telemetry"}:   results.Failed,
	{"xdr", "telemetry"}:                 results.Failed,
	{"xdr2", "telemetry"}:                results.Failed,
}

func TestEveryVariantOnEveryRecord(t *testing.T) {
	for _, w := range records() {
		values, err := w.Values(1)
		w.Values = func(uint64) ([]any, error) { return values, err }
		for _, v := range variants() {
			cell := [2]string{v.of.Name, w.Name}
			want := cmp.Or(notOK[cell], results.OK)
			if v.isDefaults() {
				want = cmp.Or(plainNotOK[cell], want)
			}
			if got := v.try(w); got.status != want {
				t.Errorf("%s on %s: %s (%s), want %s", v.name, w.Name, got.status, got.note, want)
			}
		}
	}
}

// sizes are by workload and row. Decoding in place changes no size.
var sizes = map[string]map[string]int{
	"colorgroup": {
		"json": 65, "jsonv2": 65, "sonic": 65, "goccy": 65, "segmentio": 65, "jsoniter": 65, "ugorji-json": 65,
		"xml": 137, "yaml": 73,
		"hashicorp-msgpack": 47, "hashicorp-msgpack+array": 32,

		"cbor": 47, "cbor+array": 32,
		"msgpack": 47, "msgpack+array": 32,
		"msgpack-v2": 47, "msgpack-v2+array": 32,
		"shamaton": 47, "shamaton+array": 32,
		"ugorji-binc": 47, "ugorji-binc+array": 32,
		"ugorji-cbor": 47, "ugorji-cbor+array": 32,
		"ugorji-msgpack": 47, "ugorji-msgpack+array": 32,

		"alecthomas-binary": 34, "gotiny": 32, "hprose": 95, "memdump": 200, "sereal": 76, "skycoin": 52,
	},
	"signedblock": {"gotiny": 1423, "skycoin": 1546, "xdr": 1612, "xdr2": 1612},
}

func TestSizes(t *testing.T) {
	for name, byRow := range sizes {
		checked := map[string]bool{}
		w := record(name)
		for _, v := range variants() {
			plain := results.Without(v.name, results.ModeUnsafe)
			want, ok := byRow[plain]
			if !ok {
				continue
			}
			checked[plain] = true
			if got := v.try(w); len(got.message) != want {
				t.Errorf("%s on %s: %d bytes (%s), want %d", v.name, name, len(got.message), got.status, want)
			}
		}
		if len(checked) != len(byRow) {
			t.Errorf("%s: only %d of the %d rows with a size exist", name, len(checked), len(byRow))
		}
	}
}
