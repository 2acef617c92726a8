package guard

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/aclements/go-moremath/stats"
	"golang.org/x/sync/errgroup"

	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
)

var ops = []results.Op{results.Encode, results.Decode}

const (
	// layoutLuck is about how far the placing of its code moves a build's time, on the log scale.
	layoutLuck = 0.03

	// An op that may be too slow is timed again in fresh layouts of each side, until it is clear whether it is.
	leastLayouts, mostLayouts = 4, 8
	batchesPerLayout          = 2
)

// A timing holds the time of one call in each round, for the old side and the new.
// A round is one batch of the first look, or else all the batches of one layout.
type timing struct {
	op       results.Op
	rounds   [][2]float64
	relinked bool
}

// time takes a first look at each op. That settles it unless luck could carry it across
// the threshold. If so, its verdict rests on new batches alone, in builds that are laid out afresh.
func (d *duel) time(ctx context.Context) ([]timing, error) {
	times := []timing{{op: ops[0]}, {op: ops[1]}}
	for batch := range d.Settings.Batches {
		d.Progress("timing", d.contenders[0].Row, 0.7+0.2*float64(batch)/float64(d.Settings.Batches))
		for i := range times {
			if err := times[i].addRound(ctx, d.contenders, batch, 1); err != nil {
				return nil, err
			}
		}
	}
	var unsettled []*timing
	for i := range times {
		if d.gated && !times[i].estimate().settles(math.Log1p(d.Threshold)) {
			times[i].rounds, times[i].relinked, unsettled = nil, true, append(unsettled, &times[i])
		}
	}
	return times, d.timeAgain(ctx, unsettled)
}

func (d *duel) timeAgain(ctx context.Context, times []*timing) error {
	for layout := 0; layout < mostLayouts && len(times) > 0; layout++ {
		d.Progress("confirming", fmt.Sprintf("%s in layout %d", d.contenders[0].Row, layout+1), 0.9+0.1*float64(layout)/mostLayouts)
		relinked, err := d.relink(ctx, layout)
		if err != nil {
			return err
		}
		for _, t := range times {
			if err := t.addRound(ctx, relinked, layout*batchesPerLayout, batchesPerLayout); err != nil {
				return err
			}
		}
		times = slices.DeleteFunc(times, func(t *timing) bool {
			return len(t.rounds) >= leastLayouts && t.estimate().excludes(math.Log1p(d.Threshold))
		})
	}
	return nil
}

func (d *duel) relink(ctx context.Context, layout int) (relinked [2]runner.Contender, err error) {
	var group errgroup.Group
	for i, c := range d.contenders {
		group.Go(func() (err error) {
			relinked[i], err = c.Relinked(ctx, 1+2*layout+i)
			return err
		})
	}
	err = group.Wait()
	return relinked, err
}

// addRound times some batches. The sides start in turn, lest the first have an edge.
func (t *timing) addRound(ctx context.Context, contenders [2]runner.Contender, from, batches int) error {
	var round [2]float64
	for batch := from; batch < from+batches; batch++ {
		first, second := batch%2, 1-batch%2
		samples, err := runner.Duel(ctx, t.op, batch, contenders[first], contenders[second])
		if err != nil {
			return err
		}
		round[0] += samples[first].PerOp() / float64(batches)
		round[1] += samples[second].PerOp() / float64(batches)
	}
	t.rounds = append(t.rounds, round)
	return nil
}

// old returns the old side's median time.
func (t timing) old() float64 {
	var times []float64
	for _, round := range t.rounds {
		times = append(times, round[0])
	}
	return stats.Sample{Xs: times}.Quantile(0.5)
}

// An estimate is the new time over the old, on the log scale, and half the width of its 95% interval.
type estimate struct{ change, margin float64 }

// estimate is a trimmed mean with Yuen's interval, so that a round or two that met a busy machine do not decide.
func (t timing) estimate() estimate {
	var changes []float64
	for _, round := range t.rounds {
		changes = append(changes, math.Log(round[1]/round[0]))
	}
	slices.Sort(changes)
	n := len(changes)
	kept := changes[n/6 : n-n/6]
	clamped := make([]float64, n)
	for i, x := range changes {
		clamped[i] = min(max(x, kept[0]), kept[len(kept)-1])
	}
	standardError := stats.StdDev(clamped) * math.Sqrt(float64(n)) / float64(len(kept))
	e := estimate{stats.Mean(kept), stats.InvCDF(stats.TDist{V: float64(len(kept) - 1)})(0.975) * standardError}
	if !t.relinked {
		e.margin += layoutLuck
	}
	return e
}

// excludes reports whether the whole interval lies on one side of the threshold.
func (e estimate) excludes(threshold float64) bool { return math.Abs(e.change-threshold) > e.margin }

// settles reports whether one layout is enough to tell on which side of the threshold the change lies.
// Failing needs far more room than passing, since the worst luck that was seen is 28%.
func (e estimate) settles(threshold float64) bool {
	const worstLuck = 0.3
	return e.change+e.margin < threshold || e.change-e.margin-worstLuck > threshold
}
