package runner

import (
	"context"
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// resume takes over an earlier run's samples. Rows are verified again, since
// that is quick and this build may not be the earlier one.
func (r *run) resume(context.Context) error {
	earlier := r.Resume
	if earlier == nil {
		return nil
	}
	if earlier.Machine != r.file.Machine || !slices.EqualFunc(earlier.Serializers, r.file.Serializers, sameVersion) {
		return fmt.Errorf("the run to resume was on another machine or build (%s, %s); times from the two cannot be mixed, so start a new run",
			earlier.Machine.CPU, earlier.Machine.Go)
	}
	for _, t := range r.tables {
		i := slices.IndexFunc(earlier.Workloads, func(w results.Workload) bool { return w.Label() == t.workload.Label() })
		if i < 0 {
			continue
		}
		if earlier.Workloads[i].Hash != t.workload.Hash {
			return fmt.Errorf("the values of %s are not those of the run to resume; start a new run", t.workload.Name)
		}
		t.restore(earlier.Workloads[i].Reference, earlier.Cells)
	}
	return nil
}

func sameVersion(a, b results.Serializer) bool { return a.Name == b.Name && a.Version == b.Version }

// restore keeps the batches that were finished, which are those with a reference.
func (t *table) restore(reference []results.Sample, cells []results.Cell) {
	finished := func(samples []results.Sample) []results.Sample {
		return slices.DeleteFunc(slices.Clone(samples), func(s results.Sample) bool { return !hasBatch(reference, s.Batch) })
	}
	t.workload.Reference, t.samples[worker.Reference] = reference, slices.Clone(reference)
	for _, cell := range cells {
		if !t.workload.Holds(cell) {
			continue
		}
		t.samples[source(cell.Row, cell.Op)] = finished(cell.Samples)
		for _, compression := range t.compressions(cell.Row, cell.Op) {
			t.samples[compression] = finished(cell.Values[results.CompressionTime(compression.Compressor).Name].Samples)
		}
	}
}
