package compare

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

var six = []string{"a", "b", "c", "d", "e", "f"}

func samples(ns float64) []results.Sample {
	all := make([]results.Sample, 8)
	for batch := range all {
		all[batch] = results.Sample{Batch: batch, Ops: 1000, Time: time.Duration(1000 * ns)}
	}
	return all
}

// A run is a results file that a test changes.
type run struct{ *results.File }

// exact returns a run with no noise: each cell takes 1µs, and its message 100 bytes.
func exact(rows []string, workloads ...string) run {
	f := &results.File{Machine: results.Machine{OS: "linux", Arch: "amd64", CPU: "Alpha", Go: "go1.26.0"}}
	for _, row := range rows {
		name := results.SerializerOf(row)
		f.Rows = append(f.Rows, results.Row{Name: row, Serializer: name})
		if row == name {
			f.Serializers = append(f.Serializers, results.Serializer{Name: name, Module: "example.com/" + name, Version: "v1.0.0"})
		}
	}
	if workloads == nil {
		workloads = []string{"data"}
	}
	for _, w := range workloads {
		f.Workloads = append(f.Workloads, results.Workload{Name: w, Hash: "same", Reference: samples(150), ReferenceOffset: new(0)})
		for _, row := range rows {
			for _, op := range []results.Op{results.Encode, results.Decode} {
				f.Cells = append(f.Cells, results.Cell{
					Workload: w, Row: row, Op: op, Status: results.OK, Size: 100, Samples: samples(1000),
					Memory: results.Memory{Ops: 10, Bytes: 2000, Allocs: 30},
				})
			}
		}
	}
	return run{f}
}

func scale(samples []results.Sample, factor func(batch int) float64) {
	for i, s := range samples {
		samples[i].Time = time.Duration(float64(s.Time) * factor(s.Batch))
	}
}

// edit changes the cells of some rows, or with none named, of all.
func (r run) edit(change func(*results.Cell), rows ...string) run {
	for i, c := range r.Cells {
		if rows == nil || slices.Contains(rows, c.Row) {
			change(&r.Cells[i])
		}
	}
	return r
}

func (r run) slowed(factor float64, rows ...string) run {
	return r.edit(func(c *results.Cell) { scale(c.Samples, func(int) float64 { return factor }) }, rows...)
}

func (r run) referenceSlowed(factor float64) run {
	for _, w := range r.Workloads {
		scale(w.Reference, func(int) float64 { return factor })
	}
	return r
}

// rebuilt has the linker put the reference loop where it is slower.
func (r run) rebuilt() run {
	r.Workloads[0].ReferenceOffset = new(32)
	return r.referenceSlowed(1.28)
}

func (r run) drifted(factor float64) run { return r.slowed(factor).referenceSlowed(factor) }

func (r run) sized(size float64, rows ...string) run {
	return r.edit(func(c *results.Cell) { c.Size = size }, rows...)
}

func (r run) with(status results.Status, rows ...string) run {
	return r.edit(func(c *results.Cell) {
		if c.Status = status; !status.Timed() {
			*c = results.Cell{Workload: c.Workload, Row: c.Row, Op: c.Op, Status: status, Note: "the reason"}
		}
	}, rows...)
}

// onLink makes a message of 100 bytes wait so long.
func (r run) onLink(ns float64) run {
	r.Workloads[0].Link = results.Link{Name: "slow", Rate: 100 / ns * 1e9}
	for i := range r.Cells {
		r.Cells[i].Link = r.Workloads[0].Link
	}
	return r
}

// noisy puts the run on a shared machine. Its speed varies by a factor of two between
// runs and less between batches, each row feels that in its own degree, the
// reference misses some of it, and now and then a sample is far off.
func (r run) noisy(random *rand.Rand) run {
	normal := func(deviation float64) float64 { return deviation * random.NormFloat64() }
	level := math.Ln2 * random.Float64() * random.Float64()
	for _, w := range r.Workloads {
		var slowness [8]float64
		for batch := range slowness {
			slowness[batch] = level + normal(0.12)
		}
		scale(w.Reference, func(batch int) float64 { return math.Exp(slowness[batch] + normal(0.03)) })
		missed := normal(0.03)
		for i, c := range r.Cells {
			if c.Workload != w.Name {
				continue
			}
			degree, layout := 0.8+0.1*float64(i*3%5), normal(0.012)
			scale(c.Samples, func(batch int) float64 {
				spike := 0.0
				if random.IntN(50) == 0 {
					spike = 0.3 * random.Float64()
				}
				return math.Exp(degree*slowness[batch] + missed + layout + normal(0.03) + spike)
			})
		}
	}
	return r
}

func compared(t *testing.T, before, after run) *Comparison {
	t.Helper()
	c, err := Files(before.File, after.File, DefaultOptions())
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// found lists each row's findings of the given effects, as in "a slower, b larger".
func found(c *Comparison, effects ...Effect) string {
	var all []string
	for _, effect := range effects {
		for _, change := range c.changes(effect) {
			all = append(all, change.Row+" "+change.Finding.name)
		}
	}
	return strings.Join(document.Distinct(all), ", ")
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}
