package ranking

import (
	"cmp"
	"math"
	"slices"
)

// A Cost is what one message takes of a CPU and of a link.
type Cost struct {
	Name  string
	Nanos float64
	Bytes float64
}

// At returns the time in nanoseconds over a link of rate bytes per second.
func (c Cost) At(rate float64) float64 { return c.Nanos + 1e9*c.Bytes/rate }

// BreakEven returns the rate in bytes per second at which two costs are
// equal. It is positive only if the smaller of the two is the slower.
func BreakEven(a, b Cost) float64 { return 1e9 * (a.Bytes - b.Bytes) / (b.Nanos - a.Nanos) }

// A Reign is the range of rates, in bytes per second, over which one cost is the least.
type Reign struct {
	Cost
	From, To float64
}

// Reigns says which cost is the least at each rate, from the fastest link down.
func Reigns(costs []Cost) []Reign {
	if len(costs) == 0 {
		return nil
	}
	best := slices.MinFunc(costs, func(a, b Cost) int { return cmp.Or(cmp.Compare(a.Nanos, b.Nanos), cmp.Compare(a.Bytes, b.Bytes)) })
	reigns := []Reign{{Cost: best, To: math.Inf(1)}}
	for {
		current := &reigns[len(reigns)-1]
		var next Reign
		for _, c := range costs {
			if rate := BreakEven(current.Cost, c); c.Bytes < current.Bytes && (rate > next.To || rate == next.To && c.Bytes < next.Bytes) {
				next = Reign{Cost: c, To: rate}
			}
		}
		if next.To == 0 {
			return reigns
		}
		current.From = next.To
		reigns = append(reigns, next)
	}
}
