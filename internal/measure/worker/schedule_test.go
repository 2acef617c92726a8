package worker

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// A fakeMachine has a clock that only its cells move.
type fakeMachine struct {
	time     time.Duration
	slowness func(time.Duration) float64
}

func (m *fakeMachine) now() time.Duration { return m.time }

// cell costs costs[i] for its value i.
func (m *fakeMachine) cell(name string, costs ...time.Duration) *timed {
	return &timed{Cell: Cell{Row: name}, Pace: Pace{Values: len(costs)}, run: func(start, n int) error {
		for i := range n {
			m.time += time.Duration(float64(costs[(start+i)%len(costs)]) * m.slowness(m.time))
		}
		return nil
	}}
}

func (m *fakeMachine) timeBatch(number int, cells ...*timed) (sums map[string]results.Sample, order []string) {
	sums = map[string]results.Sample{}
	settings := results.Settings{Time: 120 * time.Millisecond, Batches: 6, Slice: time.Millisecond}
	b := batch{Request: Request{Settings: settings, Batch: number}, now: m.now, send: func(e Event) {
		if e.Slice != nil {
			sum := sums[e.Cell.Row]
			sums[e.Cell.Row] = results.Sample{Ops: sum.Ops + e.Slice.Ops, Time: sum.Time + e.Slice.Raw}
			order = append(order, e.Cell.Row)
		}
	}}
	b.time(cells, &collector{on: true, percent: 100})
	return sums, order
}

func steady(time.Duration) float64 { return 1 }

func TestEachCellGetsItsBudgetAndItsTrueMean(t *testing.T) {
	m := &fakeMachine{slowness: steady}
	uneven := append(slices.Repeat([]time.Duration{time.Microsecond}, 99), 901*time.Microsecond)
	sums, _ := m.timeBatch(0, m.cell("quick", 50), m.cell("slow", 50*time.Millisecond), m.cell("uneven", uneven...))

	for name, want := range map[string]float64{"quick": 50, "slow": 50e6, "uneven": 10e3} {
		if got := sums[name].PerOp(); got != want {
			t.Errorf("%s takes %v ns, want %v", name, got, want)
		}
	}
	if sums["quick"].Time != 20*time.Millisecond*15/16 || sums["slow"].Ops != 1 {
		t.Errorf("budgets: %+v", sums)
	}
}

func TestRatiosSurviveAMachineThatChangesSpeed(t *testing.T) {
	m := &fakeMachine{slowness: func(at time.Duration) float64 {
		if at > 40*time.Millisecond {
			return 2
		}
		return 1
	}}
	sums, _ := m.timeBatch(0, m.cell("a", 1000), m.cell("b", 1000), m.cell("c", 3000))
	for name, want := range map[string]float64{"b": 1, "c": 3} {
		if ratio := sums[name].PerOp() / sums["a"].PerOp(); math.Abs(ratio/want-1) > 0.04 {
			t.Errorf("%s is %.3f times a, want %v", name, ratio, want)
		}
	}
}

func TestTheOrderFollowsTheSeedAndTheBatch(t *testing.T) {
	order := func(batch int) []string {
		m := &fakeMachine{slowness: steady}
		_, order := m.timeBatch(batch, m.cell("a", 1000), m.cell("b", 1000))
		return order
	}
	if first := order(0); len(first) != 38 || !slices.Equal(first, order(0)) || slices.Equal(first, order(1)) {
		t.Errorf("batch 0: %v\nbatch 1: %v", first, order(1))
	}
}

func TestTurnsCoverWholePasses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		cell := &timed{Pace: Pace{Values: 1 + random.IntN(50), PerOp: math.Pow(10, 3+4*random.Float64())}}
		visits := make([]int, cell.Values)
		cell.budget = 10 * time.Millisecond
		for _, turn := range schedule([]*timed{cell}, time.Millisecond, 0, random) {
			for i := range turn.ops {
				visits[(turn.start+i)%cell.Values]++
			}
		}
		if slices.Min(visits) == 0 || slices.Min(visits) != slices.Max(visits) {
			t.Fatalf("%+v: visits %v", cell, visits)
		}
	}
}

func TestACollectionDoesNotMisleadCalibration(t *testing.T) {
	for unlucky := range 8 {
		cell, trials := &timed{}, 0
		err := cell.calibrate(func(ops int) (*Slice, error) {
			trial := &Slice{Sample: results.Sample{Raw: time.Duration(ops) * time.Microsecond}}
			if trials == unlucky {
				trial.Raw, trial.GCs = trial.Raw+2*time.Millisecond, 1
			}
			trials++
			return trial, nil
		}, time.Millisecond, 16<<20)
		if err != nil || cell.PerOp != 1000 {
			t.Errorf("with a collection in trial %d, an op takes %v ns, want 1000; %v", unlucky, cell.PerOp, err)
		}
	}
}

func TestAnOpThatAlwaysCollectsIsCalibrated(t *testing.T) {
	cell := &timed{}
	err := cell.calibrate(func(ops int) (*Slice, error) {
		return &Slice{Sample: results.Sample{Raw: time.Duration(ops) * time.Millisecond, GCs: ops}}, nil
	}, time.Millisecond, 16<<20)
	if err != nil || cell.PerOp != 1e6 {
		t.Errorf("an op takes %v ns, want 1e6; %v", cell.PerOp, err)
	}
}

func TestACellThatAllocatesFastGetsShorterSlices(t *testing.T) {
	for bytes, want := range map[int64]int{0: 9, 1 << 10: 9, 8 << 10: 37} {
		cell := &timed{Pace: Pace{Values: 1, PerOp: 1000}, bytes: bytes}
		cell.budget = 10 * time.Millisecond
		turns := schedule([]*timed{cell}, time.Millisecond, 16<<20, rand.New(rand.NewPCG(1, 2)))
		if len(turns) != want {
			t.Errorf("%d bytes an op: %d slices, want %d", bytes, len(turns), want)
		}
	}
}

func TestALongOpIsTimedAgainIfItsPoolWasEmptied(t *testing.T) {
	for refill, wantCalls := range map[int]int{0: 1, 4 << 20: 2} {
		calls := 0
		cell := &timed{Pace: Pace{Values: 1, PerOp: float64(5 * time.Millisecond)}, bytes: 1 << 20, run: func(int, int) error {
			if calls++; calls == 1 {
				sink = make([]byte, refill)
			}
			sink = make([]byte, 1<<20)
			return nil
		}}
		b := batch{now: preciseWallClock}
		got, err := b.take(turn{cell: cell, ops: 1}, time.Millisecond, &collector{on: true, percent: 100})
		if err != nil || calls != wantCalls || got.Allocated > 2<<20 {
			t.Errorf("with a refill of %d bytes: %d calls, want %d; got %+v, %v", refill, calls, wantCalls, got, err)
		}
	}
}

func TestACellMayHaveATimeOfItsOwn(t *testing.T) {
	m := &fakeMachine{slowness: steady}
	cells := []*timed{m.cell("leader", 1000), m.cell("other", 1000), m.cell("reference", 1000)}
	positions := map[string][]float64{}
	b := batch{now: m.now, send: func(e Event) {
		if e.Progress > 0 {
			positions[e.Cell.Row] = append(positions[e.Cell.Row], e.Progress)
		}
	}}
	b.Settings = results.Settings{Time: 128 * time.Millisecond, Batches: 8, Slice: time.Millisecond}
	b.Cells, b.Times = []Cell{{Row: "leader"}, {Row: "other"}}, []time.Duration{256 * time.Millisecond, 35 * time.Millisecond}
	b.time(cells, &collector{on: true, percent: 100})
	if len(positions["leader"]) != 30 || len(positions["other"]) != 4 || len(positions["reference"]) != 15 {
		t.Fatalf("slices at %v", positions)
	}
	for i, position := range positions["other"] {
		if int(4*position) != i {
			t.Errorf("a short time is not spread through the batch: %v", positions["other"])
		}
	}
}
