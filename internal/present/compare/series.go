package compare

import (
	"maps"
	"math"
	"slices"

	"github.com/aclements/go-moremath/stats"

	"github.com/serbench/serbench/internal/results"
)

// A series is the logarithm of a new time over an old one, by batch. Batches
// are paired by number, since those of one number get the same share of the values.
type series map[int]float64

func changeOf(before, after []results.Sample) series {
	return logs(after).minus(logs(before), 1)
}

func logs(samples []results.Sample) series {
	s := series{}
	for _, sample := range samples {
		if sample.Time > 0 {
			s[sample.Batch] = math.Log(sample.PerOp())
		}
	}
	return s
}

// minus takes away a share of another series, in the batches that both have.
func (s series) minus(other series, share float64) series {
	rest := series{}
	for batch, x := range s {
		if y, ok := other[batch]; ok {
			rest[batch] = x - share*y
		}
	}
	return rest
}

// values goes in the order of the batches, so that sums always round alike.
func (s series) values() []float64 {
	var xs []float64
	for _, batch := range slices.Sorted(maps.Keys(s)) {
		xs = append(xs, s[batch])
	}
	return xs
}

func (s series) mean() float64 { return stats.Mean(s.values()) }

func (s series) standardError() float64 { return stats.StdDev(s.values()) / math.Sqrt(float64(len(s))) }

// typical returns the median in each batch.
func typical(all []series) series {
	byBatch := map[int][]float64{}
	for _, s := range all {
		for batch, x := range s {
			byBatch[batch] = append(byBatch[batch], x)
		}
	}
	medians := series{}
	for batch, xs := range byBatch {
		medians[batch] = median(xs)
	}
	return medians
}

func median(xs []float64) float64 {
	xs = slices.Sorted(slices.Values(xs))
	return (xs[len(xs)/2] + xs[(len(xs)-1)/2]) / 2
}

// norm adds independent errors.
func norm(errors ...float64) (total float64) {
	for _, e := range errors {
		total = math.Hypot(total, e)
	}
	return total
}
