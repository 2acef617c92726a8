package runner

import (
	"context"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A Contender is a row of a plan with one workload, on the values that it is to adopt.
type Contender struct {
	Plan   Plan
	Row    string
	Values worker.Adoption
}

func (c Contender) request(task worker.Task) worker.Request {
	return worker.Request{Task: task, Workload: c.Plan.Workloads[0], Settings: c.Plan.Settings, Row: c.Row, Adoption: &c.Values}
}

// Verify checks the row on those values, and tells their size and what it allocates.
func (c Contender) Verify(ctx context.Context) (worker.Verdict, error) {
	return c.Plan.verifyRow(ctx, c.request(worker.VerifyTask))
}

// Relinked returns the contender in a build whose functions lie in another order, which the number picks.
func (c Contender) Relinked(ctx context.Context, layout int) (Contender, error) {
	build := c.Plan.buildOf(c.Row)
	path, err := build.Relink(ctx, layout)
	c.Plan.Builds = []Build{{Path: path, Args: build.Args}}
	return c, err
}

// Duel times one batch of an op, with a fresh process for each contender and turns
// between them. The contenders have the same settings, and their values may be of different types.
func Duel(ctx context.Context, op results.Op, batch int, contenders ...Contender) (sums []results.Sample, err error) {
	plan := contenders[0].Plan
	var entrants []entrant
	for _, c := range contenders {
		request, cell := c.request(worker.TurnsTask), source(c.Row, op)
		request.Cells, request.Batch = []worker.Cell{cell}, batch%plan.Settings.Batches
		entrants = append(entrants, entrant{c.Plan, request, cell})
	}
	m := match{budget: plan.Settings.Time / time.Duration(plan.Settings.Batches), random: plan.random(batch), progress: func(float64) {}}
	return m.play(ctx, entrants)
}
