package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/serbench/serbench/internal/infer"
	"github.com/serbench/serbench/internal/jsonfile"
	"github.com/serbench/serbench/internal/try"
)

// isSample tells a file from a type. A file that is missing still counts, so that the error can say so.
func isSample(target string) bool {
	if info, err := os.Stat(target); err == nil {
		return !info.IsDir()
	}
	return target == "-" || slices.Contains([]string{".json", ".jsonl", ".ndjson", ".geojson", ".gz"}, filepath.Ext(target))
}

// readSample comes before Ctrl-C is caught, so that it still ends a wait for standard input.
func (m *measurement) readSample(name string, flags tryFlags) (*try.Sample, error) {
	if flags.data != "" || flags.function != "" {
		return nil, errors.New("a JSON sample gives its own values; leave out --data and --func, or name a Go type")
	}
	data, err := m.dataFile(name, flags.whole)
	if err != nil {
		return nil, err
	}
	inferred, err := infer.File(name, jsonfile.Options{Whole: flags.whole, Seed: flags.settings.Seed})
	return &try.Sample{Result: inferred, File: data.Name}, err
}

func (m *measurement) showType(sample *try.Sample) error {
	if sample == nil {
		return errors.New("--show-type prints the type inferred from a JSON sample, but the target names a Go type")
	}
	for _, warning := range sample.Warnings {
		m.say("warning: %s", warning)
	}
	return m.output.write(sample.Source)
}
