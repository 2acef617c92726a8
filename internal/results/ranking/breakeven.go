package ranking

import (
	"cmp"
	"math"
	"slices"
)

// Mebibyte is the unit, per second, in which links and break-even rates are given.
const Mebibyte = 1 << 20

// BreakEven returns the rate in bytes per second at which two entries on one workload take the same
// time, if each message crosses the link once. It is positive only if the smaller of the two is the slower.
func BreakEven(a, b Entry) float64 { return 1e9 * (a.Size - b.Size) / (b.CPU.Mean - a.CPU.Mean) }

// Crossover returns the bandwidth at which a fast entry and a small one take the same time. The small one
// must win at slow, and the fast one at quick. A mean over several workloads has no closed form, so this bisects.
func (s Selection) Crossover(fast, small Entry, slow, quick float64) float64 {
	for quick > slow*(1+1e-9) {
		if middle := math.Sqrt(slow * quick); s.Ahead(small, fast, middle) {
			slow = middle
		} else {
			quick = middle
		}
	}
	return math.Sqrt(slow * quick)
}

// Ahead reports whether a takes less time than b at another bandwidth.
func (s Selection) Ahead(a, b Entry, bandwidth float64) bool {
	s.Bandwidth = bandwidth
	return s.Price(a.Row, a.Compressor).Total.Mean < s.Price(b.Row, b.Compressor).Total.Mean
}

// Versus compares e with another entry in time and in size, each as -1, 0 or 1. Times inside the noise are equal.
func (e Entry) Versus(other Entry) (time, size int) {
	if e.CPU.Faster(other.CPU) {
		time = -1
	} else if other.CPU.Faster(e.CPU) {
		time = 1
	}
	return time, cmp.Compare(e.Size, other.Size)
}

// A Reign is an entry, and the rate in bytes per second below which it takes the least time.
type Reign struct {
	Entry
	Below float64
}

// Reigns says who wins at each rate, from the fastest link down. The standings must be by time, on one workload.
func (s Standings) Reigns() []Reign {
	if len(s.Entries) == 0 {
		return nil
	}
	reigns := []Reign{{s.Entries[0], math.Inf(1)}}
	for {
		current := reigns[len(reigns)-1]
		var next []Reign
		for _, e := range s.Entries {
			if rate := BreakEven(current.Entry, e); e.Size < current.Size && rate > 0 {
				next = append(next, Reign{e, rate})
			}
		}
		if next == nil {
			return reigns
		}
		reigns = append(reigns, slices.MinFunc(next, func(a, b Reign) int { return cmp.Or(cmp.Compare(b.Below, a.Below), cmp.Compare(a.Size, b.Size)) }))
	}
}
