package worker

import (
	"fmt"
	"reflect"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/workload"
)

// A dataSet is a workload with its values loaded.
type dataSet struct {
	workload.Workload
	model  *schema.Type
	values []any

	// first and stride say which of the workload's values these are.
	first, stride int
}

func load(w workload.Workload, settings results.Settings) (*dataSet, error) {
	model, err := schema.Of(w.Type)
	if err != nil {
		return nil, err
	}
	var values []any
	if w.Scaled != nil && settings.Scale > 0 {
		values, err = w.Scaled(settings.Seed, settings.Scale)
	} else {
		values, err = w.Values(settings.Seed)
	}
	if err != nil {
		return nil, err
	}
	if len(values) == 0 {
		return nil, fmt.Errorf("the workload %s has no values", w.Name)
	}
	return &dataSet{Workload: w, model: model, values: values, stride: 1}, nil
}

func (d *dataSet) newValue() any { return reflect.New(d.Type).Interface() }

// position returns where values[i] stands in the whole workload.
func (d *dataSet) position(i int) int { return d.first + i*d.stride }

// shareOf returns all the values or, of a large set, one batch's share.
// The batches then cover the set between them, in less time and memory.
func (d *dataSet) shareOf(batch, batches int) *dataSet {
	const largeBytes, leastShare = 512 << 10, 16
	if len(d.values) < leastShare*batches || d.model.MeanPayload(d.values)*len(d.values) < largeBytes {
		return d
	}
	share := &dataSet{Workload: d.Workload, model: d.model, first: batch, stride: batches}
	for i := batch; i < len(d.values); i += batches {
		share.values = append(share.values, d.values[i])
	}
	return share
}
