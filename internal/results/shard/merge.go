package shard

import (
	"cmp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// A Part is a results file, and its name for messages.
type Part struct {
	Name string
	*results.File
}

// Merge joins all the shards of one run, given in any order, into the file that
// the whole run would have written. There must be at least one part.
func Merge(parts []Part) (*results.File, error) {
	if err := check(parts); err != nil {
		return nil, err
	}
	parts = slices.SortedFunc(slices.Values(parts), func(a, b Part) int { return cmp.Compare(a.Shard.Index, b.Shard.Index) })
	merged := *parts[0].File
	merged.Shard, merged.Workloads, merged.Cells, merged.Checks, merged.Elapsed, merged.Comparing = nil, nil, nil, nil, 0, 0
	for _, p := range parts {
		merged.Checks = append(merged.Checks, p.Checks...)
		if p.Probes != nil {
			merged.Probes = p.Probes
		}
		merged.Elapsed += p.Elapsed
		merged.Comparing += p.Comparing
		if p.Started.Before(merged.Started) {
			merged.Started = p.Started
		}
	}
	for _, share := range parts[0].Shard.Shares {
		addWorkload(&merged, parts[share.Shard-1].File, share.Workload)
	}
	settleMachine(&merged)
	return &merged, nil
}

// addWorkload copies a workload, on each of its links.
func addWorkload(merged, from *results.File, name string) {
	for _, w := range from.Workloads {
		if w.Name != name {
			continue
		}
		w.Machine = new(from.Machine)
		merged.Workloads = append(merged.Workloads, w)
		for _, c := range from.Cells {
			if w.Holds(c) {
				merged.Cells = append(merged.Cells, c)
			}
		}
	}
}

// settleMachine leaves each workload its own machine only if they are not all
// alike. The file's then names every CPU, so that no reader takes it for one.
func settleMachine(f *results.File) {
	var cpus []string
	alike := true
	for _, w := range f.Workloads {
		alike = alike && *w.Machine == *f.Workloads[0].Machine
		if !slices.Contains(cpus, w.Machine.CPU) {
			cpus = append(cpus, w.Machine.CPU)
		}
	}
	f.Machine = *f.Workloads[0].Machine
	f.Machine.CPU = strings.Join(cpus, " and ")
	if alike {
		for i := range f.Workloads {
			f.Workloads[i].Machine = nil
		}
	}
}
