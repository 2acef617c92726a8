package runner

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// DefaultFocus returns the times of a run for which none is given.
func DefaultFocus() results.Focus {
	return results.Focus{Baseline: 300 * time.Millisecond, Leader: 100 * time.Millisecond, Other: 35 * time.Millisecond}
}

// scoutingBatch numbers the samples that only choose the leaders, and are in no results file.
const scoutingBatch = -1

// focus returns the one that the plan can have. In a run of few rows, all lead. Without the
// corrections of a shared process in memory, a short time would be too noisy, and would save little.
func (p Plan) focus() results.Focus {
	const leastSlices = 4 // in each batch, for those corrections
	s := p.Settings
	rivals := slices.DeleteFunc(slices.Clone(p.Rows), func(row results.Row) bool { return results.IsFloor(row.Name) })
	s.Focus.Other = max(s.Focus.Other, leastSlices*time.Duration(s.Batches)*s.Slice)
	if len(rivals) <= ranking.Fastest || s.Focus.Other >= s.Focus.Leader || s.Apart || len(p.Links) > 0 || s.Loads() != nil {
		return results.Focus{}
	}
	return s.Focus
}

// meanTime guesses the measuring time of a cell before the leaders are known.
func meanTime(s results.Settings) time.Duration {
	if s.Focus.On() {
		return (s.Focus.Leader + 2*s.Focus.Other) / 3
	}
	return s.Time
}

func (r *run) needsScouting(t *table) bool { return r.Settings.Focus.On() && len(t.samples) == 0 }

// scout times one short batch of all cells, to find the leaders of the first real one.
func (r *run) scout(ctx context.Context, t *table) error {
	brief, scratch := *r, *t
	brief.Journal, brief.Settings.Time, brief.Settings.Focus = nil, r.Settings.Focus.Other, results.Focus{}
	scratch.samples = map[worker.Cell][]results.Sample{}
	t.scouted = scratch.samples
	return brief.timeGroups(ctx, &scratch, 0, brief.groups(&scratch, 0)...)
}

// timesOf returns each cell's measuring time, of which the next batch takes its share.
//
// It is fixed before the batch, from earlier ones alone, and every cell is in every batch.
// So luck can change how precise a later sample is, but not what it is expected to be,
// and any two cells still meet the same machine.
func (r *run) timesOf(t *table, cells []worker.Cell) (times []time.Duration) {
	const forRawTimes = 4 // a collection or a slow spell that falls on such a cell is not taken out
	focus := r.Settings.Focus
	if !focus.On() {
		return nil
	}
	known := t.evidence()
	index := ranking.NewIndex(&results.File{
		Settings: r.Settings, Serializers: r.Serializers, Rows: t.rows, Workloads: []results.Workload{t.workload}, Cells: known.cells(),
	})
	leads := map[worker.Cell]bool{}
	for op, rows := range index.Leaders(index.Tables[0]) {
		for _, row := range rows {
			leads[source(row, op)] = true
			for _, compression := range t.compressions(row, op) {
				leads[compression] = true
			}
		}
	}
	for _, cell := range cells {
		corrected := func(s results.Sample) bool { return s.Correction.CalmOps > 0 }
		switch {
		case !leads[cell]:
			times = append(times, focus.Other)
		case !slices.ContainsFunc(known.samples[cell], corrected):
			times = append(times, forRawTimes*focus.Leader)
		case cell.Row == r.Settings.BaselineRow():
			times = append(times, focus.Baseline)
		default:
			times = append(times, focus.Leader)
		}
	}
	return times
}

// evidence returns the table with its scouting as one more batch.
func (t *table) evidence() *table {
	known := *t
	known.samples = maps.Clone(t.samples)
	for cell, scouted := range t.scouted {
		s := scouted[0]
		s.Batch = scoutingBatch
		known.samples[cell] = append([]results.Sample{s}, t.samples[cell]...)
	}
	return &known
}
