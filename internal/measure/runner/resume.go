package runner

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// Resuming returns the plan with the workloads, links and shard of an earlier run, which it is to finish.
func (p Plan) Resuming(earlier *results.File) Plan {
	p.Resume, p.Shard = earlier, earlier.Shard
	p.Workloads, p.Links, p.Only = nil, nil, map[string][]results.Row{}
	for _, w := range earlier.Workloads {
		if w.OnLink() && !slices.Contains(p.Links, w.Link) {
			p.Links = append(p.Links, w.Link)
		}
		if slices.Contains(p.Workloads, w.Name) {
			continue
		}
		p.Workloads = append(p.Workloads, w.Name)
		p.Only[w.Name] = slices.DeleteFunc(slices.Clone(p.Rows), func(r results.Row) bool {
			return !slices.ContainsFunc(earlier.Cells, func(c results.Cell) bool { return w.Holds(c) && c.Row == r.Name })
		})
	}
	if p.Shard != nil {
		p.Workloads = p.Shard.Workloads()
	}
	return p
}

// resumesBuilds refuses to add to times from another machine, or from other versions of the libraries.
func (r *run) resumesBuilds() error {
	if r.Resume == nil {
		return nil
	}
	then, now := r.Resume, r.file()
	var differences results.Differences
	differences.Add("the machine", then.Machine, now.Machine)
	for _, row := range then.Rows {
		if i := slices.IndexFunc(now.Rows, func(r results.Row) bool { return r.Name == row.Name }); i >= 0 {
			differences.Add("the version of "+row.Name, then.VersionOf(row), now.VersionOf(now.Rows[i]))
		}
	}
	if differences == nil {
		return nil
	}
	const mostNamed = 3
	return fmt.Errorf("the run to resume was on another machine or build, and times from the two cannot be mixed; they differ in %s; "+
		"resume it with the serbench that began it, or start a new run", strings.Join(differences[:min(mostNamed, len(differences))], ", "))
}

func (r *run) resumesWorkload(w results.Workload) error {
	same := func(earlier results.Workload) bool {
		return earlier.Name == w.Name && earlier.Hash == w.Hash && (earlier.Peek == w.Peek || earlier.OnLink())
	}
	if r.Resume != nil && !slices.ContainsFunc(r.Resume.Workloads, same) {
		return fmt.Errorf("the values of %s, or the field to peek at, are not those of the run to resume; give the same ones, or start a new run", w.Name)
	}
	return nil
}

// restore takes over the earlier run's samples. Its verdicts are not kept:
// verifying is quick, and a file holds them only without the user's values.
func (r *run) restore() {
	if r.Resume == nil {
		return
	}
	entries := r.Journal.read(r.Resume.Journal)
	for _, t := range r.tables {
		for _, w := range r.Resume.Workloads {
			if w.Label() == t.workload.Label() {
				t.restore(w.Reference, r.Resume.Cells)
			}
		}
		for _, e := range entries {
			if e.Workload == t.workload.Label() {
				t.set(e.Cell, e.Sample)
				t.values[e.Cell] = e.Values
			}
		}
	}
}

// restore keeps the batches that were finished, which are those with a reference.
func (t *table) restore(reference []results.Sample, cells []results.Cell) {
	take := func(cell worker.Cell, samples []results.Sample) {
		for _, s := range samples {
			if batchIndex(reference, s.Batch) >= 0 {
				t.set(cell, s)
			}
		}
	}
	take(worker.Reference, reference)
	for _, cell := range cells {
		if !t.workload.Holds(cell) {
			continue
		}
		take(source(cell.Row, cell.Op), cell.Samples)
		t.restoreLoaded(cell)
		for _, compression := range t.compressions(cell.Row, cell.Op) {
			take(compression, cell.Values[results.CompressionTime(compression.Compressor).Name].Samples)
		}
	}
}
