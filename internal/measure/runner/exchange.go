package runner

import (
	"context"
	"errors"
	"slices"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// An Answer is what came of a row's part in an exchange.
type Answer struct {
	// Unfinished says why the row took no step, or not all. Read and Written are then short.
	Unfinished results.Phrase

	Read    []worker.Message // one for each that was given, with its Origin, Label and Public
	Written []worker.Message

	// These are as in the [worker.Agenda].
	ReadOnly bool
	Names    []string
	StandIn  string
	Model    []byte
}

// Finished reports whether the row took every step.
func (a Answer) Finished() bool { return a.Unfinished.Full == "" }

// Exchange has a row read and write messages of a workload, in a worker of the row's build.
// A message that ends the worker has that for its Failure, and a new worker takes the rest.
func (p Plan) Exchange(ctx context.Context, workload, row string, x worker.Exchange) (Answer, error) {
	return p.exchange(ctx, worker.Request{Task: worker.ExchangeTask, Workload: workload, Settings: p.Settings}, row, x)
}

func (p Plan) exchange(ctx context.Context, request worker.Request, row string, x worker.Exchange) (Answer, error) {
	const mostDeaths = 3 // a hang costs a whole timeout
	if block, ok := p.blockOf(row); ok {
		return Answer{Unfinished: results.Phrasef("%s", block.Note)}, nil
	}
	given := x.Read
	x.Read = make([]worker.Message, len(given))
	for i, m := range given {
		x.Read[i] = worker.Message{Bytes: m.Bytes, Expect: m.Expect}
	}
	request.Row, request.Exchange = row, &x

	var steps []worker.Message
	for deaths := 1; ; deaths++ {
		var agenda *worker.Agenda
		x.Skip = len(steps)
		err := p.call(ctx, request, func(event worker.Event) {
			if event.Agenda != nil {
				agenda = event.Agenda
			}
			if event.Message != nil {
				steps = append(steps, *event.Message)
			}
		})
		died, ok := errors.AsType[*deathError](err)
		switch {
		case err != nil && !ok:
			return Answer{}, err
		case agenda == nil && ok:
			return Answer{Unfinished: died.cause}, nil
		case agenda == nil:
			return Answer{Unfinished: results.Phrasef("its worker gave no answer")}, nil
		case !ok || len(steps) == len(given)+len(agenda.Writes):
			return answerOf(*agenda, given, steps), nil
		}
		steps = append(steps, worker.Message{Failure: results.Phrasef("%s: %s", deathVerbs[died.status], died.cause), Fatal: true})
		if deaths == mostDeaths {
			return answerOf(*agenda, given, steps), nil
		}
	}
}

var deathVerbs = map[results.Status]string{results.Crashed: "a crash", results.Timeout: "a hang"}

// answerOf tells each step's result what it was made from.
func answerOf(agenda worker.Agenda, given, steps []worker.Message) Answer {
	asked := slices.Concat(given, agenda.Writes)
	for i := range steps {
		m := &steps[i]
		m.Origin, m.Label, m.Public = asked[i].Origin, asked[i].Label, asked[i].Public
		if m.Public {
			m.Failure = m.Failure.Public()
		}
	}
	reads := min(len(given), len(steps))
	a := Answer{
		Unfinished: agenda.Refusal, Read: steps[:reads:reads], Written: steps[reads:],
		ReadOnly: agenda.ReadOnly, Names: agenda.Names, StandIn: agenda.StandIn, Model: agenda.Model,
	}
	if a.Finished() && len(steps) < len(asked) {
		a.Unfinished = results.Phrasef("the rest was not tried, after several messages had ended the worker")
	}
	return a
}
