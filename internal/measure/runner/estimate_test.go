package runner

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A fakeCell takes a millisecond for a slice of ops, at the machine's best.
type fakeCell struct {
	name           string
	ops, allocated int64
}

const (
	fakeInterval   = 16 << 20
	fakeCollection = 3 * time.Millisecond
)

func (c fakeCell) trueCost() float64 {
	return (float64(time.Millisecond) + float64(fakeCollection)*float64(c.allocated)/fakeInterval) / float64(c.ops)
}

// simulate runs 20 shuffled rounds on a machine that now and then halves its speed, or doubles it again.
func simulate(cells []fakeCell, random *rand.Rand) (all []slice) {
	slowness, heap := time.Duration(1), int64(0)
	for range 20 {
		for _, i := range random.Perm(len(cells)) {
			if random.IntN(40) == 0 {
				slowness = 3 - slowness
			}
			s := slice{cell: worker.Cell{Row: cells[i].name}}
			s.Ops, s.Raw, s.Allocated = cells[i].ops, time.Millisecond, cells[i].allocated
			if heap += s.Allocated; heap > fakeInterval {
				heap, s.GCs, s.Raw = heap-fakeInterval, 1, s.Raw+fakeCollection
			}
			s.Raw *= slowness
			all = append(all, s)
		}
	}
	return all
}

var uncrowded = worker.Collections{Crowding: 1}

func TestEstimatesKeepTheCollectorsCostAndLoseItsLuck(t *testing.T) {
	cells := []fakeCell{{"none", 5000, 0}, {"much", 1000, 2 << 20}}
	for _, name := range "abcdefghijkl" {
		cells = append(cells, fakeCell{string(name), 2000, 500 << 10})
	}
	var estimated, raw float64
	const trials = 30
	for seed := range uint64(trials) {
		sums := estimate(simulate(cells, rand.New(rand.NewPCG(seed, 0))), time.Millisecond, uncrowded, false)
		none, much := sums[worker.Cell{Row: "none"}], sums[worker.Cell{Row: "much"}]
		want := cells[1].trueCost() / cells[0].trueCost()
		estimated += math.Abs(much.PerOp()/none.PerOp()/want-1) / trials
		raw += math.Abs(float64(much.Raw)/float64(much.Ops)/(float64(none.Raw)/float64(none.Ops))/want-1) / trials
	}
	if estimated > 0.03 || raw < 3*estimated {
		t.Errorf("a ratio is off by %.3f, and by %.3f from raw times", estimated, raw)
	}
}

func TestACellsOwnSpikeIsKept(t *testing.T) {
	var all []slice
	for i := range 200 {
		s := slice{cell: worker.Cell{Row: string(rune('a' + i%4))}}
		s.Ops, s.Raw = 1, time.Millisecond
		all = append(all, s)
	}
	all[20].Raw = 51 * time.Millisecond
	if got := estimate(all, time.Millisecond, uncrowded, false)[worker.Cell{Row: "a"}].PerOp(); math.Abs(got/2e6-1) > 0.02 {
		t.Errorf("%v ns, want 2e6", got)
	}
}

func TestSomeCellsKeepTheirRawTime(t *testing.T) {
	cells := []fakeCell{{"large", 4, 1 << 20}, {"a", 1000, 1 << 20}, {"b", 1000, 0}, {"c", 1000, 0}}
	all := simulate(cells, rand.New(rand.NewPCG(1, 0)))
	for name, sample := range map[string]results.Sample{
		"a large op":       estimate(all, time.Millisecond, uncrowded, false)[worker.Cell{Row: "large"}],
		"a throttled link": estimate(all, time.Millisecond, uncrowded, true)[worker.Cell{Row: "a"}],
		"too few slices":   estimate(all[:8], time.Millisecond, uncrowded, false)[worker.Cell{Row: "a"}],
	} {
		if sample.Time == 0 || sample.Time != sample.Raw {
			t.Errorf("%s: %+v", name, sample)
		}
	}
}

func TestNoCellPaysForTheCrowdInTheHeap(t *testing.T) {
	all := simulate([]fakeCell{{"none", 1000, 0}, {"much", 1000, 2 << 20}, {"a", 1000, 0}, {"b", 1000, 0}}, rand.New(rand.NewPCG(1, 0)))
	collecting := func(crowding float64) float64 {
		sums := estimate(all, time.Millisecond, worker.Collections{Crowding: crowding}, false)
		return sums[worker.Cell{Row: "much"}].PerOp()/sums[worker.Cell{Row: "none"}].PerOp() - 1
	}
	if full, third := collecting(1), collecting(3); full < 0.2 || math.Abs(third-full/3) > 0.03 {
		t.Errorf("collections add %.3f, and %.3f in a heap three times as slow to mark", full, third)
	}
}

func TestACellPaysForOneCollectionInEachInterval(t *testing.T) {
	gc := worker.Collections{Interval: 16 << 20, Alone: 800 * time.Microsecond, Crowding: 2}
	// Each slice takes 1 ms and allocates a sixteenth of the interval. A collection takes 3.2 ms.
	for every, want := range map[int]float64{7: 1.1e6, 15: 1.1e6, 1000: 1.05e6} {
		var all []slice
		for i := 1; i <= 200; i++ {
			s := slice{cell: worker.Cell{Row: string(rune('a' + i%4))}}
			if s.Ops, s.Raw, s.Allocated = 100, time.Millisecond, 1<<20; i%every == 0 {
				s.Raw, s.GCs = 4200*time.Microsecond, 1
			}
			all = append(all, s)
		}
		if got := 100 * estimate(all, time.Millisecond, gc, false)[worker.Cell{Row: "a"}].PerOp(); math.Abs(got/want-1) > 1e-6 {
			t.Errorf("with a collection every %d slices, one takes %v ns, want %v", every, got, want)
		}
	}
}

func TestASampleKeepsTheInputsOfItsTime(t *testing.T) {
	// Four cells take 1 ms for a slice of 100 ops that allocates 1 MiB. One of a's five has a collection of 3.2 ms.
	var all []slice
	for i := range 20 {
		s := slice{cell: worker.Cell{Row: string(rune('a' + i%4))}}
		s.Ops, s.Raw, s.Allocated = 100, time.Millisecond, 1<<20
		all = append(all, s)
	}
	all[8].Raw, all[8].GCs = 4200*time.Microsecond, 1
	got := estimate(all, time.Millisecond, worker.Collections{Interval: 16 << 20, Crowding: 2}, false)[worker.Cell{Row: "a"}]
	want := results.Sample{
		Ops: 500, Raw: 8200 * time.Microsecond, GCs: 1,
		Time: 5500 * time.Microsecond, // 5 ms, and 5/16 of 3.2 ms / 2
		Correction: results.Correction{
			CalmOps: 400, Calm: 4 * time.Millisecond, Slowness: 1,
			Owed: 5 << 20, GCTime: 3200 * time.Microsecond, GCBytes: 16 << 20, Crowding: 2,
		},
	}
	if got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestASlowSpellIsDividedOut(t *testing.T) {
	// The machine is at half speed for the second half. Cell "late" runs only then, and is as quick as the rest.
	var all []slice
	for i := range 400 {
		s := slice{cell: worker.Cell{Row: string(rune('a' + i%4))}}
		s.Ops, s.Raw = 100, time.Duration(1+i/200)*time.Millisecond
		if i > 220 && i%41 == 0 {
			s.cell.Row = "late"
		}
		all = append(all, s)
	}
	late := estimate(all, time.Millisecond, uncrowded, false)[worker.Cell{Row: "late"}]
	if c := late.Correction; c.Calm != 8*time.Millisecond || math.Abs(c.Slowness-2/1.5) > 0.01 || math.Abs(late.PerOp()/15000-1) > 0.01 {
		t.Errorf("got %+v, want a slowness of 2/1.5, and the batch's mean of 15 µs an op", late)
	}
}
