package compare

import (
	"maps"
	"math"
	"slices"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// minPeers is the fewest other serializers from which a row's drift is taken.
const minPeers = 3

// minBatches is the fewest that say anything about noise.
const minBatches = 3

// How far the reference loop is trusted, on the log scale. A busy machine slows
// the loop's arithmetic and a serializer's memory traffic unequally, so the
// doubt grows with the change in the machine's speed.
const (
	referenceError = 0.04 // the standard deviation of what all of a workload's cells do, and the loop does not
	referenceSlope = 0.14 // the same, for each unit of the loop's own change

	driftReach      = 0.11 // the most that passes for drift where the loop saw none
	driftReachSlope = 0.45

	misplacement = 0.3 // a little more than the loop gains or loses when a new build puts it elsewhere in a cache line
)

// A Drift is how the machine's speed changed between the runs, while one workload was timed.
type Drift struct {
	Workload  string  `json:"workload"`
	Source    Source  `json:"source"`
	Ratio     float64 `json:"ratio"`           // new times over old that are put down to the machine
	Reference float64 `json:"reference_ratio"` // the same for the reference loop alone

	// Misplaced is set unless the loop is known to lie alike in both builds.
	Misplaced bool `json:"reference_misplaced,omitempty"`

	Serializers int `json:"serializers"` // that both runs timed
	Steady      int `json:"steady"`      // those that moved about as the loop did
}

// A Source is what a drift was taken from.
type Source string

// The sources.
const (
	FromPeers     Source = "peers"     // the other serializers
	FromReference Source = "reference" // the loop alone: too few serializers ran, or too few kept pace with it
	FromClock     Source = "clock"     // none: the loop changed, and the cells agree that the machine did not
	FromLink      Source = "link"      // the loop, for the part of each time that is not waiting
)

// A gauge measures one workload's cells against its drift.
type gauge struct {
	Drift
	rate      float64 // of a throttled link, in bytes per second
	reference series
	steady    map[string]series // by serializer: its change beyond the reference's
	peers     map[string]series // by serializer: the median of the other steady ones
	scatter   float64           // of the steady serializers' cells
}

// newGauge returns nil if the runs have too few whole batches in common.
func newGauge(t *table) *gauge {
	if !t.inBoth() {
		return nil
	}
	g := &gauge{reference: changeOf(t.before.Reference, t.after.Reference)}
	cells := g.witnesses(t.cells)
	if len(cells) == 0 {
		return nil
	}
	loop := math.Exp(g.reference.mean())
	g.Drift = Drift{Workload: t.after.Label(), Source: FromReference, Ratio: loop, Reference: loop, Serializers: len(cells)}
	a, b := t.before.ReferenceOffset, t.after.ReferenceOffset
	g.Misplaced = a == nil || b == nil || *a != *b
	if link := t.after.Link; link.Rate > 0 {
		g.Source, g.rate = FromLink, link.Rate
		return g
	}
	g.findSteady(cells)
	if !g.enoughPeers() && stoodStill(cells) && math.Abs(g.reference.mean()) > driftReach {
		g.Source, g.Ratio = FromClock, 1
		for batch := range g.reference {
			g.reference[batch] -= math.Log(loop)
		}
		g.findSteady(cells)
	}
	if g.enoughPeers() {
		g.usePeers(cells)
	}
	return g
}

// witnesses returns the changes of the cells that can show drift, by serializer:
// one with many modes must not outvote the rest.
func (g *gauge) witnesses(cells []*Cell) map[string][]series {
	bySerializer := map[string][]series{}
	seen := map[cellKey]bool{}
	for _, c := range cells {
		if g.canJudge(c) && !results.IsFloor(c.Row) && !seen[c.source()] {
			bySerializer[c.serializer()], seen[c.source()] = append(bySerializer[c.serializer()], c.change), true
		}
	}
	return bySerializer
}

func (g *gauge) canJudge(c *Cell) bool { return len(c.change.minus(g.reference, 1)) >= minBatches }

// findSteady keeps the serializers whose change the machine could explain. The
// others really changed, and must not pass for drift however many they are.
func (g *gauge) findSteady(cells map[string][]series) {
	reach := norm(driftReach, driftReachSlope*g.reference.mean(), g.placementError())
	g.steady = map[string]series{}
	for name, changes := range cells {
		if beyond := typical(changes).minus(g.reference, 1); math.Abs(beyond.mean()) <= reach {
			g.steady[name] = beyond
		}
	}
	g.Steady = len(g.steady)
}

func (g *gauge) placementError() float64 {
	if g.Misplaced {
		return misplacement
	}
	return 0
}

// enoughPeers does not take the stragglers of a general change for steady.
func (g *gauge) enoughPeers() bool {
	return g.Serializers > minPeers && g.Steady >= minPeers && 3*g.Steady >= g.Serializers
}

// stoodStill reports whether the clock saw no change in the typical serializer.
// That a regression cancels a change of speed so exactly is less likely than a change in the loop.
func stoodStill(cells map[string][]series) bool {
	var changes []float64
	for _, own := range cells {
		changes = append(changes, math.Abs(typical(own).mean()))
	}
	return median(changes) < ranking.Noise
}

// usePeers never lets a serializer's own cells into its drift.
func (g *gauge) usePeers(cells map[string][]series) {
	all := typical(slices.Collect(maps.Values(g.steady)))
	if g.Source == FromReference {
		g.Source, g.Ratio = FromPeers, g.Reference*math.Exp(all.mean())
	}
	g.peers = map[string]series{}
	var deviations []float64
	for name, changes := range cells {
		others := maps.Clone(g.steady)
		delete(others, name)
		if len(others) >= minPeers {
			g.peers[name] = typical(slices.Collect(maps.Values(others)))
		}
		if _, steady := g.steady[name]; steady {
			var own []float64
			for _, change := range changes {
				own = append(own, math.Abs(change.minus(g.reference, 1).mean()-all.mean()))
			}
			deviations = append(deviations, median(own))
		}
	}
	const toDeviation = 1.4826 // from a median absolute deviation
	g.scatter = toDeviation * median(deviations)
}
