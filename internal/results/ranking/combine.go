package ranking

// Times returns the time of doing t so many times, which need not be whole.
func (t Time) Times(n float64) Time {
	return meanOf(pair(t, t, func(ns, _ float64) float64 { return n * ns }))
}

// Delayed returns t with a wait that is the same in every batch.
func (t Time) Delayed(wait float64) Time {
	return meanOf(pair(t, t, func(ns, _ float64) float64 { return ns + wait }))
}

// Typical returns the geometric mean of times, over the batches that all of them have.
func Typical(times []Time) Time {
	if len(times) == 1 {
		return times[0]
	}
	return meanOf(geometricMean(times).byBatch)
}
