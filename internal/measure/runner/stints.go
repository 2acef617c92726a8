package runner

import (
	"slices"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// totals are those of a process's stints, with the last weighted by the part of its cycle that is the row's.
type totals struct{ ops, cpu, collector, wall float64 }

func totalsOf(stints []worker.Stint) (t totals) {
	for _, s := range stints {
		t.ops += s.Weight * float64(s.Ops)
		t.cpu += s.Weight * float64(s.Raw)
		t.collector += s.Weight * float64(s.Collector)
		t.wall += s.Weight * float64(s.Wall)
	}
	return t
}

// samples returns one for each batch. Their mean is all of the process's CPU over all of its calls. A collection
// is longer than a batch, so each batch gets its own time outside the collector, and an equal share of the rest.
// The machine was slowness times slower than when the baseline was first timed.
func (p *loaded) samples(slowness float64) (all []results.Sample) {
	whole, calmPace := p.totals(), 0.0
	for _, stints := range p.batches {
		t := totalsOf(stints)
		calmPace += (t.cpu - t.collector) / t.ops / float64(len(p.batches))
	}
	for batch, stints := range p.batches {
		s, t := results.Sample{Batch: batch}, totalsOf(stints)
		for _, stint := range stints {
			stint.Batch = batch
			s = s.Plus(stint.Sample)
		}
		s.Correction = results.Correction{CalmOps: s.Ops, Calm: time.Duration(t.cpu - t.collector), Slowness: rounded(slowness)}
		s.Correction.Shared = time.Duration((whole.cpu/whole.ops - calmPace) * t.ops / slowness)
		s.Time = s.Corrected()
		all = append(all, s)
	}
	return all
}

func (p *loaded) totals() totals { return totalsOf(append(slices.Concat(p.batches...), p.closing)) }

// recordLoaded keeps a group's figures. The baseline keeps those of its first group, and
// later groups are scaled by it, so that every gain rests on turns taken side by side.
func (t *table) recordLoaded(players []*loaded, baseline string) (entries []entry) {
	slowness := 1.0
	for i, p := range players {
		if first := t.samples[p.cell]; p.cell == source(baseline, p.cell.Op) && len(first) > 0 {
			slowness, players = meanPace(p.samples(1))/meanPace(first), slices.Delete(slices.Clone(players), i, i+1)
			break
		}
	}
	for _, p := range players {
		whole := p.totals()
		values := map[string]float64{results.GCShare: whole.collector / whole.cpu, results.OpsPerSecond: slowness * 1e9 * whole.ops / whole.wall}
		if p.closing.P99 > 0 {
			values[results.P99] = float64(p.closing.P99) / slowness
		}
		t.values[p.cell] = values
		for _, s := range p.samples(slowness) {
			t.set(p.cell, s)
			entries = append(entries, entry{Workload: t.workload.Label(), Cell: p.cell, Sample: s, Values: values})
		}
	}
	return entries
}

func meanPace(samples []results.Sample) (mean float64) {
	for _, s := range samples {
		mean += s.PerOp() / float64(len(samples))
	}
	return mean
}

// restoreLoaded takes over what only timing under load gives.
func (t *table) restoreLoaded(cell results.Cell) {
	values := map[string]float64{}
	for _, metric := range results.LoadMetrics {
		if v, ok := cell.Values[metric]; ok {
			values[metric] = v.Amount
		}
	}
	t.values[source(cell.Row, cell.Op)] = values
}
