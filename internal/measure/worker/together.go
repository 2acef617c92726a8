package worker

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// together makes round trips from several goroutines at once, each with a codec of its own, as a run
// under load will. Every value has come back alone, so any fault now is one of shared state.
func (v *verifier) together() error {
	const mostGoroutines, mostValues, length = 8, 32, 100 * time.Millisecond
	count := min(mostGoroutines, slices.Max(append([]int{1}, v.subject.settings.Goroutines...)))
	if count < 2 {
		return nil
	}
	values := v.originals[:min(len(v.originals), mostValues)]
	// A mix-up of equal values would not show, so one is made unlike the rest, if the row can carry that.
	if other, err := v.data.model.Clone(values[:1]); err == nil {
		v.data.model.Disturb(other[0])
		if b, err := v.subject.bindOwn(v.row, other); err == nil && contain(func() error { return b.roundTrips(other, 1) }) == nil {
			values = append(other, values...)
		}
	}

	var trips []func() error
	for i := range count {
		own := slices.Concat(values[i%len(values):], values[:i%len(values)])
		b, err := v.subject.bindOwn(v.row, own)
		if err != nil {
			return err
		}
		trips = append(trips, func() error { return b.roundTrips(own, max(1, min(64, 256<<10/len(own)/(1+int(v.verdict.Size))))) })
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(count)) // more threads than cores are switched in mid-call too
	for start, rounds := time.Now(), 0; rounds < 3 || time.Since(start) < length; rounds++ {
		v.alive()
		var group sync.WaitGroup
		errs := make([]error, count)
		for i, trip := range trips {
			group.Go(func() { errs[i] = contain(trip) })
		}
		group.Wait()
		if err := cmp.Or(errs...); err != nil {
			fault := faultOf(during(fmt.Sprintf("it is sound alone, but not in %d goroutines at once", count), err))
			fault.status = results.Wrong
			return fault
		}
	}
	return nil
}

// roundTrips encodes the inputs so many times, then decodes all that, and only then
// compares with want. The goroutines thus spend their time in the library together.
func (b *binding) roundTrips(want []any, times int) error {
	var messages [][]byte
	for range times {
		some, err := b.encodeAll()
		if err != nil {
			return err
		}
		messages = append(messages, some[:len(want)]...)
	}
	targets, err := b.decodeApart(messages, len(want))
	for i := 0; err == nil && i < len(targets); i++ {
		var got any
		if got, err = b.valueOf(targets[i]); err == nil {
			err = wrongBy(b.data.model.Compare(want[i%len(want)], got))
		}
	}
	return err
}
