package runner

import (
	"context"
	"fmt"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// Profile returns a pprof profile of the plan's one row on its one workload: of an op or,
// if that is empty, of each that the plan's results show to have been verified and timed.
// It takes a worker of its own, so that it disturbs no time.
func Profile(ctx context.Context, plan Plan, f *results.File, task worker.Task, op results.Op) (profile []byte, err error) {
	r := newRun(plan, nil)
	if err := r.describe(ctx); err != nil {
		return nil, err
	}
	request := r.tables[0].request(task, plan.Settings)
	request.Row = plan.Rows[0].Name
	for _, c := range f.Cells {
		if c.Status.Timed() && (op == "" || op == c.Op) {
			request.Cells = append(request.Cells, source(c.Row, c.Op))
		}
	}
	if request.Cells == nil {
		return nil, fmt.Errorf("%s has no timed %s on %s to profile", request.Row, op, request.Workload)
	}
	err = r.call(ctx, request, func(event worker.Event) {
		if event.Profile != nil {
			profile = event.Profile
		}
	})
	if err != nil {
		return nil, fmt.Errorf("profiling %s: %w", request.Row, err)
	}
	return profile, nil
}
