package jsonfile

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
)

// A reservoir holds a uniform sample of the records offered so far.
type reservoir struct {
	random  *rand.Rand
	offered int
	held    []candidate
}

type candidate struct {
	span
	number, size int
}

func newReservoir(seed uint64) *reservoir {
	return &reservoir{random: rand.New(rand.NewPCG(seed, 0))}
}

func (r *reservoir) offer(s span, size int) {
	r.offered++
	c := candidate{s, r.offered, size}
	if len(r.held) < keptRecords {
		r.held = append(r.held, c)
	} else if i := r.random.IntN(r.offered); i < keptRecords {
		r.held[i] = c
	}
}

// withinBudget stops at the first record that does not fit. To skip it and
// go on would favour small records.
func (r *reservoir) withinBudget() []candidate {
	r.random.Shuffle(len(r.held), func(i, j int) { r.held[i], r.held[j] = r.held[j], r.held[i] })
	total := 0
	for i, c := range r.held {
		if total += c.size; total > keptBytes && i > 0 {
			return r.held[:i]
		}
	}
	return r.held
}

func (r *reservoir) sample() (*Sample, error) {
	kept := r.withinBudget()
	slices.SortFunc(kept, func(a, b candidate) int { return cmp.Compare(a.number, b.number) })
	sample := &Sample{}
	for _, c := range kept {
		text, err := c.compact(make([]byte, 0, c.size))
		if err != nil {
			return nil, err
		}
		sample.Records = append(sample.Records, Record{JSON: text, Line: c.line, Number: c.number})
	}
	if len(kept) < r.offered {
		sample.Warnings = []string{fmt.Sprintf(
			"measuring a seeded sample of %d of the %d records (at most %d records or %d MiB are kept); --seed picks another",
			len(kept), r.offered, keptRecords, keptBytes/mib)}
	}
	return sample, nil
}
