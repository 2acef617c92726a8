package worker

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

func (s *subject) describe() (*Description, error) {
	data := s.data
	hash := sha256.New()
	if err := data.model.Snapshot(hash, data.values); err != nil {
		return nil, err
	}
	carried, err := schema.Of(s.view.Type, s.view.Concrete...)
	if err != nil {
		return nil, err
	}
	description := &Description{Public: s.suite.Public}
	description.Heap, description.PerBatch = s.heap, len(data.shareOf(0, s.settings.Batches).values)
	description.Workload = results.Workload{
		Name: data.Name, Description: data.Description, Type: data.Type.String(), Peek: data.Peek,
		Values: len(data.values), Hash: hex.EncodeToString(hash.Sum(nil)[:8]), Warnings: s.compressionWarnings(),
		Kinds: carried.Kinds(), ReferenceOffset: new(lineOffset(placedReference())),
	}
	return description, nil
}
