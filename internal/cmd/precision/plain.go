package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/perf/benchfmt"
)

// A plainRun is one go test -bench of BenchmarkPlain. Its maps are by ROW/WORKLOAD/OP.
type plainRun struct {
	Elapsed    time.Duration
	Ns, Allocs map[string]float64
}

const module = "github.com/serbench/serbench"

func buildPlain(ctx context.Context) (binary string, cleanUp func(), err error) {
	return build(ctx, module+"/internal/cmd/precision", "test", "-c")
}

// build has a go command write a package's executable to a temporary folder.
func build(ctx context.Context, pkg string, command ...string) (binary string, cleanUp func(), err error) {
	dir, err := os.MkdirTemp("", "precision")
	if err != nil {
		return "", nil, err
	}
	binary, cleanUp = filepath.Join(dir, "worker.exe"), func() { _ = os.RemoveAll(dir) }
	output, err := exec.CommandContext(ctx, "go", append(command, "-o", binary, pkg)...).CombinedOutput()
	if err != nil {
		cleanUp()
		return "", nil, fmt.Errorf("building %s, which needs the checkout: %w\n%s", pkg, err, output)
	}
	return binary, cleanUp, nil
}

func (m *meter) goTest(heapPolicy bool) plainRun {
	args := []string{"-test.bench=Plain", "-test.benchmem"}
	if heapPolicy {
		args = append(args, "-test.benchtime=200ms", "-test.cpu=1", "-ballast")
	}
	return m.bench("Plain", args...)
}

// bench runs the test binary, and reads the results of the named benchmark.
func (m *meter) bench(benchmark string, args ...string) plainRun {
	run := plainRun{Ns: map[string]float64{}, Allocs: map[string]float64{}}
	if m.err != nil {
		return run
	}
	start := time.Now()
	output, err := exec.CommandContext(m.ctx, m.binary, append(args, "-test.run=^$")...).CombinedOutput()
	if run.Elapsed = time.Since(start); err != nil {
		m.err = fmt.Errorf("go test -bench: %w\n%s", err, output)
	}
	for reader := benchfmt.NewReader(bytes.NewReader(output), ""); reader.Scan(); {
		if result, ok := reader.Result().(*benchfmt.Result); ok {
			name, _, _ := strings.Cut(strings.TrimPrefix(result.Name.String(), benchmark+"/"), "-") // less GOMAXPROCS
			seconds, _ := result.Value("sec/op")
			run.Ns[name] = seconds * 1e9
			run.Allocs[name], _ = result.Value("allocs/op")
		}
	}
	return run
}
