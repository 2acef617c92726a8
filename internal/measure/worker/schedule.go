package worker

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

// A timed is a cell that is ready to be timed.
type timed struct {
	Cell
	Pace
	run    loop
	budget time.Duration // of this batch, warm-ups included
	bytes  int64         // that one op allocates when warm
	failed bool
}

// A Pace is what a cell's turns are sized by.
type Pace struct {
	Values   int
	PerOp    float64 // a rough time in nanoseconds
	LeastOps int     // in one batch
}

// calibrate finds a rough time per op, and warms the cell up on the way.
// An op that allocates much must run for a whole interval between collections:
// with fewer ops, whether it pays for one would be down to luck.
func (t *timed) calibrate(try func(ops int) (*Slice, error), slice time.Duration, interval int64) error {
	const warmEnough = 500 * time.Millisecond // longer than any library takes to set itself up
	for n, cold, retries := 1, true, 2; ; cold = false {
		trial, err := try(n)
		if err != nil {
			return err
		}
		t.PerOp, t.bytes = float64(trial.Raw)/float64(n), trial.Allocated/int64(n)
		switch {
		case cold && trial.Raw < warmEnough:
		case trial.Raw < slice/4:
			n *= 4
		case t.bytes >= LargeValue:
			t.LeastOps = int(interval/t.bytes) + 1
			return nil
		case trial.GCs > 0 && retries > 0:
			retries-- // or the cell would pass for a far slower one, and get too few slices
		default:
			return nil
		}
	}
}

// opsPerSlice keeps a slice's allocation well below the interval between
// collections, so that most slices show the cell's pace without one.
func (t *timed) opsPerSlice(slice time.Duration, interval int64) float64 {
	const leastPerInterval = 8
	ops := float64(slice) / t.PerOp
	if interval == 0 || t.bytes >= LargeValue {
		return ops
	}
	return min(ops, float64(interval)/leastPerInterval/float64(t.bytes))
}

// A turn is one slice of a cell's time.
type turn struct {
	cell       *timed
	start, ops int
	position   float64 // from 0 to 1 through the batch
}

// schedule gives each cell about its budget, in slices that are spread evenly
// through the batch in a random order, so that all cells meet the same machine.
// A cell makes whole passes over its values, since these can differ in cost.
func schedule(cells []*timed, slice time.Duration, interval int64, random *rand.Rand) []turn {
	var turns []turn
	for _, cell := range cells {
		budget := cell.budget - cell.budget/(timedPerWarmUp+1)
		passes := max(1, cell.LeastOps/cell.Values, int(math.Round(float64(budget)/(cell.PerOp*float64(cell.Values)))))
		ops := passes * cell.Values
		count := min(ops, max(1, int(math.Round(float64(ops)/cell.opsPerSlice(slice, interval)))))
		for i := range count {
			from, to := i*ops/count, (i+1)*ops/count
			position := (float64(i) + random.Float64()) / float64(count)
			turns = append(turns, turn{cell, from % cell.Values, to - from, position})
		}
	}
	slices.SortFunc(turns, func(a, b turn) int { return cmp.Compare(a.position, b.position) })
	return turns
}

// Turns shares one batch out among processes of these paces, as [schedule] does among the cells of one.
func Turns(paces []Pace, budget time.Duration, random *rand.Rand) (turns []Turn) {
	cells := make([]*timed, len(paces))
	for i, pace := range paces {
		cells[i] = &timed{Pace: pace, budget: max(budget, TurnLength)}
	}
	for _, t := range schedule(cells, TurnLength, 0, random) {
		turns = append(turns, Turn{Process: slices.Index(cells, t.cell), Start: t.start, Ops: t.ops})
	}
	return turns
}

func (t *timed) outlasts(slice time.Duration) bool { return t.PerOp > float64(slice) }

// refilledPools reports whether a turn allocated well beyond its cell's warm
// rate, as when other cells' collections have emptied the library's pools.
func (t turn) refilledPools(allocated int64) bool {
	warm := t.cell.bytes * int64(t.ops)
	return allocated > warm+warm/4+LargeValue
}

// timedPerWarmUp is how many ops are timed for each one that warms up.
const timedPerWarmUp = 15

// warmUp refills the caches and pools that other cells have emptied. It uses
// the values before the turn's own, which must not be any warmer than usual.
func (t turn) warmUp(slice time.Duration) error {
	if t.cell.outlasts(slice) {
		return nil
	}
	ops := max(1, t.ops/timedPerWarmUp)
	return t.cell.run((t.start+t.cell.Values-ops%t.cell.Values)%t.cell.Values, ops)
}
