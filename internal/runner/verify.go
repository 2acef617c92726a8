package runner

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/worker"
)

// rowsToVerify adds, for each reuse row, the row that its decode comes from.
func (p Plan) rowsToVerify() []string {
	var rows []string
	for _, row := range p.Rows {
		rows = append(rows, row.Name, results.Without(row.Name, results.ModeReuse))
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}

// verify may run workers side by side, since it times nothing.
func (r *run) verify(ctx context.Context) error {
	const mostAtOnce = 4 // each may grow to the memory limit
	var mutex sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.NumCPU(), mostAtOnce))
	for _, t := range r.tables {
		for _, row := range r.rowsToVerify() {
			group.Go(func() error {
				verdict, err := r.verifyRow(ctx, worker.VerifyTask, t.workload.Name, row)
				if err != nil {
					return err
				}
				mutex.Lock()
				defer mutex.Unlock()
				t.verdicts[row] = verdict
				r.progress.verified()
				return nil
			})
		}
	}
	return group.Wait()
}

func (p Plan) verifyRow(ctx context.Context, task worker.Task, workload, row string) (worker.Verdict, error) {
	if block, ok := p.Blocked[results.Variant(row)]; ok {
		return worker.Verdict{Status: block.Status, Note: block.Note}, nil
	}
	var verdict worker.Verdict
	err := p.call(ctx, worker.Request{Task: task, Workload: workload, Row: row}, func(event worker.Event) {
		if event.Verdict != nil {
			verdict = *event.Verdict
		}
	})
	if died, ok := errors.AsType[*deathError](err); ok {
		return worker.Verdict{Status: died.status, Note: died.cause}, nil
	}
	return verdict, err
}
