package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

var errSilent = errors.New("the worker went silent")

// A child is a real process.
type child struct {
	settings results.Settings
	ctx      context.Context // the process is killed when it ends
	cancel   context.CancelCauseFunc
	watchdog *watchdog

	cmd      *exec.Cmd
	startErr error
	input    io.Writer
	pipe     *os.File
	events   *json.Decoder
	output   lastWords
	heard    bool // whether it has sent an event; until then it has called no serializer
}

// startChild leaves it to next to tell of a failure to start.
func startChild(ctx context.Context, build Build, request worker.Request) *child {
	c := &child{settings: request.Settings}
	c.ctx, c.cancel = context.WithCancelCause(ctx)
	c.watchdog = newWatchdog(func() { c.cancel(errSilent) })
	c.startErr = c.start(build)
	if c.startErr == nil {
		// A worker that dies before it has read this is found out by its missing events.
		go c.send(request)
	}
	return c
}

func (c *child) start(build Build) (err error) {
	if build.Path == "" {
		if build.Path, err = os.Executable(); err != nil {
			return err
		}
	}
	pipe, workerEnd, err := os.Pipe()
	if err != nil {
		return err
	}
	defer workerEnd.Close()
	c.pipe, c.events = pipe, json.NewDecoder(pipe)

	c.cmd = exec.CommandContext(c.ctx, build.Path, build.Args...)
	c.cmd.Stderr = &c.output
	c.cmd.Cancel = func() error { return kill(c.cmd.Process) }
	c.cmd.WaitDelay = 200 * time.Millisecond
	// The libraries' own start-up allocates enough for a collection under GOGC=100, which the worker then sets.
	c.cmd.Env = append(os.Environ(),
		worker.PipeVariable+"="+passPipe(c.cmd, workerEnd),
		fmt.Sprintf("GOMAXPROCS=%d", c.settings.Procs), "GOGC=400", "GOTRACEBACK=single")
	if c.input, err = c.cmd.StdinPipe(); err != nil {
		return err
	}
	return c.cmd.Start()
}

func (c *child) send(message any) { _ = json.NewEncoder(c.input).Encode(message) }

func (c *child) grant(turn worker.Turn) { c.send(turn) }

func (c *child) next() (event worker.Event, err error) {
	const startUp = 10 * time.Second // starting and loading the values is not a serializer's doing
	if c.heard {
		c.watchdog.start(c.settings.Timeout)
	} else {
		c.watchdog.start(c.settings.Timeout + startUp)
	}
	ended := c.startErr != nil || c.events.Decode(&event) != nil
	c.watchdog.stop()
	switch {
	case ended:
		return event, c.whyEnded()
	case event.Error != "":
		return event, errors.New(event.Error)
	case event.Done:
		return event, io.EOF
	}
	c.heard = true
	return event, nil
}

// whyEnded gives a worker that is dying a moment to say why.
func (c *child) whyEnded() error {
	if c.startErr == nil {
		timer := time.AfterFunc(time.Second, func() { _ = kill(c.cmd.Process) })
		_ = c.cmd.Wait() // diagnose reads how it ended
		timer.Stop()
	}
	var died *deathError
	switch cause := context.Cause(c.ctx); {
	case errors.Is(cause, errSilent):
		died = &deathError{status: results.Timeout, cause: results.Phrasef("no answer within %v; --timeout allows more", c.settings.Timeout)}
	case cause != nil:
		return cause
	case c.startErr != nil:
		died = &deathError{cause: results.Private(c.startErr.Error(), "it could not be started")}
	default:
		died = diagnose(c.output.String(), c.cmd.ProcessState, c.settings.MemoryLimit)
	}
	if !c.heard && !died.outOfMemory {
		died.status, died.starting = results.Skipped, true
		died.cause = results.Phrasef("the worker died while starting: %s", died.cause)
	}
	return died
}

// stop leaves no process behind.
func (c *child) stop() {
	c.cancel(nil)
	if c.startErr == nil && c.cmd.ProcessState == nil {
		_ = c.cmd.Wait() // it was killed
	}
	c.pipe.Close()
}
