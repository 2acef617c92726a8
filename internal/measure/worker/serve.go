package worker

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// Serve carries out the request on standard input and returns the exit code.
func Serve(suite Suite) int {
	descriptor, err := strconv.ParseUint(os.Getenv(PipeVariable), 10, 64)
	var request Request
	input := json.NewDecoder(os.Stdin)
	if err == nil {
		err = input.Decode(&request)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "serbench: %s is set, but no request came: %v; unset it\n", PipeVariable, err)
		return 2
	}
	turns := make(chan Turn)
	go func() {
		for turn := (Turn{}); input.Decode(&turn) == nil; {
			turns <- turn
		}
		os.Exit(1)
	}()
	time.Local = time.FixedZone("Local", 0) // sizes and verdicts must not follow the machine's zone
	debug.SetGCPercent(100)
	w := startWatch(request.Settings.MemoryLimit)

	events := json.NewEncoder(os.NewFile(uintptr(descriptor), "events"))
	send := func(event Event) {
		if events.Encode(event) != nil {
			os.Exit(1)
		}
	}
	if err := serve(suite, request, send, w, turns); err != nil {
		send(Event{Error: err.Error()})
	}
	send(Event{Done: true})
	return 0
}

func serve(suite Suite, request Request, send func(Event), w *watch, turns <-chan Turn) error {
	switch request.Task {
	case BuildTask:
		send(Event{Build: suite.describeBuild()})
		return nil
	case CheckTask:
		return suite.check(request, send)
	case MemProfileTask:
		runtime.MemProfileRate = 0 // until the loops run
	}
	measureHeap := liveHeap
	if request.Task == ExamineTask || request.Task == ExchangeTask {
		measureHeap = func() int64 { return 0 } // these count nothing, and two collections would be a good part of their time
	}
	before := measureHeap()
	s, err := suite.subject(request.Workload, request.Settings)
	if missing, ok := errors.AsType[*workload.MissingError](err); ok && request.Task == DescribeTask {
		send(Event{Description: &Description{Workload: results.Workload{Name: request.Workload}, Missing: missing.Error()}})
		return nil
	}
	if err == nil && request.Adoption != nil {
		err = contain(func() error { return s.adopt(request.Row, *request.Adoption) })
	}
	if err != nil {
		return err
	}
	s.link, s.heap = request.Link, measureHeap()-before

	switch request.Task {
	case DescribeTask:
		description, err := s.describe()
		send(Event{Description: description})
		return err
	case VerifyTask, DumpTask:
		send(Event{})
		verdict := s.verify(request.Row, heartbeat(request.Settings.Timeout/4, send))
		if request.Task != DumpTask {
			verdict.First = nil
		}
		send(Event{Verdict: &verdict})
	case ExamineTask:
		s.examine(request, send, w.checkMemory)
	case ExchangeTask:
		s.exchange(request, send, w.checkMemory)
	case TimeTask:
		s.newBatch(request, send, w.pauses).timeBatch(s)
	case TurnsTask:
		s.newBatch(request, send, w.pauses).takeTurns(s, func() Turn { return w.await(turns) })
	case LoadTask:
		s.settings.Batches = 1 // this one process has them all
		s.newBatch(request, send, w.pauses).serveLoad(s, func() Turn { return w.await(turns) })
	case CPUProfileTask, MemProfileTask:
		send(Event{})
		profile, err := s.profile(request, heartbeat(request.Settings.Timeout/4, send))
		send(Event{Profile: profile})
		return err
	}
	return nil
}

// heartbeat returns a function that sends a sign of life, once per interval at most.
func heartbeat(interval time.Duration, send func(Event)) func() {
	last := time.Now()
	return func() {
		if time.Since(last) > interval {
			send(Event{})
			last = time.Now()
		}
	}
}
