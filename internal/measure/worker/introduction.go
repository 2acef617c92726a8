package worker

import (
	"maps"
	"reflect"
	"regexp"
	"slices"

	"github.com/serbench/serbench/internal/source/fill"
	"github.com/serbench/serbench/internal/source/schema"
)

// An Introduction is what a process without the Go type needs to judge a workload's messages.
type Introduction struct {
	Model   []byte   // of the carried fields, for schema.Decode
	Names   []string // of the type's fields, in Go and in their tags
	Records []Record // the user's own, if they gave any

	Edges [][]fill.Edge // those that were written, for [Exchange.Edges]
}

func (s *subject) introduce(edges [][]fill.Edge) (*Introduction, error) {
	model, err := schema.Of(s.view.Type, s.view.Concrete...)
	if err != nil {
		return nil, err
	}
	intro := &Introduction{Names: fieldNames(s.data), Edges: edges}
	if intro.Model, err = model.Encode(); err != nil || s.suite.Records == nil {
		return intro, err
	}
	intro.Records, err = s.suite.Records()
	return intro, err
}

// tagNames matches the name that each key of a struct tag gives.
var tagNames = regexp.MustCompile(`:"([^",]+)`)

// fieldNames returns the keys that a message may have and that are none of the user's data.
func fieldNames(data *dataSet) []string {
	names := map[string]bool{}
	for _, rt := range slices.Concat([]reflect.Type{data.Type}, data.Concrete) {
		for _, t := range schema.Dynamic(rt).All() {
			for _, f := range slices.Concat(t.Fields, t.Omitted) {
				names[f.Name] = true
				for _, match := range tagNames.FindAllStringSubmatch(f.Tag, -1) {
					names[match[1]] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}
