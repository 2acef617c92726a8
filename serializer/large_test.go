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
		unsupported: "alecthomas-binary goccy hashicorp-msgpack json memdump mgo-bson msgpack-v2 segmentio sereal shamaton skycoin sonic " +
			"ugorji-json xdr xdr2 xml yaml",
	},
	"scores":         {unsupported: "skycoin"},
	"stocks":         {lossy: "gotiny mgo-bson msgpack msgpack-v2", unsupported: "alecthomas-binary skycoin"},
	"hyperledger":    {lossy: "gob hprose yaml", unsupported: "alecthomas-binary memdump mgo-bson sereal skycoin xdr xdr2 xml"},
	"licenses":       {lossy: "mgo-bson sereal yaml", unsupported: "alecthomas-binary skycoin xml"},
	"licenses-small": {lossy: "mgo-bson sereal yaml", unsupported: "alecthomas-binary skycoin xml"},
	"dynamic":        {lossy: "gob hprose shamaton yaml", unsupported: "alecthomas-binary memdump skycoin xdr xdr2 xml"},
}

func largeOutcome(workloadName, serializer string) results.Status {
	switch outcomes := largeOutcomes[workloadName]; {
	case listed(outcomes.lossy, serializer):
		return results.Lossy
	case listed(outcomes.unsupported, serializer):
		return results.Unsupported
	}
	return results.OK
}

func TestSlowEveryRowOnEveryLargeWorkload(t *testing.T) {
	for _, w := range workload.All() {
		if w.Group != "large" {
			continue
		}
		t.Run(w.Name, func(t *testing.T) {
			for _, row := range rows() {
				if has(row, "reuse") || has(row, "unsafe") || results.HasMode(row.Name, results.ModeDefaults) {
					continue
				}
				// Its misaligned times kill the process if a collection is under way. Only a worker can contain that.
				if row.Serializer == "memdump" && w.Name == "stocks" {
					continue
				}
				want := largeOutcome(w.Name, row.Serializer)
				if got := verify(w, row.Name); got.Status != want {
					t.Errorf("%s: %s (%s), want %s", row.Name, got.Status, got.Note, want)
				}
			}
		})
	}
}
