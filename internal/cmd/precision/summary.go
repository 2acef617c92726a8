package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/aclements/go-moremath/stats"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

var ops = []results.Op{results.Encode, results.Decode}

type cell struct {
	row, workload string
	op            results.Op
}

func (c cell) String() string { return c.row + "/" + c.workload + "/" + string(c.op) }

func cellsOf(rows ...string) (cells []cell) {
	for _, row := range rows {
		for _, w := range workloads {
			for _, op := range ops {
				cells = append(cells, cell{row, w, op})
			}
		}
	}
	return cells
}

func (c cell) yardstick() cell { return cell{yardstick, c.workload, c.op} }

func (c cell) in(f *results.File) results.Cell {
	if i := slices.IndexFunc(f.Cells, func(r results.Cell) bool { return c == cell{r.Row, r.Workload, r.Op} }); i >= 0 {
		return f.Cells[i]
	}
	return results.Cell{}
}

// trip stands for a row's encode and its decode together.
const trip results.Op = "trip"

func (c cell) time(f *results.File) ranking.Figure {
	if c.op == trip {
		return cell{c.row, c.workload, results.Encode}.time(f).Plus(cell{c.row, c.workload, results.Decode}.time(f))
	}
	return ranking.Of(c.in(f))
}

func (c cell) ratio(f *results.File) ranking.Figure { return c.time(f).Over(c.yardstick().time(f)) }

func (c cell) meanRatio(f *results.File) float64 { return c.ratio(f).Mean }

// longRatio is that of the means over the runs.
func (c cell) longRatio(runs []*results.File) float64 {
	var own, yard float64
	for _, f := range runs {
		own, yard = own+c.time(f).Mean, yard+c.yardstick().time(f).Mean
	}
	return own / yard
}

// plainRatio is that of the means over the runs.
func (c cell) plainRatio(runs ...plainRun) float64 {
	var own, yard float64
	for _, run := range runs {
		own, yard = own+run.Ns[c.String()], yard+run.Ns[c.yardstick().String()]
	}
	return own / yard
}

// plainMedian leaves out the rounds that met a slow spell, which go test does not spread over its cells.
func (c cell) plainMedian(runs []plainRun) float64 {
	var times []float64
	for _, run := range runs {
		times = append(times, run.Ns[c.String()])
	}
	return median(times)
}

func (s *sitting) summary() string {
	var out strings.Builder
	line := func(measure, target, ours, theirs string) {
		fmt.Fprintf(&out, "| %s | %s | %s | %s |\n", measure, target, ours, theirs)
	}
	cells := cellsOf(rows[1:]...)
	line("Measure", "Target", "serbench", "`go test -bench`")
	out.WriteString("|---|---|---|---|\n")
	line("Time per cell, with all overhead", "0.1 s", seconds(timePerCell(s.Among)), fmt.Sprintf("%.2f s", s.plainTimePerCell().Seconds()))
	line("Deviation of a ratio between runs, median over cells", "3%, and half of theirs",
		percent(deviation(cells, s.Reruns, cell.meanRatio)),
		percent(deviation(cells, s.Plain, func(c cell, run plainRun) float64 { return c.plainRatio(run) })))
	line("The same codec twice, in different tiers", "5%", share(s.twinsApart()), "")
	line("95% intervals of ratios that cover a long run", "90%", share(covered(cells, s.Reruns, s.Reference)), "")
	line("A ratio with two rows, against among all base rows", "5%", gaps(cells, func(c cell) float64 {
		return c.longRatio(s.Alone[c.row]) / c.longRatio(s.Among)
	}), "")
	line("A ratio against a long `go test -bench` with our heap policy", "10%", gaps(cells, func(c cell) float64 {
		return c.longRatio(s.Reference) / c.plainRatio(s.Long...)
	}), "")
	line("The same, against the medians of its rounds", "10%", gaps(cells, func(c cell) float64 {
		return c.longRatio(s.Reference) / (c.plainMedian(s.Long) / c.yardstick().plainMedian(s.Long))
	}), "")
	line("Cells whose allocations equal theirs", "100%", share(s.equalAllocations()), "")
	return out.String()
}

func percent(x float64) string {
	if math.IsNaN(x) {
		return "none"
	}
	return fmt.Sprintf("%.1f%%", 100*x)
}

func share(some, all int) string {
	return fmt.Sprintf("%s (%d of %d)", percent(float64(some)/float64(all)), some, all)
}

func median(xs []float64) float64 { return stats.Sample{Xs: xs}.Quantile(0.5) }

func seconds(d time.Duration) string { return fmt.Sprintf("%.3f s", d.Seconds()) }

func timePerCell(runs []*results.File) (mean time.Duration) {
	for _, f := range runs {
		timed := slices.DeleteFunc(slices.Clone(f.Cells), func(c results.Cell) bool { return !c.Status.Timed() })
		mean += f.Elapsed / time.Duration(len(timed)*len(runs))
	}
	return mean
}

func (s *sitting) plainTimePerCell() (mean time.Duration) {
	for _, run := range s.Plain {
		mean += run.Elapsed / time.Duration(len(run.Ns)*len(s.Plain))
	}
	return mean
}

// deviation returns the median over cells of a ratio's standard deviation, as a share of its mean.
func deviation[Run any](cells []cell, runs []Run, ratio func(cell, Run) float64) float64 {
	var deviations []float64
	for _, c := range cells {
		var ratios []float64
		for _, run := range runs {
			ratios = append(ratios, ratio(c, run))
		}
		deviations = append(deviations, stats.StdDev(ratios)/stats.Mean(ratios))
	}
	return median(deviations)
}

func (s *sitting) twinsApart() (apart, all int) {
	for _, f := range s.Reruns {
		index := ranking.NewIndex(f)
		for _, w := range workloads {
			for _, work := range []ranking.Work{ranking.Once(results.Encode), ranking.Once(results.Decode), ranking.Trip} {
				standings := index.Select("", index.Find(w)).Doing(work).Standings()
				for _, row := range rows {
					all++
					if standings.Of(row).Tier != standings.Of(row+twin).Tier {
						apart++
					}
				}
			}
		}
	}
	return apart, all
}

func covered(cells []cell, runs, long []*results.File) (covered, all int) {
	for _, c := range cells {
		truth := c.longRatio(long)
		for _, f := range runs {
			all++
			if c.ratio(f).Low <= truth && truth <= c.ratio(f).High {
				covered++
			}
		}
	}
	return covered, all
}

// gaps says how far the cells' quotients are from 1.
func gaps(cells []cell, quotient func(cell) float64) string {
	gaps := make([]float64, len(cells))
	for i, c := range cells {
		gaps[i] = math.Abs(quotient(c) - 1)
	}
	worst := slices.Index(gaps, slices.Max(gaps))
	return fmt.Sprintf("%s at the median, %s at worst (`%s`)", percent(median(gaps)), percent(gaps[worst]), cells[worst])
}

// equalAllocations rounds ours down, as package testing does.
func (s *sitting) equalAllocations() (equal, all int) {
	for _, c := range cellsOf(rows...) {
		memory := c.in(s.Reference[0]).Memory
		if all++; float64(memory.Allocs/uint64(memory.Ops)) == s.Long[0].Allocs[c.String()] {
			equal++
		}
	}
	return equal, all
}
