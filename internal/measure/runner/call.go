package runner

import (
	"context"
	"errors"
	"io"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/serbench/serbench/internal/measure/worker"
)

// A process is a worker that has been given its request.
type process interface {
	// next waits for an event. The error is io.EOF after the last, and a *deathError if the worker died or hung.
	next() (worker.Event, error)
	grant(worker.Turn)
	stop()
}

// start starts a worker of the build that runs the request's Row.
func (p Plan) start(ctx context.Context, request worker.Request) process {
	if p.fake != nil {
		return p.fake(ctx, p.buildOf(request.Row), request)
	}
	return startChild(ctx, p.buildOf(request.Row), request)
}

// follow runs one worker to its end, and hands each of its events to handle as it comes.
func (p Plan) follow(ctx context.Context, request worker.Request, handle func(worker.Event)) error {
	w := p.start(ctx, request)
	defer w.stop()
	for {
		event, err := w.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		handle(event)
	}
}

// call is follow, but tries again after a death that need not be a serializer's doing.
// Only the events of the last try are handled.
func (p Plan) call(ctx context.Context, request worker.Request, handle func(worker.Event)) error {
	for try := 1; ; try++ {
		var events []worker.Event
		err := p.follow(ctx, request, func(event worker.Event) { events = append(events, event) })
		if died, ok := errors.AsType[*deathError](err); ok && died.mayBeChance() && waitToRetry(ctx, try) {
			continue
		}
		for _, event := range events {
			handle(event)
		}
		return err
	}
}

const mostTries = 4

// waitToRetry reports whether another try may follow so many. It gives what ailed the machine a moment to pass.
func waitToRetry(ctx context.Context, tries int) bool {
	if tries >= mostTries {
		return false
	}
	select {
	case <-ctx.Done():
	case <-time.After(time.Duration(tries) * 100 * time.Millisecond):
	}
	return true
}

// sideBySide returns a group for work that times nothing, and so may run several workers at once.
func sideBySide(ctx context.Context) (*errgroup.Group, context.Context) {
	const mostAtOnce = 4 // each may grow to the memory limit
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.NumCPU(), mostAtOnce))
	return group, ctx
}
