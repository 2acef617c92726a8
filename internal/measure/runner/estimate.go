package runner

import (
	"math"
	"slices"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A slice is one turn of a cell, as the worker timed it.
type slice struct {
	worker.Slice
	cell     worker.Cell
	slowness float64 // of the machine during it, against the batch's mean
}

// estimate sums one process's slices, in the order that they ran, into a
// sample for each cell. It takes out two kinds of luck, and nothing else:
//
//   - The machine changes speed within milliseconds. The slices of other cells
//     just before and after show by how much.
//   - A collection lasts longer than a slice, and falls on whichever cell
//     crosses the line. Each cell pays for one in every interval that it
//     allocated, less the part that is due to the other cells crowding the heap.
//
// Both need many short slices. A cell without them keeps its raw time, as do
// all cells on a link that limits the rate, whose waiting follows no CPU.
func estimate(all []slice, length time.Duration, gc worker.Collections, throttled bool) map[worker.Cell]results.Sample {
	var corrections map[worker.Cell]results.Correction
	if !throttled {
		corrections = correct(shortSlices(all, length), gc)
	}
	sums := map[worker.Cell]results.Sample{}
	for _, s := range all {
		sums[s.cell] = sums[s.cell].Plus(s.Sample)
	}
	for cell, sum := range sums {
		sum.Correction = corrections[cell]
		sum.Time = sum.Corrected()
		sums[cell] = sum
	}
	return sums
}

// correct returns the correction of each cell that has slices in all.
func correct(all []slice, gc worker.Collections) map[worker.Cell]results.Correction {
	const rounds = 2 // paces and slowness each depend on the other
	for range rounds {
		setSlowness(all, paces(all))
	}
	pace := paces(all)
	corrections := map[worker.Cell]results.Correction{}
	for _, s := range all {
		c := corrections[s.cell]
		c.Owed += s.Allocated
		if s.GCs == 0 {
			c.CalmOps += s.Ops
			c.Calm += s.Raw
		}
		corrections[s.cell] = c
	}
	price := collectorsPrice(all, pace, gc)
	for cell, c := range corrections {
		c.Slowness = rounded(float64(max(1, c.Calm)) / max(1, pace[cell]*float64(c.CalmOps)))
		if c.Owed > 0 {
			c.GCTime, c.GCBytes, c.Crowding = price.GCTime, price.GCBytes, price.Crowding
		}
		corrections[cell] = c
	}
	return corrections
}

// rounded keeps a factor short in the file, and moves a time by about a millionth.
func rounded(factor float64) float64 { return math.Round(factor*1e6) / 1e6 }

// shortSlices returns the slices of those cells that have enough with no collection in them.
func shortSlices(all []slice, length time.Duration) []slice {
	const enough, tolerance = 2, 4
	calm, total := map[worker.Cell]int{}, map[worker.Cell]int{}
	for _, s := range all {
		total[s.cell]++
		if s.GCs == 0 && s.Raw < tolerance*length {
			calm[s.cell]++
		}
	}
	short := slices.DeleteFunc(slices.Clone(all), func(s slice) bool {
		return calm[s.cell] < enough || 2*calm[s.cell] < total[s.cell] || s.Allocated >= s.Ops*worker.LargeValue
	})
	// A cell is in or out as a whole.
	kept := map[worker.Cell]int{}
	for i := range short {
		kept[short[i].cell]++
		short[i].slowness = 1
	}
	return slices.DeleteFunc(short, func(s slice) bool { return kept[s.cell] < total[s.cell] })
}

func (s slice) steadyTime() float64 { return float64(s.Raw) / s.slowness }

// paces returns each cell's time per op while no collection runs.
func paces(all []slice) map[worker.Cell]float64 {
	pace, ops := map[worker.Cell]float64{}, map[worker.Cell]float64{}
	for _, s := range all {
		if s.GCs == 0 {
			pace[s.cell] += s.steadyTime()
			ops[s.cell] += float64(s.Ops)
		}
	}
	for cell := range pace {
		pace[cell] /= ops[cell]
	}
	return pace
}

// setSlowness never looks at a cell's own slices, so a cost of its own cannot pass for the machine's.
func setSlowness(all []slice, pace map[worker.Cell]float64) {
	const reach, enough = 3, 3
	total := 0.0
	for i := range all {
		var around []float64
		for _, other := range all[max(0, i-reach):min(len(all), i+reach+1)] {
			if other.cell != all[i].cell && other.GCs == 0 && other.Raw > 0 {
				around = append(around, float64(other.Raw)/float64(other.Ops)/pace[other.cell])
			}
		}
		slices.Sort(around)
		if len(around) >= enough {
			all[i].slowness = (around[len(around)/2] + around[(len(around)-1)/2]) / 2
		}
		total += all[i].slowness
	}
	for i := range all {
		all[i].slowness *= float64(len(all)) / total
	}
}

// collectorsPrice returns the part of a correction that all cells share. It goes by the
// policy's interval, and not by how many collections fell in these slices: that
// depends on which other cells are in the batch.
func collectorsPrice(all []slice, pace map[worker.Cell]float64, gc worker.Collections) results.Correction {
	var collecting, cycles float64
	var allocated int64
	for _, s := range all {
		allocated += s.Allocated
		if s.GCs > 0 {
			collecting += max(0, s.steadyTime()-pace[s.cell]*float64(s.Ops))
			cycles += float64(s.GCs)
		}
	}
	switch {
	case gc.Interval == 0:
		return results.Correction{GCTime: time.Duration(collecting), GCBytes: allocated, Crowding: rounded(gc.Crowding)}
	case cycles == 0:
		return results.Correction{GCTime: gc.Alone, GCBytes: gc.Interval}
	}
	return results.Correction{GCTime: time.Duration(collecting / cycles), GCBytes: gc.Interval, Crowding: rounded(gc.Crowding)}
}
