package runner

import (
	"context"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/serbench/serbench/internal/measure/versions"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A fakeMachine runs fake workers by a clock that only their turns move.
// A fake build's Path is the version of its library, and its Args the hash of its values.
type fakeMachine struct {
	costs    map[string]time.Duration // of one op, by row
	slowness func(now time.Duration) time.Duration

	// dies, if set, is asked before each event whether the worker dies instead.
	dies func(request worker.Request, events int) *deathError

	mutex    sync.Mutex // verifying runs workers side by side
	now      time.Duration
	tasks    []worker.Task
	turns    []fakeTurn
	alive    int
	working  int // the workers that have been set going, and whose answer has not been taken
	overlaps int
}

type fakeTurn struct {
	batch  int
	cell   worker.Cell
	build  string
	length time.Duration
}

func (m *fakeMachine) plan(rows ...string) Plan {
	plan := Plan{
		Workloads: []string{"w"}, Settings: DefaultSettings(), fake: m.start,
		Builds:      []Build{{Path: "v1", Args: []string{"hash"}}},
		Serializers: []results.Serializer{{Name: "a", Module: "example.com/a"}, {Name: "b", Module: "example.com/a"}},
	}
	for _, row := range rows {
		plan.Rows = append(plan.Rows, results.Row{Name: row, Serializer: results.ParseRow(row).Serializer})
	}
	return plan
}

func (m *fakeMachine) cost(row string) time.Duration {
	if cost, ok := m.costs[row]; ok {
		return cost
	}
	return time.Microsecond
}

type fakeProcess struct {
	*fakeMachine
	ctx     context.Context
	build   Build
	request worker.Request
	cell    worker.Cell
	queue   []worker.Event
	sent    int
	total   worker.Slice
	busy    bool
	stopped bool
}

func (m *fakeMachine) start(ctx context.Context, build Build, request worker.Request) process {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.tasks = append(m.tasks, request.Task)
	m.alive++
	p := &fakeProcess{fakeMachine: m, ctx: ctx, build: build, request: request}
	switch request.Task {
	case worker.BuildTask:
		p.queue = []worker.Event{{Build: &worker.Build{
			Build:     versions.Build{Modules: map[string]string{"example.com/a": build.Path}},
			Compilers: map[string]string{"a+compiled": "ac 2.0"},
		}}}
	case worker.DescribeTask:
		p.queue = []worker.Event{{Description: &worker.Description{Workload: results.Workload{Name: request.Workload, Hash: build.Args[0]}}}}
	case worker.VerifyTask:
		memory := map[results.Op]results.Memory{results.Encode: {}, results.Decode: {}}
		p.queue = []worker.Event{{}, {Verdict: &worker.Verdict{Status: results.OK, Memory: memory}}}
	case worker.TimeTask:
		for _, cell := range append(slices.Clone(request.Cells), worker.Reference) {
			s := results.Sample{Batch: request.Batch, Ops: 1000, Raw: 1000 * m.cost(cell.Row)}
			p.queue = append(p.queue, worker.Event{Cell: &cell}, worker.Event{Cell: &cell, Slice: &worker.Slice{Sample: s}})
		}
	case worker.TurnsTask:
		p.cell, p.total.Batch = append(request.Cells, worker.Reference)[0], request.Batch
		p.work(worker.Event{Cell: &p.cell}, worker.Event{Pace: &worker.Pace{Values: 10, PerOp: float64(m.cost(p.cell.Row))}})
	}
	return p
}

func (p *fakeProcess) work(answer ...worker.Event) {
	p.overlaps += p.working
	p.working++
	p.queue, p.busy = answer, true
}

func (p *fakeProcess) rest() {
	if p.busy {
		p.working--
		p.busy = false
	}
}

func (p *fakeProcess) grant(turn worker.Turn) {
	if turn.Ops == 0 {
		p.work(worker.Event{Cell: &p.cell, Slice: &p.total, Collections: &worker.Collections{}})
		return
	}
	length := time.Duration(turn.Ops) * p.cost(p.cell.Row)
	if p.slowness != nil {
		length *= p.slowness(p.now)
	}
	p.now += length
	p.total.Ops += int64(turn.Ops)
	p.total.Raw += length
	p.turns = append(p.turns, fakeTurn{p.request.Batch, p.cell, p.build.Path, length})
	p.work(worker.Event{})
}

func (p *fakeProcess) next() (worker.Event, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.dies != nil {
		if died := p.dies(p.request, p.sent); died != nil {
			return worker.Event{}, died
		}
	}
	if p.ctx.Err() != nil {
		return worker.Event{}, p.ctx.Err()
	}
	if len(p.queue) == 0 {
		return worker.Event{}, io.EOF
	}
	event := p.queue[0]
	p.queue = p.queue[1:]
	p.sent++
	if len(p.queue) == 0 {
		p.rest()
	}
	return event, nil
}

func (p *fakeProcess) stop() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.rest()
	if !p.stopped {
		p.alive--
		p.stopped = true
	}
}

func whileStarting() *deathError {
	return &deathError{status: results.Skipped, cause: results.Phrasef("died while starting"), starting: true}
}

func killed() *deathError {
	return &deathError{status: results.Crashed, cause: results.Phrasef("signal: killed"), signalled: true}
}

func panicked() *deathError {
	return &deathError{status: results.Crashed, cause: results.Private("panic: secret", "a panic")}
}

// outcomes returns each row's status, and how many samples its cells have.
func outcomes(f *results.File) (status map[string]results.Status, samples map[string]int) {
	status, samples = map[string]results.Status{}, map[string]int{}
	for _, c := range f.Cells {
		status[c.Row] = c.Status
		samples[c.Row] += len(c.Samples)
	}
	return status, samples
}
