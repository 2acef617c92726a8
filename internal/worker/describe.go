package worker

import (
	"crypto/sha256"
	"encoding/hex"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

func (s *subject) describe() (*Description, error) {
	data := s.data
	hash := sha256.New()
	if err := data.model.Snapshot(hash, data.values); err != nil {
		return nil, err
	}
	description := describeBuild()
	description.Heap, description.PerBatch = s.heap, len(data.shareOf(0, s.settings.Batches).values)
	description.Workload = results.Workload{
		Name: data.Name, Description: data.Description, Type: data.Type.String(), Peek: data.Peek,
		Values: len(data.values), Hash: hex.EncodeToString(hash.Sum(nil)[:8]), Warnings: s.compressionWarnings(),
	}
	return description, nil
}

func describeBuild() *Description {
	description := &Description{Go: runtime.Version(), Modules: map[string]string{}}
	description.Clock, _ = chooseClock()
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range append(info.Deps, &info.Main) {
			description.Modules[module.Path] = module.Version
			if module.Replace != nil {
				description.Modules[module.Path] = strings.TrimSpace(module.Replace.Version + " (replaced)")
			}
		}
	}
	return description
}
