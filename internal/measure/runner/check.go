package runner

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/serbench/serbench/internal/results"
)

// Check runs the named probes on the plan's rows, but for floors and blocked
// ones. If ctx is cancelled, it returns the rows that were finished, and the cause.
func Check(ctx context.Context, plan Plan, probes []string, report func(Progress)) ([]results.Check, error) {
	rows := slices.DeleteFunc(slices.Clone(plan.Rows), func(r results.Row) bool {
		_, blocked := plan.blockOf(r.Name)
		return blocked || results.IsFloor(r.Name)
	})
	checks := make([][]results.Check, len(rows))
	progress, finished := newTracker(0, report), 0

	var mutex sync.Mutex
	group, ctx := sideBySide(ctx)
	for i, row := range rows {
		group.Go(func() (err error) {
			if checks[i], err = plan.checkRow(ctx, row.Name, probes); err != nil {
				return fmt.Errorf("checking %s: %w", row.Name, err)
			}
			mutex.Lock()
			defer mutex.Unlock()
			finished++
			progress.update("checking", remaining(progress.started, float64(finished)/float64(len(rows))))
			return nil
		})
	}
	err := group.Wait()
	return slices.Concat(checks...), err
}
