package runner

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// Verify returns the verdicts of a plan without links, by workload and row. It times nothing.
func Verify(ctx context.Context, plan Plan) (map[string]map[string]worker.Verdict, error) {
	r := newRun(plan, nil)
	if err := r.describe(ctx); err != nil {
		return nil, err
	}
	verdicts := map[string]map[string]worker.Verdict{}
	for _, t := range r.tables {
		verdicts[t.workload.Name] = t.verdicts
	}
	return verdicts, r.verify(ctx)
}

// rowsToVerify adds, for each reuse row, the row that its decode comes from.
func (t *table) rowsToVerify() []string {
	var rows []string
	for _, row := range t.rows {
		rows = append(rows, row.Name, results.Without(row.Name, results.ModeReuse))
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}

// oneTableEach returns the first table of each workload. The others share its verdicts.
func (r *run) oneTableEach() []*table {
	return slices.CompactFunc(slices.Clone(r.tables), func(a, b *table) bool { return a.source == b.source })
}

func (r *run) verify(ctx context.Context) error {
	tables := r.oneTableEach()
	for _, t := range tables {
		r.progress.rows += len(t.rowsToVerify())
	}

	var mutex sync.Mutex
	var asked inquiries
	group, ctx := sideBySide(ctx)
	for _, t := range tables {
		for _, row := range t.rowsToVerify() {
			group.Go(func() error {
				verdict, err := r.verifyIn(ctx, t, row, &asked)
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

func (r *run) verifyIn(ctx context.Context, t *table, row string, asked *inquiries) (worker.Verdict, error) {
	if t.source.Missing != "" {
		return worker.Fault(results.Skipped, results.Phrasef("%s", t.source.Missing)), nil
	}
	request := t.request(worker.VerifyTask, r.Settings)
	request.Row = row
	if request.Link != nil {
		request.Link = &results.Link{} // the same calls, without the waiting
	}
	verdict, err := r.verifyRow(ctx, request)
	if err == nil {
		verdict, err = asked.complete(ctx, r.Plan, request, verdict)
	}
	if t.source.Public {
		verdict = verdict.Public()
	}
	return verdict, err
}

func (p Plan) verifyRow(ctx context.Context, request worker.Request) (worker.Verdict, error) {
	if block, ok := p.blockOf(request.Row); ok {
		return worker.Fault(block.Status, results.Phrasef("%s", block.Note)), nil
	}
	var verdict worker.Verdict
	err := p.call(ctx, request, func(event worker.Event) {
		if event.Verdict != nil {
			verdict = *event.Verdict
		}
	})
	if died, ok := errors.AsType[*deathError](err); ok {
		return worker.Fault(died.status, died.cause), nil
	}
	return verdict, err
}
