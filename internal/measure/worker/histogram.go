package worker

import (
	"math"
	"time"
)

const bucketsPerDoubling = 32

// A histogram counts durations of up to a minute, each to within about 1%.
type histogram [36 * bucketsPerDoubling]float64

func (h *histogram) add(d time.Duration) {
	h[min(len(h)-1, int(math.Round(bucketsPerDoubling*math.Log2(float64(max(d, 1))))))]++
}

func (h *histogram) merge(other *histogram, weight float64) {
	for i, count := range other {
		h[i] += weight * count
	}
}

// percentile is 0 unless at least one duration lies beyond it.
func (h *histogram) percentile(share float64) time.Duration {
	total := 0.0
	for _, count := range h {
		total += count
	}
	below := 0.0
	for i, count := range h {
		below += count
		if below >= share*total && math.Round((1-share)*total*100) >= 100 {
			return time.Duration(math.Round(math.Exp2(float64(i) / bucketsPerDoubling)))
		}
	}
	return 0
}
