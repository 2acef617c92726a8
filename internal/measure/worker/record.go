package worker

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// A Record is one of the user's own messages, as they gave it.
type Record struct {
	Name results.Phrase // where it came from, such as "orders.jsonl, line 4"
	Data []byte         // JSON has lost only its white space

	// Binary is set for a captured message, which is in the baseline's format.
	// Any other record is JSON, even if the baseline is not.
	Binary bool
}

// Codec makes a row's codec for a workload's own type, to read records with. It needs none of the values.
func (s Suite) Codec(row string, w workload.Workload) (c codec.Codec, err error) {
	data := &dataSet{Workload: w}
	err = contain(func() error {
		c, _, err = (&subject{suite: s, data: data, view: data}).codecFor(row)
		return err
	})
	return c, err
}
