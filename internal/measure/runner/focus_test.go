package runner

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/aclements/go-moremath/stats"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

var focus = DefaultFocus()

// A noisyMachine times the cells of a shared process. Its speed changes by a factor of
// two from batch to batch and within one, and each slice has luck of its own.
type noisyMachine struct {
	fakeMachine
	random   *rand.Rand
	rows     []string
	requests []worker.Request
	spent    time.Duration
}

// newNoisyMachine has json and so many other rows, each 8% slower than the last.
func newNoisyMachine(seed uint64, rows int) *noisyMachine {
	m := &noisyMachine{random: rand.New(rand.NewPCG(seed, 0)), rows: []string{"json"}}
	m.costs = map[string]time.Duration{"json": 50 * time.Microsecond}
	for i := range rows {
		m.rows = append(m.rows, fmt.Sprint("r", i))
		m.costs[m.rows[i+1]] = time.Duration(1000 * math.Pow(1.08, float64(i)))
	}
	return m
}

func (m *noisyMachine) plan() Plan {
	plan := m.fakeMachine.plan(m.rows...)
	plan.Settings.Focus = DefaultFocus()
	plan.fake = func(ctx context.Context, build Build, request worker.Request) process {
		p := m.start(ctx, build, request).(*fakeProcess)
		if request.Task == worker.TimeTask {
			m.requests, p.queue = append(m.requests, request), m.slices(request)
		}
		return p
	}
	return plan
}

func (m *noisyMachine) slices(request worker.Request) (events []worker.Event) {
	const luck = 0.15
	for i, cell := range append(slices.Clone(request.Cells), worker.Reference) {
		length := request.Settings.Time
		if i < len(request.Times) {
			length = request.Times[i]
		}
		count := int(length / time.Duration(request.Settings.Batches) / time.Millisecond)
		for j := range count {
			s := results.Sample{Batch: request.Batch, Ops: int64(time.Millisecond / m.cost(cell.Row))}
			events = append(events, worker.Event{Cell: &cell, Slice: &worker.Slice{Sample: s}, Progress: (float64(j) + m.random.Float64()) / float64(count)})
		}
	}
	slices.SortFunc(events, func(a, b worker.Event) int { return cmp.Compare(a.Progress, b.Progress) })
	slowness := 1 + m.random.Float64()
	for _, e := range events {
		if m.random.IntN(100) == 0 {
			slowness = 1 + m.random.Float64()
		}
		e.Slice.Raw = time.Duration(float64(e.Slice.Ops) * float64(m.cost(e.Cell.Row)) * slowness * math.Exp(luck*m.random.NormFloat64()))
		m.spent += time.Millisecond
	}
	return events
}

// lastTime returns what the last batch gave a row's encode.
func (m *noisyMachine) lastTime(row string) time.Duration {
	last := m.requests[len(m.requests)-1]
	return last.Times[slices.Index(last.Cells, worker.Cell{Row: row, Op: results.Encode})]
}

func runOrFail(t *testing.T, plan Plan) *results.File {
	t.Helper()
	f, err := Run(t.Context(), plan, nil)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// The rows round the tenth place lead in some batches and not in others, so a bias from choosing would show there.
func TestChoosingLeadersLeavesTheFiguresHonest(t *testing.T) {
	const runs, rows = 40, 30
	errors, covered := make([][]float64, rows), make([]int, rows)
	var spent time.Duration
	for seed := range uint64(runs) {
		m := newNoisyMachine(seed, rows)
		table := ranking.NewIndex(runOrFail(t, m.plan())).Tables[0]
		spent += m.spent
		for i, row := range m.rows[1:] {
			for _, op := range []results.Op{results.Encode, results.Decode} {
				ratio, truth := ranking.Of(table.Cell(row, op)).Over(ranking.Of(table.Cell("json", op))), float64(m.cost(row))/float64(m.cost("json"))
				errors[i] = append(errors[i], ratio.Mean/truth-1)
				if ratio.Low <= truth && truth <= ratio.High {
					covered[i]++
				}
			}
		}
	}
	for _, group := range []struct {
		from, to  int
		deviation float64
	}{{0, 8, 0.02}, {8, 12, 0.04}, {12, rows, 0.04}} {
		all, hits := slices.Concat(errors[group.from:group.to]...), 0
		for _, n := range covered[group.from:group.to] {
			hits += n
		}
		bias, deviation, coverage := stats.Mean(all), stats.StdDev(all), float64(hits)/float64(len(all))
		text := fmt.Sprintf("rows %d to %d: bias %.4f, deviation %.4f, coverage %.3f", group.from, group.to, bias, deviation, coverage)
		if t.Log(text); math.Abs(bias) > 0.005 || deviation > group.deviation || coverage < 0.94 {
			t.Error(text)
		}
	}
	if perCell := spent / runs / (2 * (rows + 1)); perCell > 70*time.Millisecond {
		t.Errorf("a cell had %v of the fake clock", perCell)
	}
}

func TestTheLeadersGetTheTime(t *testing.T) {
	m := newNoisyMachine(1, 30)
	f := runOrFail(t, m.plan())
	for row, want := range map[string]time.Duration{"json": focus.Baseline, "r0": focus.Leader, "r6": focus.Leader, "r20": focus.Other} {
		if got := m.lastTime(row); got != want {
			t.Errorf("%s had %v, want %v", row, got, want)
		}
	}
	for _, c := range f.Cells {
		if len(c.Samples) != 8 || c.Samples[0].Batch != 0 {
			t.Fatalf("%s has %+v, want the 8 batches, and no scouting", c.Row, c.Samples)
		}
	}
	if len(m.requests) != 9 || f.Settings.Focus != focus {
		t.Errorf("%d workers timed, under %+v", len(m.requests), f.Settings)
	}
}

func TestARowThatScoutingMissedCatchesUp(t *testing.T) {
	m := newNoisyMachine(1, 30)
	plan := m.plan()
	start := plan.fake
	plan.fake = func(ctx context.Context, build Build, request worker.Request) process {
		if request.Task == worker.TimeTask {
			m.costs["r0"] = map[bool]time.Duration{true: 4000, false: 1000}[m.requests == nil]
		}
		return start(ctx, build, request)
	}
	runOrFail(t, plan)
	if first := m.requests[1]; first.Times[2] != focus.Other || m.lastTime("r0") != focus.Leader {
		t.Errorf("%v had %v at first and %v at last", first.Cells[2], first.Times[2], m.lastTime("r0"))
	}
}

func TestSomeRunsGiveEveryCellTheSameTime(t *testing.T) {
	for name, change := range map[string]func(*Plan){
		"a time was given":                   func(p *Plan) { p.Settings.Focus = results.Focus{} },
		"ten rows and floors":                func(p *Plan) { p.Rows = append(p.Rows[:10], results.Row{Name: results.FloorNoop}) },
		"so many batches that each is short": func(p *Plan) { p.Settings.Batches = 25 },
		"a link":                             func(p *Plan) { p.Links = []results.Link{{Name: "max"}} },
	} {
		m := newNoisyMachine(1, 12)
		plan := m.plan()
		change(&plan)
		if f := runOrFail(t, plan); f.Settings.Focus.On() || len(m.requests) != plan.Settings.Batches || m.requests[7].Times != nil {
			t.Errorf("%s: %d workers timed, under %+v", name, len(m.requests), f.Settings)
		}
	}
}

func TestAResumedRunFindsItsLeadersInWhatItHas(t *testing.T) {
	first := newNoisyMachine(1, 30)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	first.dies = func(request worker.Request, _ int) *deathError {
		if request.Batch == 3 {
			interrupt()
		}
		return nil
	}
	earlier, err := Run(ctx, first.plan(), nil)
	if err == nil {
		t.Fatal("the run was not interrupted")
	}
	m := newNoisyMachine(2, 30)
	plan := m.plan()
	plan.Settings = earlier.Settings
	_, samples := outcomes(runOrFail(t, plan.Resuming(earlier)))
	if len(m.requests) != 5 || m.requests[0].Times[2] != focus.Leader || m.lastTime("r20") != focus.Other || samples["r20"] != 16 {
		t.Errorf("%d workers timed, the first with %v; r20 has %d samples", len(m.requests), m.requests[0].Times, samples["r20"])
	}
}
