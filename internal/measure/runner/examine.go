package runner

import (
	"context"
	"errors"
	"sync"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// An inquiryKey is the same for rows whose further checks would be: reusing a buffer changes none of them.
type inquiryKey struct {
	workload, row, note string
	status              results.Status
}

// inquiries makes each inquiry once, for all the rows that ask.
type inquiries struct {
	answers sync.Map // inquiryKey to func() (worker.Verdict, error)
}

// complete adds to a verdict what the checks in a second worker find.
func (q *inquiries) complete(ctx context.Context, p Plan, request worker.Request, verdict worker.Verdict) (worker.Verdict, error) {
	if !verdict.Open {
		return verdict, nil
	}
	key := inquiryKey{request.Workload, results.Without(request.Row, results.ModeReuse), verdict.Note, verdict.Status}
	answer, _ := q.answers.LoadOrStore(key, sync.OnceValues(func() (worker.Verdict, error) {
		return p.examine(ctx, request, verdict)
	}))
	found, err := answer.(func() (worker.Verdict, error))()
	if err != nil || !found.Status.Timed() {
		return found, err
	}
	verdict.Status, verdict.Remarks, verdict.Note, verdict.Losses = found.Status, found.Remarks, found.Note, found.Losses
	return verdict, nil
}

// examine starts over after each death, and tells the next worker which trials to pass over.
func (p Plan) examine(ctx context.Context, request worker.Request, verdict worker.Verdict) (worker.Verdict, error) {
	const mostDeaths = 12
	found := worker.Verdict{Status: verdict.Status, Remarks: verdict.Remarks, Note: verdict.Note, Quotes: verdict.Quotes, Losses: verdict.Losses}
	deaths := map[string]worker.Death{}
	request.Task, request.Inquiry = worker.ExamineTask, &worker.Inquiry{Verdict: found, Deaths: deaths}
	for {
		var trial string
		err := p.call(ctx, request, func(event worker.Event) {
			if event.Trial != "" {
				trial = event.Trial
			}
			if event.Verdict != nil {
				found = *event.Verdict
			}
		})
		died, ok := errors.AsType[*deathError](err)
		if !ok {
			return found, err
		}
		if _, again := deaths[trial]; again || trial == "" || len(deaths) == mostDeaths {
			found.Warn(results.Phrasef("the checks of settings, the declared type and edge values did not finish: %s", died.cause))
			return found, nil
		}
		deaths[trial] = worker.Death{Status: died.status, Cause: died.cause}
	}
}
