// Package ranking turns the values of a results file into figures and standings.
//
// The unit of evidence is the batch, one fresh process. A sampled [Figure] is a mean
// over batches. Two are compared batch by batch, which cancels whatever the machine
// did to both. An [Index] finds a file's cells, a [Selection] asks a question of
// them, and [Selection.Standings] is the one place that says who wins.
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

// A Figure is a value of one metric, for one op. The zero Figure was not measured.
type Figure struct {
	Mean      float64
	Low, High float64 // the 95% interval; zero with fewer than two batches

	byBatch map[int]float64
	counted bool // it is an amount, which has no batches and may be 0
}

// Of returns the time of a cell.
func Of(c results.Cell) Figure { return Read(results.MetricNamed(results.Time), c) }

// Read returns a cell's figure for a metric.
func Read(m results.Metric, c results.Cell) Figure {
	v, ok := m.Of(c)
	if !ok || !c.Status.Timed() {
		return Figure{}
	}
	if len(v.Samples) == 0 {
		return amount(v.Amount)
	}
	byBatch := map[int]float64{}
	for _, s := range v.Samples {
		if s.Ops > 0 && s.Time > 0 {
			byBatch[s.Batch] = s.PerOp()
		}
	}
	return meanOf(byBatch)
}

func amount(x float64) Figure { return Figure{Mean: x, counted: true} }

// ByBatch returns the value of each batch. The caller must not change it.
func (t Figure) ByBatch() map[int]float64 { return t.byBatch }

// Batches returns how many batches t rests on.
func (t Figure) Batches() int { return len(t.byBatch) }

// Measured reports whether there is a figure at all.
func (t Figure) Measured() bool { return t.Mean > 0 || t.counted }

// HasInterval reports whether Low and High are known.
func (t Figure) HasInterval() bool { return t.High > 0 }

// Faster reports whether t can be told from u, and is the faster: the interval of their ratio excludes 1.
// The means must agree, since one wild batch can turn them round, and a figure would then contradict the words.
func (t Figure) Faster(u Figure) bool {
	logs := values(pair(t, u, func(a, b float64) float64 { return math.Log(b / a) }))
	return len(logs) > 1 && t.Mean < u.Mean && stats.Mean(logs) > withNoise(margin(logs))
}

// Over returns the ratio of t to u. Its interval is taken batch by batch, so
// it is free of the machine's drift, which the interval of each time includes.
func (t Figure) Over(u Figure) Figure {
	ratio := around(t.Mean/u.Mean, pair(t, u, func(a, b float64) float64 { return a / b }))
	if ratio.HasInterval() && !maps.Equal(t.byBatch, u.byBatch) { // a time over itself is exactly 1
		factor := math.Exp(withNoise(math.Log(ratio.High / ratio.Mean)))
		ratio.Low, ratio.High = ratio.Mean/factor, ratio.Mean*factor
	}
	return ratio
}

func withNoise(margin float64) float64 { return math.Hypot(margin, math.Log1p(Noise)) }

// Plus returns the sum of t and u, over the batches that have both.
func (t Figure) Plus(u Figure) Figure {
	if t.counted && u.counted {
		return amount(t.Mean + u.Mean)
	}
	return meanOf(pair(t, u, func(a, b float64) float64 { return a + b }))
}

// scaled returns factor*t + offset, batch by batch.
func (t Figure) scaled(factor, offset float64) Figure {
	if t.counted {
		return amount(factor*t.Mean + offset)
	}
	return meanOf(pair(t, t, func(x, _ float64) float64 { return factor*x + offset }))
}

// typical returns the geometric mean of figures, with an interval over the batches that all of them have.
// An amount may be 0, so a size counts as at least 1, and any other is shifted by 1.
func typical(all []Figure, unit results.Unit) Figure {
	switch len(all) {
	case 0:
		return Figure{}
	case 1:
		return all[0]
	}
	var means []float64
	samples := map[int][]float64{}
	floor, shift := 0.0, 0.0
	for _, t := range all {
		switch {
		case !t.Measured():
			return Figure{}
		case t.counted && unit == results.Bytes:
			floor = 1
		case t.counted:
			shift = 1
		}
		means = append(means, max(t.Mean, floor)+shift)
		for batch, x := range t.byBatch {
			samples[batch] = append(samples[batch], x)
		}
	}
	if floor+shift > 0 {
		return amount(stats.GeoMean(means) - shift)
	}
	byBatch := map[int]float64{}
	for batch, xs := range samples {
		if len(xs) == len(all) {
			byBatch[batch] = stats.GeoMean(xs)
		}
	}
	return around(stats.GeoMean(means), byBatch)
}

func meanOf(byBatch map[int]float64) Figure {
	if len(byBatch) == 0 {
		return Figure{}
	}
	return around(stats.Mean(values(byBatch)), byBatch)
}

// around takes the interval on the log scale, since noise scales a time.
func around(mean float64, byBatch map[int]float64) Figure {
	t := Figure{Mean: mean, byBatch: byBatch}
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

func pair(t, u Figure, combine func(a, b float64) float64) map[int]float64 {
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
