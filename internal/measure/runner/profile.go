package runner

import (
	"context"
	"fmt"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// Profile returns a pprof profile of some ops of the plan's first row on its
// first workload. It takes a worker of its own, so that it disturbs no time.
func Profile(ctx context.Context, plan Plan, task worker.Task, ops []results.Op) (profile []byte, err error) {
	plan.Workloads = plan.Workloads[:1]
	r := newRun(plan, nil)
	if err := r.describe(ctx); err != nil {
		return nil, err
	}
	request := r.tables[0].request(task, plan.Settings)
	for _, op := range ops {
		request.Cells = append(request.Cells, source(plan.Rows[0].Name, op))
	}
	err = plan.call(ctx, request, func(event worker.Event) {
		if event.Profile != nil {
			profile = event.Profile
		}
	})
	if err != nil {
		return nil, fmt.Errorf("profiling %s: %w", plan.Rows[0].Name, err)
	}
	return profile, nil
}
