package compare

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
)

func TestFindings(t *testing.T) {
	one, two, floors := six[:1], six[:2], []string{"a", results.FloorCopy}
	modes := []string{"a", "a+raw", "a+raw+varint", "a+unsafe", "a+varint", "b", "c", "d"}
	allocating := func(bytes, allocs uint64) func(*results.Cell) {
		return func(c *results.Cell) { c.Memory.Bytes, c.Memory.Allocs = bytes, allocs }
	}
	cut := func(c *results.Cell) { c.Samples = c.Samples[:1] }
	for name, tc := range map[string]struct {
		before, after run
		want          string
		source        Source
	}{
		"the same":                     {exact(six), exact(six), "", FromPeers},
		"a slower machine":             {exact(six), exact(six).drifted(2), "", FromPeers},
		"one slower":                   {exact(six), exact(six).slowed(1.15, "b"), "b slower", FromPeers},
		"one within the threshold":     {exact(six), exact(six).slowed(1.09, "b"), "", FromPeers},
		"one slower, a faster machine": {exact(six), exact(six).drifted(0.5).slowed(1.5, "b"), "b slower", FromPeers},
		"one faster":                   {exact(six), exact(six).drifted(1.3).slowed(0.7, "b"), "b faster", FromPeers},
		"drift that the loop missed":   {exact(six), exact(six).referenceSlowed(1.4).slowed(1.6), "", FromPeers},
		"half slower":                  {exact(six), exact(six).slowed(1.5, six[:3]...), "a slower, b slower, c slower", FromPeers},
		"all slower": {exact(six), exact(six).drifted(1.1).slowed(1.25),
			"a slower, b slower, c slower, d slower, e slower, f slower", FromReference},
		"all but one a little faster": {exact(six), exact(six).slowed(0.9, six[1:]...), "a unclear", FromPeers},
		"one with many modes": {exact(modes), exact(modes).slowed(1.105, modes[:5]...),
			"a slower, a+raw slower, a+raw+varint slower, a+unsafe slower, a+varint slower", FromPeers},
		"only the loop faster": {exact(six), exact(six).referenceSlowed(0.6), "", FromClock},
		"only the loop slower": {exact(six), exact(six).referenceSlowed(1.6), "", FromClock},
		"the loop and one row": {exact(six), exact(six).referenceSlowed(0.6).slowed(1.5, "c"), "c slower", FromClock},

		"alone, a slower machine": {exact(one), exact(one).drifted(2), "", FromReference},
		"alone, slower":           {exact(one), exact(one).drifted(0.5).slowed(1.5), "a slower", FromReference},
		"alone, within the doubt": {exact(one), exact(one).drifted(1.8).slowed(1.15), "a unclear", FromReference},
		"alone, only the loop":    {exact(one), exact(one).referenceSlowed(0.6), "", FromClock},
		"one of two slower":       {exact(two), exact(two).drifted(1.2).slowed(1.5, "b"), "b slower", FromReference},
		"one of two faster":       {exact(two), exact(two).slowed(0.5, "b"), "b faster", FromReference},

		"a moved loop":             {exact(six).rebuilt(), exact(six).drifted(1.15), "", FromPeers},
		"a moved loop, one slower": {exact(six), exact(six).rebuilt().drifted(1.15).slowed(1.5, "b"), "b slower", FromPeers},
		"a moved loop, alone":      {exact(one).rebuilt(), exact(one).drifted(1.15), "a unclear", FromReference},

		"a full link, a faster machine": {exact(six).onLink(1000), exact(six).onLink(1000).referenceSlowed(0.5), "", FromLink},
		"an idle link, a slower one":    {exact(six).onLink(10), exact(six).onLink(10).drifted(2), "", FromLink},
		"work that outgrew its link":    {exact(one).onLink(1000), exact(one).onLink(1000).referenceSlowed(2).slowed(1.9), "a unclear", FromLink},
		"slower on a link":              {exact(one).onLink(900), exact(one).onLink(900).slowed(1.5), "a slower", FromLink},

		"a floor":          {exact(floors), exact(floors).slowed(3, floors[1]).sized(200, floors[1]), "", FromReference},
		"one sample":       {exact(two), exact(two).slowed(3, "b").edit(cut, "b"), "b too few samples", FromReference},
		"one sample, size": {exact(one), exact(one).sized(101).edit(cut), "a larger, a too few samples", ""},

		"a byte larger":     {exact(two), exact(two).sized(101, "a").sized(99, "b"), "a larger, b smaller", FromReference},
		"a map's order":     {exact(one).sized(67992), exact(one).sized(68000), "", FromReference},
		"allocations":       {exact(two), exact(two).edit(allocating(2000, 40), "a").edit(allocating(1000, 30), "b"), "a allocates more, b allocates less", FromReference},
		"a pool's refill":   {exact(one).sized(3e6), exact(one).sized(3e6).edit(allocating(2010, 170)), "", FromReference},
		"wrong":             {exact(one), exact(one).with(results.Wrong), "a no longer verified", ""},
		"unsupported":       {exact(two), exact(two).with(results.Unsupported, "b"), "b no longer verified", FromReference},
		"mended":            {exact(one).with(results.Crashed), exact(one), "a now verified", ""},
		"lossy":             {exact(two).with(results.Lossy, "b"), exact(two).with(results.Lossy, "a"), "a now lossy, b no longer lossy", FromReference},
		"broken either way": {exact(two).with(results.Wrong, "b"), exact(two).with(results.Failed, "b"), "b fails differently", FromReference},
		"skipped":           {exact(two), exact(two).with(results.Skipped, "b"), "b skipped", FromReference},
		"other selections":  {exact(two), exact(six[1:3]), "c only in new, a only in old", FromReference},
	} {
		c := compared(t, tc.before, tc.after)
		if got := found(c, Regression, Notice, Improvement, NotCompared); got != tc.want {
			t.Errorf("%s: found %q, want %q", name, got, tc.want)
		}
		fails := slices.ContainsFunc([]string{"slower", "larger", "no longer verified"}, func(s string) bool { return strings.Contains(tc.want, s) })
		if c.Regressed != fails {
			t.Errorf("%s: regressed is %v", name, c.Regressed)
		}
		var source Source
		if len(c.Drifts) > 0 {
			source = c.Drifts[0].Source
		}
		if source != tc.source {
			t.Errorf("%s: the drift came from %q, want %q", name, source, tc.source)
		}
	}
}

func TestTheRatioIsFreeOfDrift(t *testing.T) {
	for _, rows := range [][]string{six[:1], six} {
		if got := compared(t, exact(rows), exact(rows).drifted(1.7).slowed(1.5, "a")).Cells[0].Ratio; math.Abs(got-1.5) > 1e-3 {
			t.Errorf("%d rows: got %v, want 1.5", len(rows), got)
		}
	}
}

func TestNoiseWidensWithoutPeersAndWithMoreCells(t *testing.T) {
	noise := func(rows []string, workloads ...string) float64 {
		return compared(t, exact(rows, workloads...), exact(rows, workloads...).drifted(1.2)).Cells[0].Noise
	}
	if alone, among, many := noise(six[:1]), noise(six), noise(six, six...); alone <= among || many <= among {
		t.Errorf("alone %v, among peers %v, on many workloads %v", alone, among, many)
	}
}

func TestAMovedLoopDoesNotHideThatManyRowsAreSlower(t *testing.T) {
	before := exact(six, six...)
	for i := range before.Workloads {
		before.Workloads[i].ReferenceOffset = nil
	}
	if got := len(compared(t, before, exact(six, six...).slowed(1.5)).changes(Regression)); got != len(before.Cells) {
		t.Errorf("got %d regressions in %d cells", got, len(before.Cells))
	}
}

func TestASharedDecodeCountsOnce(t *testing.T) {
	rows := []string{"a", "a+reuse"}
	c := compared(t, exact(rows), exact(rows).slowed(1.5))
	if got := len(c.changes(Regression)); got != 3 {
		t.Errorf("got %d regressions, want two encodes and one decode", got)
	}
}

func TestRowsThatAreNotJudgedStillShowTheDrift(t *testing.T) {
	options := DefaultOptions()
	options.Rows, options.Workloads = []string{"a"}, []string{"x"}
	c, err := Files(exact(six, "x", "y").File, exact(six, "x", "y").slowed(2, "b").File, options)
	if err != nil || c.Regressed || len(c.Cells) != 2 || len(c.Drifts) != 1 || c.Drifts[0].Source != FromPeers {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestAFailedRowsPeekIsNotTakenForUnselected(t *testing.T) {
	before := exact(six[:1])
	peek := before.Cells[0]
	peek.Op = results.Peek
	before.Cells = append(before.Cells, peek)
	if got := found(compared(t, before, exact(six[:1]).with(results.Failed)), Regression, NotCompared); got != "a no longer verified" {
		t.Errorf("got %q", got)
	}
}

func TestNothingInCommon(t *testing.T) {
	for want, after := range map[string]run{
		"no workload in common": exact(six[:1], "other"),
		"no row in common":      exact(six[1:]),
		"was skipped":           exact(six[:1]).with(results.Skipped),
	} {
		if _, err := Files(exact(six[:1]).File, after.File, DefaultOptions()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	after := exact(six, "x", "y")
	after.Workloads[1].Machine = &results.Machine{OS: "linux", Arch: "amd64", CPU: "Beta"}
	after.Machine.Go, after.Settings.Seed, after.Workloads[0].Hash, after.Interrupted = "go1.27.0", 2, "other", true
	after.Serializers[1].Version = "v1.1.0"
	after.Serbench, after.Rows[1].Settings = "v9.0.0", []string{"times in full"}
	c := compared(t, exact(six, "x", "y"), after)
	contains(t, string(c.Markdown()), "differ: CPU (Alpha and Beta).", "go1.26.0 and go1.27.0", "--seed (0 and 2)",
		"data differ on x.", "new run was interrupted", "example.com/b v1.0.0 to v1.1.0",
		"serbench differs", "and v9.0.0", "options differ for b.")
}

func TestProbesAreReportedButNeverFail(t *testing.T) {
	checked := func(nan, truncated results.Outcome) run {
		r := exact(six[:1])
		r.Workloads, r.Cells = nil, nil
		r.Checks = []results.Check{{Row: "a", Probe: "nan", Outcome: nan}, {Row: "a", Probe: "truncated", Outcome: truncated}}
		return r
	}
	c := compared(t, checked(results.OutcomeError, results.OutcomePanic), checked(results.OutcomeChanged, results.OutcomeError))
	if c.Regressed || len(c.Probes) != 2 || !c.Probes[0].Worse || c.Probes[1].Worse {
		t.Errorf("got %+v", c)
	}
}

func TestFurtherMetricsAreCompared(t *testing.T) {
	with := func(metric string, v results.Value) run {
		r := exact(six).edit(func(c *results.Cell) { c.Set(metric, v) }, "a")
		r.Settings.Compress = []string{"zstd"}
		return r
	}
	for _, test := range []struct {
		metric        string
		before, after float64
		want          string
		fails         bool
	}{
		{results.FirstSize, 100, 101, "a first message worse", true},
		{results.FirstSize, 100, 99, "a first message better", false},
		{"size_zstd", 100, 103, "", false},
		{"size_zstd", 100, 106, "a zstd size worse", true},
		{results.PeakBytes, 1e5, 5e5, "", false},
		{results.PeakBytes, 1e7, 1.2e7, "", false},
		{results.PeakBytes, 1e7, 2e7, "a peak memory worse", false},
	} {
		c := compared(t, with(test.metric, results.Value{Amount: test.before}), with(test.metric, results.Value{Amount: test.after}))
		if got := found(c, Regression, Notice, Improvement); got != test.want || c.Regressed != test.fails {
			t.Errorf("%+v: got %q, and regressed is %v", test, got, c.Regressed)
		}
	}

	taking := func(ns ...time.Duration) run {
		var samples []results.Sample
		for batch := range 8 {
			samples = append(samples, results.Sample{Batch: batch, Ops: 1, Time: ns[batch%len(ns)]})
		}
		return with("ns_zstd", results.Value{Samples: samples})
	}
	for name, test := range map[string]struct {
		after run
		want  string
	}{"slower": {taking(150), "a zstd time worse"}, "drift": {taking(150).drifted(1.5), ""}, "noise": {taking(50, 250), ""}} {
		if got := found(compared(t, taking(100), test.after), Regression, Notice, Improvement); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
