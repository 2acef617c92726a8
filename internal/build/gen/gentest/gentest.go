// Package gentest tests back ends with their real generators: it generates for
// the built-in and the awkward workloads, builds the result, and verifies every row.
package gentest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/gen/awkward"
	"github.com/serbench/serbench/internal/build/gen/roots"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// module lies within this project's import path, so it may use internal packages.
const module = "github.com/serbench/serbench/gentest"

// A Case is some back ends and what is expected of their rows.
type Case struct {
	Serializers []codec.Serializer
	Backends    []gen.Backend

	// Limits gives the status of each cell that is not timed, by "workload"
	// or by "variant workload". Every other cell must be ok or lossy.
	Limits map[string]results.Status

	// Sizes gives encoded sizes by "row workload".
	Sizes map[string]float64

	// Allocs gives allocations per op by "row workload op".
	Allocs map[string]float64
}

// Only returns the named back ends.
func Only(backends []gen.Backend, names ...string) []gen.Backend {
	return slices.DeleteFunc(slices.Clone(backends), func(b gen.Backend) bool { return !slices.Contains(names, b.Name) })
}

// Verdicts are by row, then by workload.
type Verdicts map[string]map[string]worker.Verdict

// Run checks a case. It skips the test if a native compiler is missing, unless SERBENCH_NO_SKIP is set.
// To look at the generated code, set SERBENCH_KEEP to a folder for it.
func Run(t *testing.T, c Case) Verdicts {
	t.Helper()
	if testing.Short() {
		t.Skip("runs a generator and the compiler")
	}
	dir := os.Getenv("SERBENCH_KEEP")
	if dir == "" {
		dir = t.TempDir()
	}
	env := append(os.Environ(), "GOWORK="+filepath.Join(dir, "go.work"))
	rows := c.rows()
	c.generate(t, dir, env)

	cmd := exec.CommandContext(t.Context(), "go", append([]string{"run", "-ldflags=-s -w", "."}, rows...)...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, env, t.Output()
	output, err := cmd.Output()
	must(t, err)
	var verdicts Verdicts
	must(t, json.Unmarshal(output, &verdicts))

	for _, row := range rows {
		c.checkRow(t, row, verdicts[row])
	}
	for cell, want := range c.Sizes {
		row, name, _ := strings.Cut(cell, " ")
		if got := verdicts[row][name].Size; got != want {
			t.Errorf("%s: %v bytes, want %v", cell, got, want)
		}
	}
	for cell, want := range c.Allocs {
		parts := strings.Fields(cell)
		memory := verdicts[parts[0]][parts[1]].Memory[results.Op(parts[2])]
		if got := math.Round(float64(memory.Allocs) / float64(memory.Ops)); got != want {
			t.Errorf("%s: %v allocations, want %v", cell, got, want)
		}
	}
	return verdicts
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (c Case) rows() []string {
	var rows []string
	for _, row := range catalog.Rows(c.Serializers) {
		if slices.ContainsFunc(c.Backends, func(b gen.Backend) bool { return slices.Contains(b.Variants(), results.Variant(row.Name)) }) {
			rows = append(rows, row.Name)
		}
	}
	return rows
}

func (c Case) generate(t *testing.T, dir string, env []string) {
	t.Helper()
	goMod, err := exec.CommandContext(t.Context(), "go", "env", "GOMOD").Output()
	must(t, err)
	write := func(name, text string) {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	write("go.work", fmt.Sprintf("go 1.26.0\nuse .\nuse %q\n", filepath.Dir(strings.TrimSpace(string(goMod)))))
	write("go.mod", "module "+module+"\ngo 1.26.0\n")
	write("main.go", mainSource)

	types, err := roots.Of(awkward.WithRecords())
	must(t, err)
	target := gen.Target{Dir: filepath.Join(dir, "generated"), ImportPath: module + "/generated", Env: env}
	var names []string
	for _, backend := range c.Backends {
		err := backend.Run(t.Context(), target, types)
		if _, missing := errors.AsType[*gen.MissingProgramError](err); missing && os.Getenv("SERBENCH_NO_SKIP") == "" {
			t.Skip(err)
		}
		must(t, err)
		names = append(names, backend.Name)
	}
	index, err := gen.Index("generated", target.ImportPath, names).Source()
	must(t, err)
	write("generated/generated.go", string(index))
}

func (c Case) checkRow(t *testing.T, row string, verdicts map[string]worker.Verdict) {
	t.Helper()
	aliases, reuses := false, false
	for _, w := range awkward.WithRecords() {
		got := verdicts[w.Name]
		aliases, reuses = aliases || got.Aliases, reuses || got.Reuses
		want, limited := c.Limits[results.Variant(row)+" "+w.Name]
		if !limited {
			want, limited = c.Limits[w.Name]
		}
		switch {
		case w.Concrete != nil && !c.Backends[0].Dialect.CarriesInterfaces():
			if got.Status != results.Unsupported {
				t.Errorf("%s on %s: %s (%s), want it refused", row, w.Name, got.Status, got.Note)
			}
		case w.Name == awkward.Undeclared && !limited:
			if got.Status != results.Failed || !strings.Contains(got.Note, "awkward.Extra") {
				t.Errorf("%s on %s: %s (%s), want an error that names the type", row, w.Name, got.Status, got.Note)
			}
		case limited && got.Status != want:
			t.Errorf("%s on %s: %s (%s), want %s", row, w.Name, got.Status, got.Note, want)
		case !limited && !got.Status.Timed():
			t.Errorf("%s on %s: %s (%s)", row, w.Name, got.Status, got.Note)
		}
	}
	if results.HasMode(row, results.ModeUnsafe) && !aliases {
		t.Errorf("%s never points into its input", row)
	}
	if results.HasMode(row, results.ModeReuse) && !reuses {
		t.Errorf("%s never reuses its buffer", row)
	}
}

const mainSource = `package main

import (
	"encoding/json"
	"os"

	"github.com/serbench/serbench/gentest/generated"
	"github.com/serbench/serbench/internal/build/gen/awkward"
	"github.com/serbench/serbench/internal/measure/worker"
)

func main() {
	suite := worker.Suite{Workloads: awkward.WithRecords(), Generated: generated.All()}
	for i, w := range suite.Workloads {
		// A tenth of the records shows as much here, in a tenth of the time.
		suite.Workloads[i].Values = func(seed uint64) ([]any, error) {
			values, err := w.Values(seed)
			return values[:min(len(values), 100)], err
		}
	}
	verdicts := map[string]map[string]worker.Verdict{}
	for _, row := range os.Args[1:] {
		verdicts[row] = map[string]worker.Verdict{}
		for _, w := range suite.Workloads {
			verdicts[row][w.Name] = worker.Verify(suite, w.Name, row, 1)
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(verdicts); err != nil {
		panic(err)
	}
}
`
