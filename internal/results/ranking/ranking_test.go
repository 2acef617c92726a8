package ranking

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// cell has one batch for each time.
func cell(workload, row string, op results.Op, ns ...float64) results.Cell {
	c := results.Cell{Workload: workload, Row: row, Op: op, Status: results.OK}
	for batch, t := range ns {
		c.Samples = append(c.Samples, results.Sample{Batch: batch, Ops: 1000, Time: time.Duration(math.Round(t * 1000))})
	}
	return c
}

func encode(row string, ns ...float64) results.Cell { return cell("w", row, results.Encode, ns...) }

func timeOf(ns ...float64) Figure { return Of(encode("row", ns...)) }

func file(cells ...results.Cell) *results.File {
	f := &results.File{Cells: cells}
	for _, c := range cells {
		if !slices.ContainsFunc(f.Rows, func(r results.Row) bool { return r.Name == c.Row }) {
			f.Rows = append(f.Rows, results.Row{Name: c.Row})
		}
		if !slices.ContainsFunc(f.Workloads, func(w results.Workload) bool { return w.Name == c.Workload }) {
			f.Workloads = append(f.Workloads, results.Workload{Name: c.Workload})
		}
	}
	return f
}

func standings(f *results.File, work Work) Standings {
	x := NewIndex(f)
	return x.Select("", x.Find("w")).Doing(work).Standings()
}

func tiers(s Standings) string {
	var parts []string
	for _, e := range slices.Concat(s.Entries, s.Floors) {
		parts = append(parts, fmt.Sprintf("%s:%d", e.Row, e.Tier))
	}
	return strings.Join(parts, " ")
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-4*b }

func TestInterval(t *testing.T) {
	// The logs are ln 2 apart, so their standard error is ln 2 / sqrt 3. A table gives t = 4.302653.
	got := timeOf(100, 200, 400)
	mean, factor := 700.0/3, math.Exp(4.302653*math.Ln2/math.Sqrt(3))
	if !near(got.Mean, mean) || !near(got.Low, mean/factor) || !near(got.High, mean*factor) {
		t.Errorf("got %+v, want %v times or over %v", got, mean, factor)
	}
	if one := timeOf(100); one.Mean != 100 || one.HasInterval() {
		t.Errorf("one batch gave %+v, want a mean alone", one)
	}
	if still := timeOf(0, 0); still.Measured() {
		t.Errorf("a clock that stood still gave %+v", still)
	}
}

func TestARatioIncludesTheNoiseThatNoBatchShows(t *testing.T) {
	a, b := timeOf(100, 200, 150), timeOf(200, 400, 300)
	if got := b.Over(a); !near(got.Low, 2/1.03) || !near(got.High, 2*1.03) {
		t.Errorf("a steady ratio of 2 gave %+v", got)
	}
	if got := a.Over(a); got.Low != 1 || got.High != 1 {
		t.Errorf("a time over itself gave %+v", got)
	}
}

func TestBatchesWeighTheSame(t *testing.T) {
	c := encode("row", 100, 300)
	c.Samples[0].Ops, c.Samples[0].Time = 9000, 900_000
	if got := Of(c).Mean; got != 200 {
		t.Errorf("got %v, want 200", got)
	}
}

func TestIntervalCoversTheTruth(t *testing.T) {
	const trials, sigma = 2000, 0.1
	r := rand.New(rand.NewPCG(1, 2))
	draw := func() Figure {
		ns := make([]float64, 6)
		for i := range ns {
			ns[i] = 100 * math.Exp(sigma*r.NormFloat64()-sigma*sigma/2)
		}
		return timeOf(ns...)
	}
	covered, apart := 0, 0
	for range trials {
		a, b := draw(), draw()
		if a.Low < 100 && 100 < a.High {
			covered++
		}
		if a.Faster(b) || b.Faster(a) {
			apart++
		}
	}
	if covered < trials*93/100 || covered > trials*97/100 || apart > trials*7/100 {
		t.Errorf("of %d trials, %d covered the mean (want 95%%) and %d told equals apart (want 5%%)", trials, covered, apart)
	}
}

func TestTiers(t *testing.T) {
	wrong := encode("wrong", 1, 1, 1)
	wrong.Status = results.Wrong
	late := encode("b", 0, 0, 900, 900)
	tests := map[string]struct {
		cells []results.Cell
		want  string
	}{
		"clear gap":                {[]results.Cell{encode("b", 200, 201, 199), encode("a", 100, 101, 99)}, "a:1 b:2"},
		"steady but below 3%":      {[]results.Cell{encode("a", 100, 100, 100), encode("b", 102, 102, 102)}, "a:1 b:1"},
		"steady and above 3%":      {[]results.Cell{encode("a", 100, 100, 100), encode("b", 104, 104, 104)}, "a:1 b:2"},
		"pairing cancels drift":    {[]results.Cell{encode("a", 100, 200, 150), encode("b", 110, 221, 164)}, "a:1 b:2"},
		"inside the noise":         {[]results.Cell{encode("a", 100, 200, 150), encode("b", 221, 110, 164)}, "a:1 b:1"},
		"one batch":                {[]results.Cell{encode("a", 100), encode("b", 900)}, "a:1 b:1"},
		"no batch in common":       {[]results.Cell{encode("a", 100, 100), late}, "a:1 b:1"},
		"untimed":                  {[]results.Cell{wrong, encode("empty"), encode("a", 5, 5, 5)}, "a:1"},
		"floors last, unranked":    {[]results.Cell{encode(results.FloorNoop, 1, 1), encode("a", 5, 5)}, "a:1 floor-noop:0"},
		"jobs apart, options not":  {[]results.Cell{encode("a+reuse", 1, 1), encode("a", 9, 9), encode("a+raw", 5, 5)}, "a+raw:1 a:2"},
		"a chain of ties":          {[]results.Cell{encode("a", 100, 100), encode("b", 102, 102), encode("c", 104, 104), encode("d", 120, 120)}, "a:1 b:1 c:1 d:2"},
		"a noisy row joins others": {[]results.Cell{encode("a", 100, 100, 100), encode("b", 150, 150, 150), encode("c", 90, 400, 150)}, "a:1 b:1 c:1"},
	}
	for name, test := range tests {
		if got := tiers(standings(file(test.cells...), Once(results.Encode))); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestALongChainOfTiesIsCut(t *testing.T) {
	// Neighbours are 2% apart, which is inside the noise, but for one step of 2.8%.
	chain := func(rows, widestAbove int) (cells []results.Cell) {
		ns := 1000.0
		for i := range rows {
			if ns *= 1.02; i == widestAbove {
				ns *= 1.008
			}
			cells = append(cells, encode(fmt.Sprint("r", i), ns, ns, ns))
		}
		return cells
	}
	tests := map[string]struct {
		cells []results.Cell
		first int // how many rows are in tier 1
	}{
		"one within 1.5x stays whole":    {chain(20, 12), 20},
		"at its widest gap":              {chain(30, 12), 12},
		"not above a tie with the first": {append(chain(30, 12), encode("noisy", 900, 2400, 2100)), 30},
	}
	for name, test := range tests {
		s := standings(file(test.cells...), Once(results.Encode))
		if got := slices.IndexFunc(append(s.Entries, Entry{}), func(e Entry) bool { return e.Tier != 1 }); got != test.first {
			t.Errorf("%s: tier 1 has %d rows, want %d: %s", name, got, test.first, tiers(s))
		}
	}
}

func TestRoundTrip(t *testing.T) {
	f := file(
		encode("a", 10, 30), cell("w", "a", results.Decode, 30, 10, 999),
		encode("b", 50, 50), cell("w", "b", results.Decode, 70, 70),
		cell("w", "reader", results.Decode, 1, 1),
		cell("other", "a", results.Encode, 7, 7),
	)
	got := standings(f, Trip)
	if tiers(got) != "a:1 b:2" || got.Entries[0].Mean != 40 || !near(got.Entries[0].High, 40) || got.Entries[1].ToBest.Mean != 3 {
		t.Errorf("got %+v, want a at a steady 40 and b at three times that", got)
	}
}

func TestScore(t *testing.T) {
	trip := func(workload, row string, ns float64) []results.Cell {
		return []results.Cell{cell(workload, row, results.Encode, ns/2, ns/2), cell(workload, row, results.Decode, ns/2, ns/2)}
	}
	f := file(slices.Concat(
		trip("small", "a", 10), trip("large", "a", 1000),
		trip("small", "b", 40), trip("large", "b", 1000),
		trip("small", "partial", 1), trip("odd", "partial", 1),
		trip("small", "a+reuse", 1), trip("small", results.FloorCopy, 1),
	)...)
	x := NewIndex(f)
	got := x.Select("", x.Tables...).Widest().Standings()
	if tiers(got) != "a:1 b:2" || !near(got.Entries[0].Mean, 100) || !near(got.Entries[1].ToBest.Mean, 2) {
		t.Errorf("got %+v, want a at 100 and b at twice that", got.Entries)
	}
	if len(got.Tables) != 2 || got.Tables[1].Name != "large" || !slices.Equal(got.LeftOut, []string{"partial"}) {
		t.Errorf("scored over %v without %v, want small and large without partial", got.Tables, got.LeftOut)
	}
}

func TestOneWildBatchIsATie(t *testing.T) {
	steady, wild := slices.Repeat([]float64{1000}, 30), slices.Repeat([]float64{500}, 30)
	wild[0] = 20000
	if a, b := timeOf(steady...), timeOf(wild...); a.Faster(b) || b.Faster(a) {
		t.Errorf("%v is faster in 29 batches and slower in the mean than %v, but they do not tie", b.Mean, a.Mean)
	}
}

func TestTheBaselineHasASiblingInEachJob(t *testing.T) {
	for _, test := range [][3]string{
		{"", "", "json"}, {"", "reuse+unsafe", "json+reuse+unsafe"}, {"cbor+array+reuse@v2.5.0", "unsafe", "cbor+array+unsafe@v2.5.0"},
	} {
		if got := NewIndex(&results.File{Settings: results.Settings{Baseline: test[0]}}).BaselineIn(test[1]); got != test[2] {
			t.Errorf("%q: got %s", test, got)
		}
	}
}

func TestAGoalHasItsDirectionAndItsTolerance(t *testing.T) {
	var cells []results.Cell
	for row, x := range map[string]float64{"a": 100, "b": 105, "c": 200} {
		c := encode(row, 1, 1)
		c.Set("m", results.Value{Amount: x})
		cells = append(cells, c)
	}
	s := standings(file(append(cells, encode("without", 1, 1))...), Once(results.Encode)).Selection
	for want, goal := range map[string]results.Metric{
		"a:1 b:2 c:3": {Name: "m", Exact: true, Tolerance: 0.1},
		"a:1 b:1 c:2": {Name: "m", Tolerance: 0.1},
		"c:1 b:2 a:2": {Name: "m", Tolerance: 0.1, HigherIsBetter: true},
	} {
		s.Goal = goal
		if got := tiers(s.Standings()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
