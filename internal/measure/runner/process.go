package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

var errSilent = errors.New("the worker went silent")

// call runs one worker to its end and hands each of its events to handle.
// It returns a *deathError if the worker died or hung.
func (p Plan) call(ctx context.Context, request worker.Request, handle func(worker.Event)) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)

	w, err := p.start(ctx, request)
	if err != nil {
		return fmt.Errorf("starting a worker: %w", err)
	}
	// Starting up and loading the values is not a serializer's doing.
	const startUp = 10 * time.Second
	watchdog := time.AfterFunc(request.Settings.Timeout+startUp, func() { cancel(errSilent) })
	defer watchdog.Stop()

	var event worker.Event
	var refusal error
	for decoder := json.NewDecoder(w.events); !event.Done; {
		if event = (worker.Event{}); decoder.Decode(&event) != nil {
			break
		}
		watchdog.Reset(request.Settings.Timeout)
		if event.Error != "" {
			refusal = errors.New(event.Error)
		}
		handle(event)
	}
	w.stop(event.Done)

	switch cause := context.Cause(ctx); {
	case event.Done:
		return refusal
	case errors.Is(cause, errSilent):
		return &deathError{status: results.Timeout, cause: fmt.Sprintf("no answer within %v; --timeout allows more", request.Settings.Timeout)}
	case cause != nil:
		return cause
	}
	return diagnose(w.output.String(), w.cmd.ProcessState, request.Settings.MemoryLimit)
}

// A process is a running worker.
type process struct {
	cmd    *exec.Cmd
	events *os.File
	output lastWords
}

func (p Plan) start(ctx context.Context, request worker.Request) (*process, error) {
	events, workerEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer workerEnd.Close()

	w := &process{cmd: exec.CommandContext(ctx, p.Worker, p.Args...), events: events}
	w.cmd.Stderr = &w.output
	w.cmd.Cancel = func() error { return kill(w.cmd.Process) }
	w.cmd.WaitDelay = 200 * time.Millisecond
	w.cmd.Env = append(os.Environ(),
		worker.PipeVariable+"="+passPipe(w.cmd, workerEnd),
		fmt.Sprintf("GOMAXPROCS=%d", request.Settings.Procs), "GOGC=100", "GOTRACEBACK=single")

	input, err := w.cmd.StdinPipe()
	if err == nil {
		err = w.cmd.Start()
	}
	if err != nil {
		events.Close()
		return nil, err
	}
	// A worker that dies before it has read this is found out by its missing events.
	go func() { _ = json.NewEncoder(input).Encode(request) }()
	return w, nil
}

// stop leaves no process behind. A worker that is dying gets a moment to say why.
func (w *process) stop(finished bool) {
	grace := time.Second
	if finished {
		grace = 0
	}
	timer := time.AfterFunc(grace, func() { _ = kill(w.cmd.Process) })
	_ = w.cmd.Wait() // diagnose reads how it ended
	timer.Stop()
	w.events.Close()
}
