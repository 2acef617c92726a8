// Package ranking turns the samples of a results file into times, tiers and scores.
//
// The unit of evidence is the batch, one fresh process. A [Time] is a mean
// over batches. Two times are compared batch by batch, which cancels whatever
// the machine did to both. [Rank] puts the rows that such comparisons cannot
// separate in one tier, and [Score] does the same over several workloads.
package ranking

import (
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/aclements/go-moremath/stats"

	"github.com/serbench/serbench/internal/results"
)

const confidence = 0.95

// Noise is the error that all the batches of a run share, and so cannot show: where the
// code happens to lie, and which kind of work the machine favoured. Every ratio's interval includes it.
const Noise = 0.03

// A Time is in nanoseconds per op. The zero Time was not measured.
type Time struct {
	Mean      float64
	Low, High float64 // the 95% interval; zero with fewer than two batches

	byBatch map[int]float64
}

// Of returns the time of a cell.
func Of(c results.Cell) Time {
	byBatch := map[int]float64{}
	for _, s := range c.Samples {
		if c.Status.Timed() && s.Ops > 0 && s.Time > 0 {
			byBatch[s.Batch] = s.PerOp()
		}
	}
	return meanOf(byBatch)
}

// OfCompressor returns the time of compressing for an encode cell, and of decompressing for a decode cell.
func OfCompressor(c results.Cell, compressor string) Time {
	c.Samples = c.Values[results.CompressionTime(compressor).Name].Samples
	return Of(c)
}

// Batches returns how many batches t rests on.
func (t Time) Batches() int { return len(t.byBatch) }

// Measured reports whether there is a time at all.
func (t Time) Measured() bool { return t.Mean > 0 }

// HasInterval reports whether Low and High are known.
func (t Time) HasInterval() bool { return t.High > 0 }

// Faster reports whether t can be told from u, and is the faster: the interval of their ratio excludes 1.
// The means must agree, since one wild batch can turn them round, and a figure would then contradict the words.
func (t Time) Faster(u Time) bool {
	logs := values(pair(t, u, func(a, b float64) float64 { return math.Log(b / a) }))
	return len(logs) > 1 && t.Mean < u.Mean && stats.Mean(logs) > withNoise(margin(logs))
}

// Over returns the ratio of t to u. Its interval is taken batch by batch, so
// it is free of the machine's drift, which the interval of each time includes.
func (t Time) Over(u Time) Time {
	ratio := around(t.Mean/u.Mean, pair(t, u, func(a, b float64) float64 { return a / b }))
	if ratio.HasInterval() && !maps.Equal(t.byBatch, u.byBatch) { // a time over itself is exactly 1
		factor := math.Exp(withNoise(math.Log(ratio.High / ratio.Mean)))
		ratio.Low, ratio.High = ratio.Mean/factor, ratio.Mean*factor
	}
	return ratio
}

func withNoise(margin float64) float64 { return math.Hypot(margin, math.Log1p(Noise)) }

// Plus returns the time of t and then u, over the batches that have both.
func (t Time) Plus(u Time) Time {
	return meanOf(pair(t, u, func(a, b float64) float64 { return a + b }))
}

func meanOf(byBatch map[int]float64) Time {
	if len(byBatch) == 0 {
		return Time{}
	}
	return around(stats.Mean(values(byBatch)), byBatch)
}

// around takes the interval on the log scale, since noise scales a time.
func around(mean float64, byBatch map[int]float64) Time {
	t := Time{Mean: mean, byBatch: byBatch}
	if len(byBatch) < 2 {
		return t
	}
	logs := values(byBatch)
	for i, ns := range logs {
		logs[i] = math.Log(ns)
	}
	factor := math.Exp(margin(logs))
	t.Low, t.High = mean/factor, mean*factor
	return t
}

// margin returns half the width of the t interval for the mean of xs.
func margin(xs []float64) float64 {
	return Quantile(len(xs)-1) * stats.StdDev(xs) / math.Sqrt(float64(len(xs)))
}

// quantiles saves a numeric search for each pair of rows.
var quantiles sync.Map

// Quantile returns the factor of a 95% t interval with so many degrees of freedom.
func Quantile(freedom int) float64 {
	q, ok := quantiles.Load(freedom)
	if !ok {
		q = stats.InvCDF(stats.TDist{V: float64(freedom)})((1 + confidence) / 2)
		quantiles.Store(freedom, q)
	}
	return q.(float64)
}

func pair(t, u Time, combine func(a, b float64) float64) map[int]float64 {
	paired := map[int]float64{}
	for batch, a := range t.byBatch {
		if b, ok := u.byBatch[batch]; ok {
			paired[batch] = combine(a, b)
		}
	}
	return paired
}

// values goes in the order of the batches, so that sums always round alike.
func values(byBatch map[int]float64) []float64 {
	xs := make([]float64, 0, len(byBatch))
	for _, batch := range slices.Sorted(maps.Keys(byBatch)) {
		xs = append(xs, byBatch[batch])
	}
	return xs
}
