package recommend

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// At 1 Gbit/s, a byte that is written and read once costs 16 ns.
func tradeOffs() *fixture {
	return newFixture().add("json", 2000, 6000, 400, text).zstd(4000, 20).
		add("quick", 100, 100, 200).add("middle", 300, 500, 100).add("small", 3000, 1000, 50)
}

func TestCost(t *testing.T) {
	n := DefaultNeeds()
	n.Reads, n.Rate = 3, 1e6
	a := tradeOffs().advise(t, n)
	wins(t, a, "middle")
	c := a.Qualified[0]
	if got, want := []float64{c.Total, c.Cores, c.GBPerDay, a.Gain}, []float64{5000, 1.8, 34560, 6.56}; !slices.EqualFunc(got, want,
		func(a, b float64) bool { return math.Abs(a/b-1) < 1e-9 }) {
		t.Errorf("total, cores, GB and gain are %v, want %v", got, want)
	}
	says(t, a, "middle: 5.00µs against 32.8µs for encoding/json, a gain of 6.56x", "encode + 3 x decode + 4 x transfer at 1Gbit/s",
		"1.8 cores and move 34,600 GB per day", "3.2Gbit/s, more than the link carries")
}

func TestGoals(t *testing.T) {
	f := tradeOffs().each(func(c *results.Cell) { c.Memory.Allocs = 0 })
	for want, n := range map[string]Needs{
		"json with zstd": {Optimize: results.Size, Reads: 1},
		"json":           {Optimize: results.Size, Reads: 1, Require: []string{text}},
		"quick":          {Optimize: goalCPU, Bandwidth: 1},
		"small":          {Optimize: results.Allocs, Reads: 1},
	} {
		wins(t, f.advise(t, n), want)
	}
	wins(t, f.advise(t, Needs{Optimize: goalTime, Bandwidth: 1e5, Reads: 1}), "json with zstd")
	wins(t, f.advise(t, Needs{Optimize: goalTime, Reads: 1}), "quick")
}

func TestCrossovers(t *testing.T) {
	says(t, tradeOffs().advise(t, DefaultNeeds()), "below about 250Mbit/s, small wins; above about 2.67Gbit/s, quick wins")
	noise := newFixture().add("a", 100, 100, 100).add("b", 99, 100, 102).add("c", 150, 100, 99)
	says(t, noise.advise(t, DefaultNeeds()), "no other row is clearly better at any bandwidth")
	sameSpeed := newFixture().add("a", 1000, 1000, 100).add("b", 1020, 1020, 90)
	says(t, sameSpeed.advise(t, Needs{Optimize: goalTime, Reads: 1}), "b wins (that point is uncertain")
}

func TestTheAnswerChangesAtEachCrossover(t *testing.T) {
	r, seen := rand.New(rand.NewPCG(1, 2)), 0
	for trial := range 50 {
		f, n := newFixture(), DefaultNeeds()
		for i := range 6 * (1 + trial%2) {
			if i == 6 {
				f.on("other")
			}
			f.add("row"+strconv.Itoa(i%6), float64(50+r.IntN(3000)), float64(50+r.IntN(3000)), float64(20+r.IntN(300)))
		}
		n.Reads = float64(r.IntN(4))
		a := f.advise(t, n)
		for past, crossover := range map[float64]*Crossover{0.999: a.Below, 1.001: a.Above} {
			if crossover == nil {
				continue
			}
			seen++
			for factor, wantBetter := range map[float64]bool{past: true, 1 / past: false} {
				n.Bandwidth = crossover.Bandwidth * factor
				there := f.advise(t, n)
				if better := there.qualified(crossover.Choice.Row).Total < there.qualified(*a.Winner).Total; better != wantBetter {
					t.Errorf("at %v times the crossover, %s is better than %s: %v", factor, crossover.Choice.Row, *a.Winner, better)
				}
			}
		}
	}
	if seen < 20 {
		t.Errorf("only %d crossovers were tested", seen)
	}
}

func TestTiesArePairedOverTheWholeCost(t *testing.T) {
	f := newFixture().add("best", 1000, 1000, 10).add("close", 1010, 1010, 10).
		add("steady", 1100, 1100, 10).add("larger", 1000, 1000, 30).
		add("erratic", 1200, 1200, 10).each(func(c *results.Cell) {
		for i := range c.Samples {
			c.Samples[i].Batch ^= 1
		}
	})
	if a := f.advise(t, DefaultNeeds()); !slices.Equal(a.Ties, []string{"close", "erratic"}) {
		t.Errorf("ties are %v", a.Ties)
	}
}

func TestSmallerJobsNeverWin(t *testing.T) {
	f := newFixture().add(results.FloorNoop, 1, 1, 0).status(results.Floor, "").add("bad", 1, 1, 1).status(results.Wrong, "").
		add("x+native", 2, 2, 1).add("x+reuse+unsafe", 3, 3, 1).add("x+unsafe", 4, 4, 1).add("x+stream", 5, 5, 1).
		add("x", 9, 9, 1).add("reader", 1, 1, 1)
	f.Cells[len(f.Cells)-2] = results.Cell{Workload: "order", Row: "reader", Op: results.Encode, Status: results.Unsupported}
	for allow, want := range map[string]string{"": "x", "reuse": "x", "unsafe": "x+unsafe", "stream": "x+stream", "unsafe reuse stream": "x+reuse+unsafe"} {
		n := DefaultNeeds()
		n.Allow = strings.Fields(allow)
		wins(t, f.advise(t, n), want)
	}
	says(t, f.advise(t, DefaultNeeds()), "x+native (20.0ns) - native", "x+unsafe (24.0ns) - needs --allow unsafe", "bad - wrong", "reader - only reads")
}

func TestRequirements(t *testing.T) {
	const kept, changed = results.OutcomeKept, results.OutcomeChanged
	f := newFixture().
		add("a", 1, 1, 1, "manual").status(results.Lossy, "time zone in Placed").
		probed(changed, "add-field/old-reader").probed(kept, "add-field/new-reader").probed(results.OutcomeTimeout, "truncated").
		add("b", 2, 2, 1, "codegen").probed(kept, probesOf("add-field")...).probed(changed, probesOf("remove-field")...).
		probed(results.OutcomeAccepted, probesOf(noPanic)...).
		add("c", 3, 3, 1).probed(kept, probesOf(evolution)...).probed(results.OutcomeError, "truncated", "nan").
		add("d", 4, 4, 1, text).probed(kept, "nan")
	for requirement, want := range map[string]string{
		exact: "b", noCodegen: "c", text: "d", crossLanguage: "d", evolution: "c", noPanic: "b",
		"add-field": "b", "add-field/new-reader": "a", "truncated": "c", "nan": "d",
	} {
		wins(t, f.advise(t, requiring(requirement)), want)
	}
	says(t, f.advise(t, DefaultNeeds()), "it loses time zone in Placed")
	says(t, f.advise(t, requiring(exact, evolution)), "a (18.0ns) - not exact; add-field/old-reader: changed", "b (20.0ns) - remove-field/old-reader: changed")
	says(t, f.advise(t, requiring("nan")), "a (18.0ns), b - not probed for nan", "c (22.0ns) - nan: error")
}

func TestAProbeThatCouldNotBeTriedMeetsNothing(t *testing.T) {
	f := newFixture().add("a", 1, 1, 1).probed(results.OutcomeUnsupported, probesOf(noPanic)...).
		add("b", 2, 2, 1).probed(results.OutcomeError, probesOf(noPanic)...)
	says(t, f.advise(t, requiring(noPanic)), "use b:", "a (18.0ns) - truncated: unsupported")
}

func TestRequirementsGoByTheWorkloadsKindsOfField(t *testing.T) {
	f := newFixture().add("a", 1, 1, 1).probed(results.OutcomeChanged, "stable-bytes").add("b", 2, 2, 1).probed(results.OutcomeKept, "stable-bytes")
	f.Checks[0].Parts = []results.CheckPart{{Kind: "map", Outcome: results.OutcomeChanged}, {Outcome: results.OutcomeKept}}
	for _, test := range []struct {
		kinds []string
		want  string
	}{{nil, "b"}, {[]string{"string"}, "a"}, {[]string{"string", "map"}, "b"}} {
		f.Workloads[0].Kinds = test.kinds
		wins(t, f.advise(t, requiring("stable-bytes")), test.want)
	}

	f = newFixture().add("a", 1, 1, 1, text).remarked(results.GoOnly, "times are a Go extension").add("b", 2, 2, 1, text)
	says(t, f.advise(t, requiring(crossLanguage)), "use b:", "a (18.0ns) - only Go reads it for this type")
}

func TestTheAnswerNamesWhatItRestsOn(t *testing.T) {
	f := newFixture().add("cbor", 1, 1, 1).remarked(results.Setting, "ok only through TextMarshaler").
		remarked(results.Edge, "not for the zero time").remarked(results.RealType, "on the declared type it panics")
	a := f.advise(t, requiring(exact))
	says(t, a, "it meets exact, as set up here: ok only through TextMarshaler")
	brief := string(a.Brief().Text(document.Style{}))
	for _, r := range f.Cells[0].Remarks {
		if !strings.Contains(brief, r.Text) || strings.Contains(brief, "it loses") || strings.Contains(brief, r.Full) {
			t.Errorf("want %q, and no loss or value, in\n%s", r.Text, brief)
		}
	}
	f.status(results.Lossy, "").remarked(results.Loss, "time zone in At")
	says(t, f.advise(t, DefaultNeeds()), "it loses time zone in At. --require")
	says(t, f.add("mus+tuned", 0.1, 0.1, 1).advise(t, DefaultNeeds()), "+tuned is our code", "The best library is cbor (lossy)")
}

func TestTheGainIsAgainstTheFilesBaseline(t *testing.T) {
	f := tradeOffs()
	f.Settings.Baseline = "small"
	says(t, f.advise(t, DefaultNeeds()), "middle: 2.40µs against 4.80µs for small, a gain of 2.00x")
}

func TestAGoalThatWasNotMeasuredIsAnError(t *testing.T) {
	if _, err := Advise(&tradeOffs().File, Needs{Optimize: results.PeakBytes}); err == nil || !strings.Contains(err.Error(), "no row has a figure for peak_bytes") {
		t.Errorf("got %v", err)
	}
}

func TestRelaxing(t *testing.T) {
	f := newFixture().add("slow", 9, 9, 1).add("binary", 2, 2, 1).add("both", 1, 1, 1).status(results.Lossy, "").
		add("t", 3, 3, 1, text).status(results.Lossy, "").add("t+unsafe", 4, 4, 1, text).add("t+native", 1, 1, 1, text)
	a := f.advise(t, requiring(exact, text))
	if a.Winner != nil || len(a.Relax) != 3 {
		t.Fatalf("winner %v, relaxations %v", a.Winner, a.Relax)
	}
	says(t, a, "without text, binary wins", "without exact, t (lossy) wins", "with --allow unsafe, t+unsafe wins")
	says(t, newFixture().add("a", 1, 1, 1, "codegen").advise(t, requiring(text, noCodegen)), "no single change", "without text and no-codegen, a wins")
	says(t, newFixture().add("a", 1, 1, 1).status(results.Wrong, "").advise(t, DefaultNeeds()), "no row does the whole job")
}

func TestLackingNamesOnlyWhatMatters(t *testing.T) {
	f := newFixture().add("lossy", 1, 1, 1).status(results.Lossy, "").add("wrong", 1, 1, 1).status(results.Wrong, "").
		add("x+native", 1, 1, 1).add("x", 1, 1, 1).probed(results.OutcomeKept, "add-field/new-reader")
	lacks := func(want string) {
		t.Helper()
		rows, probes := Lacking(&f.File, requiring(exact, "add-field"))
		if got := strings.Join(append(rows, probes...), " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	lacks("x add-field/old-reader")
	f.probed(results.OutcomeError, "add-field/old-reader")
	lacks("lossy add-field/old-reader add-field/new-reader") // to know whether dropping exact would help
	f.Checks[1].Outcome = results.OutcomeKept
	lacks("")
}

func TestSeveralWorkloads(t *testing.T) {
	f := newFixture().add("a", 10, 10, 0).add("b", 40, 40, 0).add("c", 1, 1, 0).
		on("large").add("a", 2000, 2000, 0).add("b", 1000, 1000, 0).add("c", 1, 1, 0).status(results.Wrong, "").
		on("rare").add("b", 1, 1, 0)
	a := f.advise(t, DefaultNeeds())
	wins(t, a, "a")
	says(t, a, "a: 283ns", "geometric mean of order, large", "c - wrong", "Only some rows were run on rare")

	n := DefaultNeeds()
	n.EveryWorkload = true
	wins(t, f.advise(t, n), "b")
}

func TestOnlyTheMaxLinkCounts(t *testing.T) {
	f := newFixture().add("a", 900, 900, 1).add("b", 100, 100, 1)
	f.onLink(results.Link{Name: "1", Rate: 1 << 20})
	if _, err := Advise(&f.File, DefaultNeeds()); err == nil || !strings.Contains(err.Error(), "--throughput") {
		t.Errorf("got %v", err)
	}
	f.on("order").add("a", 1, 1, 1).add("b", 2, 2, 1).onLink(results.Link{Name: "max"})
	wins(t, f.advise(t, DefaultNeeds()), "a")
}

func TestOwnCodecGetsNoFavour(t *testing.T) {
	f := newFixture().add(results.OwnCodec, 1, 1, 1).add(results.OwnCodec+"+varint", 2, 2, 1).add("lib", 9, 9, 1)
	says(t, f.advise(t, DefaultNeeds()), "this project's own codec, not a library. The best library is lib, at 34.0ns.")
	wins(t, f.add("zed", 1, 1, 1).advise(t, DefaultNeeds()), "zed")
}

func TestChecked(t *testing.T) {
	if n, err := requiring("Exact", "exact", "rename/old-reader").Checked(); err != nil || len(n.Require) != 2 {
		t.Errorf("got %v, %v", n.Require, err)
	}
	for want, n := range map[string]Needs{
		"did you mean evolution?": requiring("evoluton"),
		"recommend --help":        requiring("qqqqqqqq"),
		"size":                    {Optimize: "sise"},
		"unsafe, reuse or stream": {Optimize: goalTime, Allow: []string{"native"}},
	} {
		if _, err := n.Checked(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in %v", want, err)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	a := tradeOffs().add("best", 1, 1, 1).status(results.Lossy, "<b>|\x1b[2J"+strings.Repeat(" long", 60)).advise(t, DefaultNeeds())
	for line := range strings.Lines(string(a.Document().Text(document.Style{})) + string(a.Brief().Text(document.Style{}))) {
		if len([]rune(line)) > 101 || strings.Contains(line, "\x1b") {
			t.Errorf("bad line %q", line)
		}
	}
	for _, md := range [][]byte{a.Document().Markdown(), a.Brief().Markdown()} {
		if !strings.Contains(string(md), `\<b\>\|`) {
			t.Errorf("not escaped:\n%s", md)
		}
	}
}
