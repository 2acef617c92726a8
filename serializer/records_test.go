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
}

func TestEveryRowOnEveryRecord(t *testing.T) {
	for _, row := range rows() {
		t.Run(row.Name, func(t *testing.T) {
			t.Parallel()
			for _, w := range records() {
				want := cmp.Or(notOK[[2]string{row.Serializer, w.Name}], results.OK)
				if got := verify(w, row.Name); got.Status != want {
					t.Errorf("%s: %s (%s), want %s", w.Name, got.Status, got.Note, want)
				}
			}
		})
	}
}

// sizes are by workload and row. Reusing a buffer or decoding in place changes no size.
var sizes = map[string]map[string]float64{
	"colorgroup": {
		"json": 65, "jsonv2": 65, "sonic": 65, "goccy": 65, "segmentio": 65, "jsoniter": 65, "ugorji-json": 65,
		"xml": 137,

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
		for _, row := range rows() {
			plain := results.Without(row.Name, results.ModeReuse, results.ModeUnsafe)
			want, ok := byRow[plain]
			if !ok {
				continue
			}
			checked[plain] = true
			if got := verify(record(name), row.Name); got.Size != want {
				t.Errorf("%s on %s: %v bytes (%s), want %v", row.Name, name, got.Size, got.Status, want)
			}
		}
		if len(checked) != len(byRow) {
			t.Errorf("%s: only %d of the %d rows with a size exist", name, len(checked), len(byRow))
		}
	}
}
