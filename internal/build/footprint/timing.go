package footprint

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"github.com/serbench/serbench/internal/build/footprint/firstcall"
	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
)

const (
	// A sample is the fastest of so many processes, since one that is descheduled takes a hundred times as long.
	processes = 5
	// A call that takes this long is not moved much by that, and gets one.
	longCall = 100 * time.Millisecond

	// loading is what a process has beyond the timeout for one call.
	loading = time.Minute
)

// timeFirstCalls gives each program a sample for each op and batch. The rows take turns, one process at a time.
func timeFirstCalls(ctx context.Context, programs []*program, settings results.Settings, progress func(row string, done float64)) {
	for batch := range settings.Batches {
		for _, p := range programs {
			progress(p.name, float64(batch)/float64(settings.Batches))
			if batch == 0 && p.err == nil {
				_, p.err = p.ask(ctx, firstcall.Prepare, settings)
			}
			if p.err == nil {
				p.err = p.sample(ctx, batch, settings)
			}
		}
	}
}

func (p *program) sample(ctx context.Context, batch int, settings results.Settings) error {
	start, err := fastest(func() (time.Duration, error) { return p.startUp(ctx, settings) })
	if err != nil {
		return fmt.Errorf("its program does not start: %w", err)
	}
	for _, op := range p.ops {
		call, err := fastest(func() (time.Duration, error) { return p.ask(ctx, string(op), settings) })
		if err != nil {
			return err
		}
		if call == 0 {
			return errors.New("its first call is too short for this machine's clock")
		}
		p.samples[op] = append(p.samples[op], results.Sample{Batch: batch, Ops: 1, Time: start + call, Wall: start + call})
	}
	return nil
}

func fastest(measure func() (time.Duration, error)) (time.Duration, error) {
	best, err := measure()
	for n := 1; n < processes && best < longCall && err == nil; n++ {
		var took time.Duration
		took, err = measure()
		best = min(best, took)
	}
	return best, err
}

// ask starts the program that times a call.
func (p *program) ask(ctx context.Context, task string, settings results.Settings) (time.Duration, error) {
	dir := filepath.Dir(p.first)
	answerFile := filepath.Join(dir, firstcall.AnswerFile)
	_ = os.Remove(answerFile) // there is none at first
	_, err := p.Site.run(ctx, settings, nil, p.first, task, dir, p.Site.Values)
	answer, _ := os.ReadFile(answerFile) // one that is missing is no number
	took, parseErr := strconv.ParseInt(string(answer), 10, 64)
	if err == nil && parseErr != nil {
		err = errors.New(cmp.Or(string(answer), "it ended without an answer"))
	}
	if err != nil {
		return 0, fmt.Errorf("its first calls failed in a program of its own: %w", err)
	}
	return time.Duration(took), nil
}

// startUp returns the time of the packages that have start-up code in this program, and not in the empty one.
func (p *program) startUp(ctx context.Context, settings results.Settings) (sum time.Duration, err error) {
	starts, err := p.Site.startUps(ctx, p.path, settings)
	for name, took := range starts {
		if !p.empty.starts[name] {
			sum += took
		}
	}
	return sum, err
}

// startUps runs a program, and returns what each package's variables and init functions took, by the runtime's own clock.
func (s *Site) startUps(ctx context.Context, executable string, settings results.Settings) (map[string]time.Duration, error) {
	trace, err := s.run(ctx, settings, []string{"GODEBUG=" + os.Getenv("GODEBUG") + ",inittrace=1"}, executable)
	if err != nil {
		return nil, err
	}
	return parseTrace(trace)
}

var initLine = regexp.MustCompile(`init (\S+) @[\d.]+ ms, ([\d.]+) ms clock,`)

func parseTrace(trace []byte) (map[string]time.Duration, error) {
	starts := map[string]time.Duration{}
	for _, line := range initLine.FindAllSubmatch(trace, -1) {
		took, _ := time.ParseDuration(string(line[2]) + "ms") // the pattern has checked it
		starts[string(line[1])] += took
	}
	if _, ok := starts["runtime"]; !ok {
		return nil, errors.New("the runtime did not trace its start-up")
	}
	return starts, nil
}

// run returns what a program wrote to standard error. Its error quotes none of that, which may hold the user's values.
func (s *Site) run(ctx context.Context, settings results.Settings, env []string, executable string, args ...string) ([]byte, error) {
	limit := settings.Timeout + loading
	ctx, cancel := runner.WithTimeout(ctx, limit, fmt.Errorf("it did not end within %v", limit))
	defer cancel()
	var stderr bytes.Buffer
	cmd := subprocess.Command(ctx, s.Dir, append(os.Environ(), env...), executable, args...)
	cmd.Stderr = &stderr
	if err := cmd.Run(); err != nil {
		return nil, cmp.Or(context.Cause(ctx), errors.New(s.Shorten(err.Error())))
	}
	return stderr.Bytes(), nil
}
