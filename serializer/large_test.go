//go:build slow

package serializer_test

import (
	"testing"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// largeOutcomes has the serializers that are not "ok" on each large workload.
var largeOutcomes = map[string]struct{ lossy, unsupported string }{
	"ast": {
		lossy: "jsonv2",
		unsupported: "alecthomas-binary goccy json jsoniter memdump mgo-bson msgpack-v2 segmentio sereal shamaton skycoin sonic " +
			"ugorji-json xdr xdr2 xml",
	},
	"scores":         {"", "skycoin"},
	"stocks":         {"gotiny mgo-bson msgpack msgpack-v2", "alecthomas-binary skycoin"},
	"hyperledger":    {"gob hprose jsonv2", "alecthomas-binary memdump mgo-bson sereal skycoin xdr xdr2 xml"},
	"licenses":       {"jsonv2 mgo-bson sereal", "alecthomas-binary skycoin xml"},
	"licenses-small": {"jsonv2 mgo-bson sereal", "alecthomas-binary skycoin xml"},
	"dynamic": {
		lossy:       "cbor gob hprose mongo-bson msgpack-v2 shamaton ugorji-binc ugorji-cbor ugorji-msgpack",
		unsupported: "alecthomas-binary memdump skycoin xdr xdr2 xml",
	},
}

func TestSlowEveryRowOnEveryLargeWorkload(t *testing.T) {
	for _, w := range workload.All() {
		if w.Group != "large" {
			continue
		}
		t.Run(w.Name, func(t *testing.T) {
			for _, row := range rows() {
				if has(row, "reuse") || has(row, "unsafe") {
					continue
				}
				// Its misaligned times kill the process if a collection is under way. Only a worker can contain that.
				if row.Serializer == "memdump" && w.Name == "stocks" {
					continue
				}
				want := results.OK
				if outcomes := largeOutcomes[w.Name]; listed(outcomes.lossy, row.Serializer) {
					want = results.Lossy
				} else if listed(outcomes.unsupported, row.Serializer) {
					want = results.Unsupported
				}
				if got := verify(w, row.Name); got.Status != want {
					t.Errorf("%s: %s (%s), want %s", row.Name, got.Status, got.Note, want)
				}
			}
		})
	}
}
