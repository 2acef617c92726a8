package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/serbench/serbench/generated/linked"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer"
	"github.com/serbench/serbench/workload"
)

// twin ends the name under which a codec is entered a second time.
const twin = "-twin"

func builtIn() worker.Suite {
	return worker.Suite{Workloads: workload.All(), Serializers: serializer.All(), Generated: linked.All()}
}

func withTwins() worker.Suite {
	suite := builtIn()
	for _, s := range suite.Serializers {
		s.Name += twin
		suite.Serializers = append(suite.Serializers, s)
	}
	for _, g := range suite.Generated {
		g.Variant += twin
		suite.Generated = append(suite.Generated, g)
	}
	return suite
}

// A sitting is everything that was measured.
type sitting struct {
	Reruns    []*results.File            // the rows and their twins, with the default settings
	Reference []*results.File            // as many again, which together make one long run
	Among     []*results.File            // every base row
	Alone     map[string][]*results.File // by row, that row with the yardstick
	Plain     []plainRun                 // go test -bench as it comes
	Long      []plainRun                 // go test -bench under our heap policy, in many short rounds
}

func measure(ctx context.Context, rounds int) (*sitting, error) {
	plain, cleanUp, err := buildPlain(ctx)
	if err != nil {
		return nil, err
	}
	defer cleanUp()

	s := &sitting{Alone: map[string][]*results.File{}}
	m := &meter{ctx: ctx, binary: plain, suite: withTwins()}
	twice := slices.Clone(rows)
	for _, row := range rows {
		twice = append(twice, row+twin)
	}
	// The methods take turns, so that they meet the same machine.
	for round := range rounds {
		log.Printf("round %d of %d", round+1, rounds)
		s.Reruns = append(s.Reruns, m.serbench(twice...))
		s.Plain = append(s.Plain, m.goTest(false))
		s.Reruns = append(s.Reruns, m.serbench(twice...))
		s.Long = append(s.Long, m.goTest(true))
		for range 2 {
			s.Reference = append(s.Reference, m.serbench(twice...))
			s.Long = append(s.Long, m.goTest(true))
		}
	}
	log.Print("alone, and among all rows")
	alone := func() {
		for _, row := range rows[1:] {
			s.Alone[row] = append(s.Alone[row], m.serbench(yardstick, row))
		}
	}
	alone()
	for range 2 {
		s.Among = append(s.Among, m.serbench(catalog.Names(baseRows())...))
		alone()
	}
	return s, m.err
}

func baseRows() []results.Row {
	return slices.DeleteFunc(catalog.Rows(serializer.All()), func(r results.Row) bool { return len(r.Modes) > 0 })
}

// A meter does nothing more after its first error.
type meter struct {
	ctx    context.Context
	binary string       // the worker, and for plain benchmarks the test binary too
	suite  worker.Suite // that it serves
	err    error
}

// serbench runs the named rows with the default settings.
func (m *meter) serbench(names ...string) *results.File {
	return m.serbenchWith(defaultSettings(), workloads, names)
}

func (m *meter) serbenchWith(settings results.Settings, workloads, names []string) (f *results.File) {
	plan := runner.Plan{Builds: []runner.Build{{Path: m.binary}}, Workloads: workloads, Settings: settings}
	if m.err == nil {
		plan.Rows, m.err = catalog.Filter{Serializers: names}.Select(catalog.Rows(m.suite.Serializers))
		plan.Serializers = catalog.Serializers(m.suite.Serializers, plan.Rows)
	}
	if m.err == nil {
		f, m.err = runner.Run(m.ctx, plan, nil)
	}
	if m.err != nil {
		return nil
	}
	for _, c := range f.Cells {
		if slices.Contains(rows, c.Row) && slices.Contains(names, c.Row) && !c.Status.Timed() {
			m.err = fmt.Errorf("%s on %s is %s: %s", c.Row, c.Workload, c.Status, c.Note)
		}
	}
	return f
}

func save(s any, name string) error {
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return os.WriteFile(name, data, 0o666)
}
