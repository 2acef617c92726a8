package guard

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/guard/change"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/capture"
)

// watch learns how the values are read from the data.
func (b *build) watch(data *source.Data) {
	if data == nil {
		return
	}
	read := data.Read
	data.Read = func(e source.Expectation) ([]capture.Record, []string, error) {
		b.expect = e
		return read(e)
	}
}

// storedFor returns the user's messages, if they may be in the row's format.
// The values are a sample of them, but each one must still read.
func (g guard) storedFor(b *build) (records []capture.Record, err error) {
	if g.Source.Data == "" {
		return nil, nil
	}
	data, expect := b.source.Data, b.expect
	if m := b.source.Message; m != nil && !m.Captured { // its data is JSON, which the source has turned into protobuf
		expect.Binary = false
		if data, err = g.Source.OpenData(g.Source.Data); err != nil {
			return nil, err
		}
	}
	expect.All = true
	if records, _, err = data.Read(expect); err != nil {
		return nil, err
	}
	isJSON := slices.ContainsFunc(b.Plan.Serializers, func(s results.Serializer) bool {
		return s.Name == b.row.Serializer && strings.HasSuffix(s.Format, "JSON")
	})
	if b.row.Name != results.Yours && records[0].Binary == isJSON {
		return nil, nil
	}
	return records, nil
}

// countStored leaves out JSON records that the user's own functions do not read: those only gave the values.
func (c *crossing) countStored(records []capture.Record) {
	first := len(c.old.Messages) - len(records)
	isRead := func(m change.Message) bool { return m.Own.Value != nil }
	c.stored = len(records)
	if c.stored > 0 && !records[0].Binary && !slices.ContainsFunc(c.old.Messages[first:], isRead) {
		c.old.Messages, c.stored = c.old.Messages[:first], 0
	}
}
