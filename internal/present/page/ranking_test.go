package page

import (
	"math"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// A place is a line of a ranking, with the unrounded mean, low and high of its numbers.
type place struct {
	Row         string
	Tier        int
	Ratio, Time [3]float64
}

func (b tab) places(table string) []place {
	return eval[[]place](b, `[...document.querySelectorAll("[data-table=" + %s + "] tbody tr:has(.bar)")].map(tr => {
		const [Ratio, Time] = [...tr.querySelectorAll("data")].map(d => [d.value, d.dataset.low, d.dataset.high].map(Number));
		return {Tier: Number(tr.cells[0].textContent), Row: tr.cells[1].textContent.replace(/~$/, ""), Ratio, Time};
	})`, table)
}

func (b tab) wantPlaces(what, table, job string, entries []ranking.Entry) {
	b.Helper()
	var want []place
	for _, e := range entries {
		if e.Tier > 0 && results.Job(e.Row) == job {
			want = append(want, place{e.Row, e.Tier, [3]float64{e.Ratio, e.ToBest.Low, e.ToBest.High}, [3]float64{e.Mean, e.Low, e.High}})
		}
	}
	if diff := cmp.Diff(want, b.places(table), cmpopts.EquateApprox(1e-6, 0), cmpopts.EquateEmpty()); diff != "" {
		b.Errorf("%s (-Go +page):\n%s", what, diff)
	}
}

// wantRankings compares every ranking under a fragment with Go's rankings of f.
func (b tab) wantRankings(fragment, job string, f *results.File) {
	b.Helper()
	for _, w := range f.Workloads {
		b.follow(fragment + "&workload=" + url.QueryEscape(w.Name))
		b.wantPlaces(fragment+" on "+w.Name, "ranking", job, ranking.Rank(f, w.Name, ranking.RoundTrip))
		b.wantPlaces(fragment+" peeks on "+w.Name, "peek", job, ranking.Rank(f, w.Name, results.Peek))
	}
	b.follow(fragment + "&overall=true")
	scores := ranking.Score(f, job)
	want := len(scores.Workloads) > 1 && len(scores.Entries) > 1 && f.Workloads[0].Link == nil
	if got := b.text("#ranking > h2") == "overall"; got != want {
		b.Errorf("%s: an overall score: %v, want %v", fragment, got, want)
	} else if want {
		b.wantPlaces(fragment+" overall", "ranking", job, scores.Entries)
	}
}

// narrowed returns f with some of its cells.
func narrowed(f *results.File, keep func(results.Row, results.Cell) bool) *results.File {
	g, rows := *f, map[string]results.Row{}
	for _, r := range f.Rows {
		rows[r.Name] = r
	}
	g.Cells = slices.DeleteFunc(slices.Clone(f.Cells), func(c results.Cell) bool { return !keep(rows[c.Row], c) })
	return &g
}

// sent returns f as if each encode and each decode had waited for its message to cross a link.
func sent(f *results.File, mbit float64) *results.File {
	const fine = 1000 // ops and time are scaled, since a sample holds whole nanoseconds
	g := *f
	g.Cells = slices.Clone(f.Cells)
	for i, c := range g.Cells {
		w := f.Workloads[slices.IndexFunc(f.Workloads, func(w results.Workload) bool { return w.Name == c.Workload })]
		if mbit == 0 || c.Op == results.Peek || w.Waits() {
			continue
		}
		wait := ranking.Cost{Bytes: c.Size}.At(mbit * 1e6 / 8)
		g.Cells[i].Samples = nil
		for _, s := range c.Samples {
			s.Ops, s.Time = fine*s.Ops, fine*s.Time+time.Duration(math.Round(fine*float64(s.Ops)*wait))
			g.Cells[i].Samples = append(g.Cells[i].Samples, s)
		}
	}
	return &g
}

func TestFiltersRankAsGoDoes(t *testing.T) {
	f := crowd()
	has := func(r results.Row, feature string) bool { return slices.Contains(r.Features, feature) }
	came := func(r results.Row, probe string, outcomes ...results.Outcome) bool {
		return slices.ContainsFunc(f.Checks, func(c results.Check) bool {
			return c.Row == r.Name && c.Probe == probe && slices.Contains(outcomes, c.Outcome)
		})
	}
	all := func(results.Row, results.Cell) bool { return true }
	tests := []struct {
		fragment, job string
		mbit          float64
		keep          func(results.Row, results.Cell) bool
	}{
		{"", "", 0, all},
		{"job=reuse", "reuse", 0, all},
		{"mbit=10", "", 10, all},
		{"mbit=10000&job=reuse", "reuse", 10000, all},
		{"feature=binary&feature=reflect", "", 0, func(r results.Row, _ results.Cell) bool { return has(r, "binary") && has(r, "reflect") }},
		{"require=exact&mbit=1000", "", 1000, func(_ results.Row, c results.Cell) bool { return c.Status != results.Lossy }},
		{"require=no-codegen&without=array", "", 0, func(r results.Row, _ results.Cell) bool { return has(r, "reflect") && len(r.Modes) == 0 }},
		{"require=cross-language", "", 0, func(r results.Row, _ results.Cell) bool {
			return slices.ContainsFunc(f.Serializers, func(s results.Serializer) bool { return s.Name == r.Serializer && s.CrossLanguage })
		}},
		{"require=no-panic", "", 0, func(r results.Row, _ results.Cell) bool {
			return came(r, "truncated", "error", "accepted") && came(r, "damaged-byte", "accepted")
		}},
		{"probe=nan&probe=truncated&mbit=25000", "", 25000, func(r results.Row, _ results.Cell) bool {
			return came(r, "nan", "kept") && came(r, "truncated", "error")
		}},
		{"names=S1,+json", "", 0, func(r results.Row, _ results.Cell) bool { return r.Name[:2] == "s1" || r.Serializer == "json" }},
		{"names=nobody", "", 0, func(results.Row, results.Cell) bool { return false }},
	}
	b := open(t, f)
	for _, test := range tests {
		b.wantRankings(test.fragment, test.job, sent(narrowed(f, test.keep), test.mbit))
	}
	g := *f
	g.Workloads = f.Workloads[1:]
	b.wantRankings("skip=small", "", &g)

	entries := ranking.Score(f, "").Entries
	if tiers := entries[len(entries)-1].Tier; tiers < 3 || tiers > len(entries)-3 {
		t.Errorf("%d tiers of %d rows test neither ties nor gaps", tiers, len(entries))
	}
}

// files are made up, or were written by a release, or are named in SERBENCH_PAGE_RESULTS.
func files(t *testing.T) map[string]*results.File {
	all := map[string]*results.File{"crowd": crowd(), "linked": linked(), "interrupted": interrupted()}
	paths := []string{"../../results/testdata/version1.json", "../../results/testdata/version1-options.json"}
	for _, path := range append(paths, strings.Fields(os.Getenv("SERBENCH_PAGE_RESULTS"))...) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if all[path], err = results.Parse(data); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

// bare leaves out what the page and Markdown set differently.
var bare = strings.NewReplacer(" ", "", "\u202f", "", "\n", "", `\`, "", "|", "", "×", "x", "–", "-").Replace

// lines returns the lines of the view's tables, with their cells in the order of the text report.
func (b tab) lines() []string {
	return eval[[]string](b, `[...document.querySelectorAll("main table")].flatMap(table => {
		const titles = [...table.rows[0].cells].map(th => th.textContent);
		const ranked = ["tier", "row", "encode", "decode", "round trip", "peek", "ratio", "full decode", "size", "alloc", "allocs"];
		const order = titles.includes("tier") ? ranked.map(title => titles.indexOf(title)).filter(i => i >= 0) : [...titles.keys()];
		return [...table.rows].slice(1).map(tr => order.map(i => tr.cells[i].textContent).join(""));
	})`)
}

func TestThePageSaysWhatMarkdownSays(t *testing.T) {
	for name, f := range files(t) {
		t.Run(name, func(t *testing.T) {
			b, shown := open(t, f), map[string]bool{}
			var prose strings.Builder
			views := []string{"overall=true"}
			for _, w := range f.Workloads {
				views = append(views, "workload="+url.QueryEscape(w.Name))
			}
			for _, job := range ranking.Jobs(f) {
				for _, view := range views {
					b.follow("job=" + url.QueryEscape(job) + "&" + view)
					for _, line := range b.lines() {
						shown[bare(line)] = true
					}
					prose.WriteString(bare(b.text("header, #ranking")))
				}
				b.wantRankings("mbit=100&job="+url.QueryEscape(job), job, sent(f, 100))
			}

			timed := *f
			timed.Checks = nil
			lines := strings.Split(string(report.Markdown(&timed)), "\n")
			for i, line := range lines {
				if strings.HasPrefix(line, "| ") && !strings.HasPrefix(lines[i+1], "|-") && !shown[bare(line)] {
					t.Errorf("no table has %s", line)
				}
			}
			digest := report.DigestOf(f)
			want := digest.Header
			for _, c := range digest.Chapters {
				want = append(want, c.Subtitle)
				for _, n := range c.Notes {
					want = append(want, n.Label, n.Text)
				}
			}
			for _, text := range want {
				if !strings.Contains(prose.String(), bare(text)) {
					t.Errorf("the page lacks %q", text)
				}
			}
			b.follow("")
			b.wantAnswers(digest)
		})
	}
}

func (b tab) wantAnswers(digest report.Digest) {
	b.Helper()
	cards := eval[[][]string](b, `[...document.querySelectorAll("#answer .card")].map(card => [...card.querySelectorAll(".winner")].map(w => w.textContent))`)
	words := strings.NewReplacer(",", "", ";", "").Replace
	for i, c := range digest.Chapters {
		var want []string
		for _, n := range c.Answers {
			if n.Label != "unranked" {
				want = append(want, words(bare(n.Label+n.Text)))
			}
		}
		if got := words(bare(strings.Join(cards[i], ""))); got != strings.Join(want, "") {
			b.Errorf("the answer for %s is %q, want %q", c.Name, cards[i], c.Answers)
		}
	}
}

func TestNoFilterHidesBadNewsFromTheAnswer(t *testing.T) {
	f := crowd()
	b := open(t, f)
	for _, fragment := range []string{"", "require=exact&feature=text", "names=nobody", "job=reuse"} {
		b.follow(fragment)
		caveats := b.texts("#answer .caveats")
		for i, w := range f.Workloads {
			for _, c := range f.Cells {
				if c.Workload == w.Name && c.Status == results.Wrong && !strings.Contains(caveats[i], c.Row) {
					t.Errorf("%s: %s is wrong on %s, but the answer says %q", fragment, c.Row, w.Name, caveats[i])
				}
			}
		}
	}
	b.follow("names=s00&without=array")
	if got := b.texts("#answer .card")[0]; !strings.Contains(got, "fastests00~") || !strings.Contains(got, "lossy s00: time zone in Placed") {
		t.Errorf("a lossy winner: %s", got)
	}
}
