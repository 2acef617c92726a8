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
	// Unfinished says why the row took no step, so that Read and Written are empty, or why some are Untried.
	Unfinished results.Phrase

	Read    []worker.Message // one for each that was given, with its Origin, Label and Public
	Written []worker.Message

	// These are as in the [worker.Agenda].
	ReadOnly     bool
	StandIn      string
	Model        []byte
	Introduction *worker.Introduction
}

// Finished reports whether the row took every step.
func (a Answer) Finished() bool { return a.Unfinished.Full == "" }

// Exchange has a row read and write messages of a workload, in a worker of the row's build.
// A message that ends the worker has that for its Failure, and a new worker takes the rest.
func (p Plan) Exchange(ctx context.Context, workload, row string, x worker.Exchange) (Answer, error) {
	return p.exchange(ctx, worker.Request{Task: worker.ExchangeTask, Workload: workload, Settings: p.Settings}, row, x)
}

func (p Plan) exchange(ctx context.Context, request worker.Request, row string, x worker.Exchange) (Answer, error) {
	const mostDeaths = 3 // for each origin, since a hang costs a whole timeout
	if block, ok := p.blockOf(row); ok {
		return Answer{Unfinished: results.Phrasef("%s", block.Note)}, nil
	}
	given := x.Read
	x.Read = make([]worker.Message, len(given))
	for i, m := range given {
		x.Read[i] = worker.Message{Bytes: m.Bytes, Expect: m.Expect, Rewrite: m.Rewrite}
	}
	request.Row, request.Exchange = row, &x

	var steps []worker.Message
	deaths := map[worker.Origin]int{}
	for {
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
		case agenda.Refusal.Full != "":
			return Answer{Unfinished: agenda.Refusal}, nil
		}
		asked := slices.Concat(agenda.Writes, given)
		if ok && len(steps) < len(asked) {
			origin := asked[len(steps)].Origin
			deaths[origin]++
			steps = append(steps, worker.Message{Failure: results.Phrasef("%s: %s", deathNouns[died.status], died.cause), Fatal: true})
			for deaths[origin] >= mostDeaths && len(steps) < len(asked) && asked[len(steps)].Origin == origin {
				steps = append(steps, worker.Message{Failure: untried, Fatal: true, Untried: true})
			}
		}
		if len(steps) == len(asked) {
			return answerOf(*agenda, asked, steps), nil
		}
		if !ok {
			return Answer{Unfinished: results.Phrasef("its worker ended before the last message")}, nil
		}
	}
}

var (
	deathNouns = map[results.Status]string{results.Crashed: "a crash", results.Timeout: "a hang"}
	untried    = results.Phrasef("some messages were not tried, after several had ended the worker")
)

// answerOf tells each step's result what it was made from.
func answerOf(agenda worker.Agenda, asked, steps []worker.Message) Answer {
	writes := len(agenda.Writes)
	a := Answer{
		Written: steps[:writes:writes], Read: steps[writes:],
		ReadOnly: agenda.ReadOnly, StandIn: agenda.StandIn, Model: agenda.Model, Introduction: agenda.Introduction,
	}
	for i := range steps {
		m := &steps[i]
		m.Origin, m.Label, m.Public = asked[i].Origin, asked[i].Label, asked[i].Public
		if m.Public {
			m.Failure = m.Failure.Public()
		}
		if m.Untried {
			a.Unfinished = untried
		}
	}
	return a
}
