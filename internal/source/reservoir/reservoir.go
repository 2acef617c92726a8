// Package reservoir picks which of a user's records are measured.
package reservoir

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
)

// Every serializer verifies and times all that is kept.
const (
	KeptRecords = 1000
	KeptBytes   = 4 << 20
)

// A Reservoir holds a uniform sample of the records offered so far.
type Reservoir[T any] struct {
	random  *rand.Rand
	offered int
	held    []candidate[T]
}

type candidate[T any] struct {
	record       T
	number, size int
}

// New returns an empty reservoir, whose choice follows the seed.
func New[T any](seed uint64) *Reservoir[T] {
	return &Reservoir[T]{random: rand.New(rand.NewPCG(seed, 0))}
}

// Offer takes the next record, which has size bytes.
func (r *Reservoir[T]) Offer(record T, size int) {
	r.offered++
	c := candidate[T]{record, r.offered, size}
	if len(r.held) < KeptRecords {
		r.held = append(r.held, c)
	} else if i := r.random.IntN(r.offered); i < KeptRecords {
		r.held[i] = c
	}
}

// Sampled begins the warning that records were left out.
const Sampled = "measuring a seeded sample"

// Kept returns the sample in the order of its offering, with a warning if any record was left out.
func (r *Reservoir[T]) Kept() (records []T, warnings []string) {
	kept := r.withinBudget()
	slices.SortFunc(kept, func(a, b candidate[T]) int { return cmp.Compare(a.number, b.number) })
	for _, c := range kept {
		records = append(records, c.record)
	}
	if len(kept) < r.offered {
		warnings = []string{fmt.Sprintf(
			Sampled+" of %d of the %d records (at most %d records or %d MiB are kept); --seed picks another",
			len(kept), r.offered, KeptRecords, KeptBytes>>20)}
	}
	return records, warnings
}

// withinBudget stops at the first record that does not fit. To skip it and
// go on would favour small records.
func (r *Reservoir[T]) withinBudget() []candidate[T] {
	r.random.Shuffle(len(r.held), func(i, j int) { r.held[i], r.held[j] = r.held[j], r.held[i] })
	total := 0
	for i, c := range r.held {
		if total += c.size; total > KeptBytes && i > 0 {
			return r.held[:i]
		}
	}
	return r.held
}
