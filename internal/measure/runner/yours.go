package runner

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/serbench/serbench/internal/measure/format"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// ownFormat is that of bytes which nothing else reads.
const ownFormat = "your own"

// findFormatOfYours tries the readers on what the user's functions write.
func (c *comparison) findFormatOfYours(ctx context.Context) error {
	i := slices.IndexFunc(c.Serializers, func(s results.Serializer) bool { return s.Name == results.Yours && s.Format == "" })
	if i < 0 || !canRun(c.table.verdicts[results.Yours].Status) {
		return nil
	}
	wrote, err := c.ask(ctx, results.Yours, worker.Exchange{Write: []worker.Origin{worker.FromValues}, Introduce: true})
	written := slices.DeleteFunc(wrote.Written, worker.Message.Failed)
	if err != nil || len(written) == 0 {
		return err
	}
	model, err := schema.Decode(wrote.Introduction.Model)
	if err != nil {
		return err
	}
	var messages [][]byte
	for _, m := range written {
		messages = append(messages, m.Bytes)
	}
	found := format.Detect(messages, model)
	if found == "" {
		if found, err = c.formatThatReads(ctx, written); err != nil {
			return err
		}
	}
	// Last, since so many bytes are well-formed protobuf.
	readProtobuf := format.Of(format.Protobuf, model, nil).Read
	if found == "" && format.All(messages, func(m []byte) bool { _, err := readProtobuf(m); return err == nil }) {
		found = format.Protobuf
	}
	yours := &c.Serializers[i]
	yours.Format = cmp.Or(found, ownFormat)
	yours.CrossLanguage = slices.ContainsFunc(c.Serializers, func(s results.Serializer) bool { return s.Format == found && s.CrossLanguage })
	return nil
}

// formatThatReads returns that of the first row to read the largest message as the user's function does.
// That finds the formats which only their libraries read, such as gob.
func (c *comparison) formatThatReads(ctx context.Context, written []worker.Message) (string, error) {
	largest := slices.MaxFunc(written, func(a, b worker.Message) int { return cmp.Compare(len(a.Bytes), len(b.Bytes)) })
	read := func(row string) ([]byte, error) {
		answer, err := c.ask(ctx, row, worker.Exchange{Read: []worker.Message{largest}})
		if len(answer.Read) == 0 {
			return nil, err
		}
		return answer.Read[0].Value, err
	}
	want, err := read(results.Yours)
	if want == nil {
		return "", err
	}
	tried := []string{"", format.JSON, format.ProtoJSON, format.BSON, format.MessagePack, format.CBOR}
	for _, row := range c.table.rows {
		name := c.formatOf(row.Name)
		if slices.Contains(tried, name) || !c.table.verdicts[row.Name].Status.Timed() {
			continue
		}
		tried = append(tried, name)
		if got, err := read(row.Name); err != nil || bytes.Equal(got, want) {
			return name, err
		}
	}
	return "", nil
}
