package browsertest

import (
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/serbench/serbench/internal/present/recommend"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/present/units"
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

func (b tab) wantPlaces(what, table string, s ranking.Selection) {
	b.Helper()
	var want []place
	for _, e := range s.Standings().Entries {
		want = append(want, place{e.Row, e.Tier, [3]float64{e.ToBest.Mean, e.ToBest.Low, e.ToBest.High}, [3]float64{e.Mean, e.Low, e.High}})
	}
	if diff := cmp.Diff(want, b.places(table), cmpopts.EquateApprox(1e-6, 0), cmpopts.EquateEmpty()); diff != "" {
		b.Errorf("%s (-Go +page):\n%s", what, diff)
	}
}

// wantRankings compares every ranking under a fragment with Go's standings of f.
func (b tab) wantRankings(fragment, job string, mbit float64, f *results.File) {
	b.Helper()
	x := ranking.NewIndex(f)
	selected := func(tables ...ranking.Table) ranking.Selection {
		s := x.Select(job, tables...)
		s.Bandwidth = mbit * 1e6 / 8
		return s
	}
	for _, t := range x.Tables {
		b.follow(fragment + "&workload=" + url.QueryEscape(t.Label()))
		b.wantPlaces(fragment+" on "+t.Label(), "ranking", selected(t))
		b.wantPlaces(fragment+" peeks on "+t.Label(), "peek", x.Select(job, t).Doing(ranking.Once(results.Peek)))
	}
	b.follow(fragment + "&overall=true")
	overall := selected(x.Tables...).Widest()
	want := len(overall.Tables) > 1 && len(overall.Standings().Entries) > 1 && !f.Workloads[0].OnLink() && len(f.Settings.Loads()) < 2
	if got := b.text("#ranking > h2") == "overall"; got != want {
		b.Errorf("%s: an overall score: %v, want %v", fragment, got, want)
	} else if want {
		b.wantPlaces(fragment+" overall", "ranking", overall)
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
		b.wantRankings(test.fragment, test.job, test.mbit, narrowed(f, test.keep))
	}
	g := *f
	g.Workloads = f.Workloads[1:]
	b.wantRankings("skip=small", "", 0, &g)

	x := ranking.NewIndex(f)
	entries := x.Select("", x.Tables...).Standings().Entries
	if tiers := entries[len(entries)-1].Tier; tiers < 3 || tiers > len(entries)-3 {
		t.Errorf("%d tiers of %d rows test neither ties nor gaps", tiers, len(entries))
	}
}

func TestALongChainOfTiesIsCutAsGoDoes(t *testing.T) {
	chain := newBuilder()
	chain.workload("close")
	for i, ns := 0, 100.0; i < 80; i, ns = i+1, ns*1.015 {
		name := "s" + strconv.Itoa(i)
		chain.row(name)
		chain.trip(name, results.OK, "", ns, 100)
	}
	open(t, &chain.File).wantRankings("", "", 0, &chain.File)

	x := ranking.NewIndex(&chain.File)
	s := x.Select("", x.Tables...).Standings()
	if cut := slices.IndexFunc(s.Entries, func(e ranking.Entry) bool { return e.Tier == 2 }); cut < 0 || s.Beats(s.Entries[cut-1], s.Entries[cut]) {
		t.Errorf("no chain was cut: tier 2 starts at %d", cut)
	}
}

// files are made up, or were written by a release, or are named in SERBENCH_PAGE_RESULTS.
func files(t *testing.T) map[string]*results.File {
	all := map[string]*results.File{"crowd": crowd(), "linked": linked(), "interrupted": interrupted(), "served": served(), "remarked": remarked()}
	paths := []string{"../internal/results/testdata/version1.json", "../internal/results/testdata/version1-options.json"}
	for _, path := range append(paths, strings.Fields(os.Getenv("SERBENCH_PAGE_RESULTS"))...) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if all[path], err = results.Unpack(data); err != nil {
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
				views = append(views, "workload="+url.QueryEscape(w.Label()))
			}
			for _, job := range ranking.NewIndex(f).Jobs() {
				for _, view := range views {
					b.follow("job=" + url.QueryEscape(job) + "&" + view)
					for _, line := range b.lines() {
						shown[bare(line)] = true
					}
					prose.WriteString(bare(b.text("header, #ranking")))
				}
				b.wantRankings("mbit=100&job="+url.QueryEscape(job), job, 100, f)
			}

			timed := *f
			timed.Checks = nil
			lines := strings.Split(string(report.Markdown(&timed)), "\n")
			for i, line := range lines {
				if strings.HasPrefix(line, "| ") && !strings.HasPrefix(lines[i+1], "|-") && !shown[bare(line)] {
					t.Errorf("no table has %s", line)
				}
			}
			content := report.Of(ranking.NewIndex(f))
			want := append([]string{content.Header.Subtitle}, content.Header.Alerts...)
			for _, c := range content.Chapters {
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
			b.wantAnswers(content)
		})
	}
}

func (b tab) wantAnswers(content report.Report) {
	b.Helper()
	cards := eval[[][]string](b, `[...document.querySelectorAll("#answer .card")].map(card => [...card.querySelectorAll(".winner")].map(w => w.textContent))`)
	words := strings.NewReplacer(",", "", ";", "").Replace
	for i, c := range content.Chapters {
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

func TestTheAnswerIsThatOfRecommend(t *testing.T) {
	f := remarked()
	b := open(t, f)
	for _, test := range []struct {
		filter, requirement string
		winners             []string // on each workload
	}{
		{"require", "exact", []string{"mus+tuned", "mus+tuned"}},
		{"require", "cross-language", []string{"cbor", "json"}},
		{"probe", "stable-bytes", []string{"json", "cbor"}},
	} {
		b.follow("mbit=1000&" + test.filter + "=" + test.requirement)
		shown, gains := b.texts("[data-answer=fastest] .lead .name"), b.text("#answer .gain")
		for i := range f.Workloads {
			one, needs := *f, recommend.DefaultNeeds()
			one.Workloads, needs.Require = f.Workloads[i:i+1], []string{test.requirement}
			advice, err := recommend.Advise(&one, needs)
			if err != nil {
				t.Fatal(err)
			}
			if *advice.Winner != test.winners[i] || shown[i] != test.winners[i] {
				t.Errorf("%+v: recommend has %s, and the page %s", test, *advice.Winner, shown[i])
			}
			if want := units.Ratio(advice.Gain) + " as fast as gob"; advice.Gain > 1 && !strings.Contains(bare(gains), bare(want)) {
				t.Errorf("%+v: want %q in %q", test, want, gains)
			}
		}
	}
	if got := b.texts("#answer .caveats")[1]; !strings.Contains(got, "setting cbor: ok only through an option") {
		t.Errorf("the winner's remarks are %q", got)
	}
}
