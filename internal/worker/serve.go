package worker

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// Serve carries out the request on standard input and returns the exit code.
func Serve(suite Suite) int {
	descriptor, err := strconv.ParseUint(os.Getenv(PipeVariable), 10, 64)
	var request Request
	if err == nil {
		err = json.NewDecoder(os.Stdin).Decode(&request)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "serbench: %s is set, but no request came: %v; unset it\n", PipeVariable, err)
		return 2
	}
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	time.Local = time.FixedZone("Local", 0) // sizes and verdicts must not follow the machine's zone
	limitMemory(request.Settings.MemoryLimit)

	events := json.NewEncoder(os.NewFile(uintptr(descriptor), "events"))
	send := func(event Event) {
		if events.Encode(event) != nil {
			os.Exit(1)
		}
	}
	if err := serve(suite, request, send); err != nil {
		send(Event{Error: err.Error()})
	}
	send(Event{Done: true})
	return 0
}

func serve(suite Suite, request Request, send func(Event)) error {
	s, err := suite.subject(request.Workload, request.Settings.Seed)
	if err != nil {
		return err
	}
	switch request.Task {
	case DescribeTask:
		description, err := s.describe(request.Settings)
		send(Event{Description: description})
		return err
	case VerifyTask, DumpTask:
		send(Event{})
		verdict := s.verify(request.Row, heartbeat(request.Settings.Timeout/4, send))
		if request.Task != DumpTask {
			verdict.First = nil
		}
		send(Event{Verdict: &verdict})
	case TimeTask:
		s.timeBatch(request, send)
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

func (s *subject) describe(settings results.Settings) (*Description, error) {
	data := s.data
	hash := sha256.New()
	if err := data.model.Snapshot(hash, data.values); err != nil {
		return nil, err
	}
	modules := map[string]string{}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range info.Deps {
			modules[module.Path] = module.Version
			if module.Replace != nil {
				modules[module.Path] = strings.TrimSpace(module.Replace.Version + " (replaced)")
			}
		}
	}
	clockName, _ := chooseClock()
	return &Description{
		Workload: results.Workload{
			Name: data.Name, Description: data.Description, Type: data.Type.String(),
			Values: len(data.values), Hash: hex.EncodeToString(hash.Sum(nil)[:8]), Peek: data.Peek,
		},
		PerBatch: len(data.valuesOfBatch(0, settings.Batches)),
		Go:       runtime.Version(),
		Clock:    clockName,
		Modules:  modules,
	}, nil
}
