package recommend

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/requirement"
	"github.com/serbench/serbench/internal/results"
)

const (
	exact         = requirement.Exact
	evolution     = requirement.Evolution
	noPanic       = requirement.NoPanic
	crossLanguage = requirement.CrossLanguage
	noCodegen     = requirement.NoCodegen
	text          = requirement.Text
)

// A fixture builds a results file. Each method but add changes the row that was added last.
type fixture struct {
	results.File
	workload string
}

func newFixture() *fixture { return new(fixture).on("order") }

func (f *fixture) on(workload string) *fixture {
	f.workload, f.Workloads = workload, append(f.Workloads, results.Workload{Name: workload})
	return f
}

// drift is how slow the machine was in each batch, for every row alike.
var drift = []float64{0.5, 1.5, 0.6, 1.4, 1, 1}

func samples(ns float64) (all []results.Sample) {
	for batch, factor := range drift {
		all = append(all, results.Sample{Batch: batch, Ops: 1000, Time: time.Duration(1000*ns*factor + 0.5)})
	}
	return all
}

func (f *fixture) add(name string, encode, decode, size float64, features ...string) *fixture {
	if !slices.ContainsFunc(f.Rows, func(r results.Row) bool { return r.Name == name }) {
		f.Rows = append(f.Rows, results.Row{Name: name, Serializer: results.SerializerOf(name), Features: features})
		f.Serializers = append(f.Serializers, results.Serializer{
			Name: results.SerializerOf(name), Module: "example.com/" + results.SerializerOf(name), CrossLanguage: slices.Contains(features, text),
		})
	}
	cell := results.Cell{Workload: f.workload, Row: name, Status: results.OK, Size: size, Memory: results.Memory{Ops: 1, Allocs: 5}}
	cell.Op, cell.Samples = results.Encode, samples(encode)
	f.Cells = append(f.Cells, cell)
	cell.Op, cell.Samples = results.Decode, samples(decode)
	f.Cells = append(f.Cells, cell)
	return f
}

func (f *fixture) each(change func(*results.Cell)) *fixture {
	change(&f.Cells[len(f.Cells)-2])
	change(&f.Cells[len(f.Cells)-1])
	return f
}

func (f *fixture) status(status results.Status, note string) *fixture {
	return f.each(func(c *results.Cell) {
		if c.Status, c.Note = status, note; !status.Timed() {
			c.Samples = nil
		}
	})
}

func (f *fixture) zstd(ns, size float64) *fixture {
	f.Settings.Compress = []string{"zstd"}
	return f.each(func(c *results.Cell) {
		c.Set("size_zstd", results.Value{Amount: size})
		c.Set("ns_zstd", results.Value{Samples: samples(ns)})
	})
}

func (f *fixture) remarked(kind results.RemarkKind, text string) *fixture {
	return f.each(func(c *results.Cell) {
		c.Remarks = append(c.Remarks, results.Remark{Kind: kind, Text: text, Full: "secret"})
		c.Note = results.NoteOf(c.Remarks)
	})
}

// onLink moves the last workload, with its cells so far, to a link.
func (f *fixture) onLink(link results.Link) {
	w := &f.Workloads[len(f.Workloads)-1]
	for i, c := range f.Cells {
		if w.Holds(c) {
			f.Cells[i].Link = link
		}
	}
	w.Link = link
}

func probesOf(name string) (names []string) {
	for _, p := range new(results.File).AllProbes() {
		if requirement.RestsOn(name, p) {
			names = append(names, p.Name)
		}
	}
	return names
}

func (f *fixture) probed(outcome results.Outcome, probes ...string) *fixture {
	for _, name := range probes {
		f.Checks = append(f.Checks, results.Check{Row: f.Cells[len(f.Cells)-1].Row, Probe: name, Outcome: outcome})
	}
	return f
}

func (f *fixture) advise(t *testing.T, n Needs) *Advice {
	t.Helper()
	a, err := Advise(&f.File, n)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := document.JSON(a); err != nil {
		t.Fatal(err)
	}
	return a
}

func requiring(names ...string) Needs {
	n := DefaultNeeds()
	n.Require = names
	return n
}

func wins(t *testing.T, a *Advice, want string) {
	t.Helper()
	if a.Winner == nil || a.Qualified[0].name() != want || *a.Winner != a.Qualified[0].Row || a.Compressor != a.Qualified[0].Compressor {
		t.Fatalf("want %s to win:\n%s", want, a.Document().Text(document.Style{}))
	}
}

// says ignores where the lines break.
func says(t *testing.T, a *Advice, wants ...string) {
	t.Helper()
	out := string(a.Document().Text(document.Style{}))
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
			t.Errorf("want %q in:\n%s", want, out)
		}
	}
}
