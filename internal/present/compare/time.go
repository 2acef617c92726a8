package compare

import (
	"math"

	"github.com/aclements/go-moremath/stats"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// falseAlarms is the chance allowed that noise makes any cell at all look slower.
const falseAlarms = 0.03

// What a cell does between runs that none of its batches shows, as standard deviations on the log scale.
const (
	layoutError = 0.02 // where its code and data happen to lie
	heapError   = 0.04 // for a large value, whose few calls depend on the caches and on where collections fall
	cellSlope   = 0.12 // for each unit of change in the machine's speed, which cells feel unequally
	strainSlope = 0.5  // for each unit of drift that the loop missed, which comes from contention for memory
)

// An estimate is a cell's change of time, on the log scale.
type estimate struct {
	change      series  // with the drift taken out
	byReference float64 // the change, were the reference loop right
	own         float64 // the standard deviation of what its batches cannot show
	shared      float64 // that of the drift, which is wrong for all of a workload's cells at once
	bias        float64 // an error with a bound, which more cells do not make larger
}

func (g *gauge) estimate(c *Cell) estimate {
	busy, speed := g.busyShare(c), g.reference.mean()
	e := estimate{change: c.change.minus(g.reference, busy)}
	e.byReference, e.own = e.change.mean(), layoutError
	if c.large() {
		e.own = norm(e.own, busy*heapError)
	}
	if peers := g.peers[c.serializer()]; len(e.change.minus(peers, 1)) >= minBatches {
		e.change = e.change.minus(peers, 1)
		e.own = norm(e.own, g.scatter, cellSlope*speed, strainSlope*peers.mean())
		return e
	}
	// Work may overlap with waiting or follow it, so a share between 0 and 1 is a guess.
	guess := 2 * busy * (1 - busy)
	e.own = norm(e.own, busy*cellSlope*speed, guess*speed)
	e.shared, e.bias = busy*norm(referenceError, referenceSlope*speed), busy*g.placementError()
	return e
}

// busyShare is the part of a cell's time that follows the CPU. The rest is the wait for a link.
func (g *gauge) busyShare(c *Cell) float64 {
	if g.rate == 0 {
		return 1
	}
	share := func(s Side) float64 { return 1 - 1e9*s.Size/g.rate/s.Time }
	return max(0, share(c.Old), share(c.New))
}

func (c *Comparison) judgeTimes(tables []*table) margins {
	estimates := map[*Cell]estimate{}
	tests := 0
	for _, t := range tables {
		g := newGauge(t)
		t.gauge = g
		distinct := map[cellKey]bool{}
		for _, cell := range t.judged {
			switch {
			case !cell.timed():
			case g == nil || !g.canJudge(cell):
				cell.add(TooFewSamples)
			default:
				estimates[cell], distinct[cell.source()] = g.estimate(cell), true
			}
		}
		tests += len(distinct)
		if len(distinct) > 0 {
			c.Drifts = append(c.Drifts, g.Drift)
		}
	}
	noise := margins{falseAlarms / float64(tests), map[int]float64{}}
	for cell, e := range estimates {
		cell.judgeTime(e, noise.of(e), math.Log1p(c.Threshold))
	}
	return noise
}

// confirms reports whether a sampled metric moved the way that it seems to, beyond the noise and without the drift.
func (g *gauge) confirms(c Cell, m results.Metric, noise margins) bool {
	before, _ := m.Of(c.Old.cell)
	after, _ := m.Of(c.New.cell)
	c.change = changeOf(before.Samples, after.Samples)
	if g == nil || !g.canJudge(&c) {
		return false
	}
	e := g.estimate(&c)
	return math.Abs(e.change.mean()) > noise.of(e) && e.change.mean()*c.change.mean() > 0
}

// judgeTime wants the reference loop to agree on the direction. Otherwise a row
// would be blamed for standing still while its peers improved.
func (c *Cell) judgeTime(e estimate, margin, threshold float64) {
	change := e.change.mean()
	c.Ratio, c.Noise = math.Exp(change), math.Exp(margin)
	switch least := max(threshold, margin); {
	case change > least && e.byReference > ranking.Noise:
		c.add(Slower)
	case change > threshold && change > ranking.Noise:
		c.add(Unclear)
	case -change > least && -e.byReference > ranking.Noise:
		c.add(Faster)
	}
}

// margins shares the chance of a false alarm among all cells, as Bonferroni does.
type margins struct {
	chance    float64
	quantiles map[int]float64 // by degrees of freedom; each takes a numeric search
}

func (m margins) of(e estimate) float64 {
	const nearlyNormal = 200
	sampling := e.change.standardError()
	total := norm(sampling, e.own, e.shared)
	// Only the sampling error is estimated from the batches (Welch and Satterthwaite).
	freedom := int(min(nearlyNormal, float64(len(e.change)-1)*math.Pow(total/sampling, 4)))
	if m.quantiles[freedom] == 0 {
		m.quantiles[freedom] = stats.InvCDF(stats.TDist{V: float64(freedom)})(1 - m.chance)
	}
	return norm(m.quantiles[freedom]*total, e.bias)
}
