package ranking

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

// A runner is a row with its time for each op in each batch.
type runner struct {
	row            string
	encode, decode []float64
	size           float64
	compat         results.Compat
	feature        string
}

func steady(row string, ns float64) runner {
	return runner{row: row, encode: []float64{ns}, decode: []float64{ns}, size: 100}
}

func (r runner) with(change func(*runner)) runner {
	change(&r)
	return r
}

// leadersBeside returns the leaders of each op, less the ten rows that it adds, which take 100 to 109 ns.
func leadersBeside(t *testing.T, runners ...runner) string {
	for i := range Fastest {
		r := steady(fmt.Sprint("top", i), float64(100+i))
		r.encode, r.decode = slices.Repeat(r.encode, 4), slices.Repeat(r.decode, 4)
		runners = append(runners, r)
	}
	var cells []results.Cell
	for _, r := range runners {
		for op, ns := range map[results.Op][]float64{results.Encode: r.encode, results.Decode: r.decode} {
			c := cell("w", r.row, op, ns...)
			c.Size, c.Compat.Verdict = r.size, r.compat
			cells = append(cells, c)
		}
	}
	f := file(cells...)
	for i, r := range runners {
		f.Rows[i].Features = []string{r.feature}
	}
	x := NewIndex(f)
	var lists []string
	for _, op := range Ops[:2] {
		all := x.Leaders(x.Tables[0])[op]
		others := slices.DeleteFunc(slices.Clone(all), func(row string) bool { return strings.HasPrefix(row, "top") })
		if len(all)-len(others) != Fastest {
			t.Errorf("the ten fastest are not all among %v", all)
		}
		others = slices.DeleteFunc(others, func(row string) bool { return x.Tables[0].Cell(row, op).Status == "" })
		lists = append(lists, strings.Join(slices.Sorted(slices.Values(others)), " "))
	}
	return strings.Join(lists, "; ")
}

func TestLeaders(t *testing.T) {
	dropIn := func(r *runner) { r.compat = results.Equivalent }
	text := func(r *runner) { r.feature = "text" }
	small := func(r *runner) { r.size = 50 }
	tests := map[string]struct {
		runners []runner
		want    string
	}{
		"not a row behind, nor a floor": {[]runner{steady("a", 130), steady(results.FloorNoop, 1)}, "; "},
		"the baseline, and yours":       {[]runner{steady("json", 9000), steady("yours", 8000)}, "json yours; json yours"},
		"one op alone":                  {[]runner{steady("a", 900).with(func(r *runner) { r.decode[0] = 110 })}, "; a"},
		"the first of another job":      {[]runner{steady("a+reuse", 500), steady("b+reuse", 900)}, "a+reuse; a+reuse"},
		"the fastest drop-in":           {[]runner{steady("a", 900).with(dropIn), steady("b", 2000).with(dropIn)}, "a; a"},
		"a race under a requirement":    {[]runner{steady("a", 900).with(text), steady("b", 950).with(text), steady("c", 2000).with(text)}, "a b; a b"},
		"not a clear win under one":     {[]runner{steady("a", 900).with(text), steady("c", 2000).with(text)}, "; "},
		"a race on a slow link":         {[]runner{steady("a", 900).with(small), steady("b", 950).with(small)}, "a b; a b"},
		"a row too noisy to rule out":   {[]runner{{row: "a", encode: []float64{90, 400, 95, 300}, decode: []float64{900, 900, 900, 900}, size: 100}}, "a; "},
	}
	for name, test := range tests {
		if got := leadersBeside(t, test.runners...); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
