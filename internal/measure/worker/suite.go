// Package worker verifies and times cells. It is the only code that calls a
// serializer, and it runs in a process of its own, which [Serve] answers for.
package worker

import (
	"fmt"
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// A Suite is what is linked into a worker.
type Suite struct {
	Workloads   []workload.Workload
	Serializers []codec.Serializer
	Generated   []codec.Generated
	Compressors []Compressor

	// Views holds, by workload name, the same values in a type without the
	// omitted fields. A library that reflects would otherwise see those fields.
	Views map[string]workload.Workload

	// Public says that notes may show the values, which are built in or made up.
	Public bool

	// Declared, if set, stands in for what [Declare] would find in Serializers.
	Declared map[string]Declaration

	// The rest is for a suite of one workload, of the user's type.
	Edges  bool                  // try edge values too
	Loaded func() ([]any, error) // returns the values with their omitted fields set; nil if those are all zero

	// Records returns what each value was read from, by the value's position in the
	// whole workload. It reads a file on each call, and is nil unless the user gave records.
	Records func() ([]Record, error)
}

// A subject is one workload of a suite, ready to be bound to rows.
type subject struct {
	suite      Suite
	settings   results.Settings
	link       *results.Link // nil to work in memory
	data, view *dataSet
	heap       int64               // what the values take
	natives    map[nativeKey][]any // the values in each native type
}

func (s Suite) subject(name string, settings results.Settings) (*subject, error) {
	i := slices.IndexFunc(s.Workloads, func(w workload.Workload) bool { return w.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("no workload is named %s", name)
	}
	data, err := load(s.Workloads[i], settings)
	view := data
	if w, ok := s.Views[name]; ok && err == nil {
		view, err = load(w, settings)
	}
	return &subject{suite: s, settings: settings, data: data, view: view}, err
}

// collectionInterval is how many bytes are allocated between collections. A
// program that holds large values collects less often, as GOGC=100 has it.
func (s *subject) collectionInterval() int64 {
	if s.settings.Ballast == 0 {
		return 0
	}
	return max(s.settings.Ballast, s.heap)
}

// codecFor makes a new codec for a row, and returns the values that it takes.
func (s *subject) codecFor(row string) (codec.Codec, *dataSet, error) {
	if results.IsFloor(row) {
		return floor(row, s.data), s.data, nil
	}
	variant := results.Variant(row)
	switch v := s.suite.variant(variant); {
	case v.NewRegistered != nil && s.view.Concrete != nil:
		c, err := v.NewRegistered(s.view.Type, s.view.Concrete)
		return c, s.view, err
	case v.New != nil:
		c, err := v.New(s.view.Type)
		return c, s.view, err
	}
	for _, g := range s.suite.Generated {
		if g.Variant == variant && g.Type == s.data.Type {
			if g.Skipped != "" {
				return codec.Codec{}, nil, skippedError(g.Skipped)
			}
			if g.Err != nil {
				return codec.Codec{}, nil, g.Err
			}
			return g.New(), s.data, nil
		}
	}
	return codec.Codec{}, nil, errNotGenerated
}

// dataFor returns the values that a row takes.
func (s *subject) dataFor(row string) *dataSet {
	if v := s.suite.variant(results.Variant(row)); v.New != nil || v.NewRegistered != nil && s.view.Concrete != nil {
		return s.view
	}
	return s.data
}

func (s Suite) variant(name string) codec.Variant {
	for _, serializer := range s.Serializers {
		for _, v := range serializer.Variants {
			if results.RowName(serializer.Name, v.Modes...) == name {
				return v
			}
		}
	}
	return codec.Variant{}
}
