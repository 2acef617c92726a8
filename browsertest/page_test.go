package browsertest

import (
	"bytes"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/page"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

var viewNames = []string{"results", "heat", "checks", "serializers", "run"}

func render(t *testing.T, f *results.File) []byte {
	t.Helper()
	out, err := page.HTML(f)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestTheSameFileGivesTheSameBytes(t *testing.T) {
	f := linked()
	before, _ := document.JSON(f)
	if !bytes.Equal(render(t, f), render(t, f)) || !bytes.Equal(render(t, crowd()), render(t, crowd())) {
		t.Error("two pages differ")
	}
	if after, _ := document.JSON(f); !bytes.Equal(before, after) {
		t.Error("rendering changed the file")
	}
}

func TestTheAnswerReadsWithoutJavaScript(t *testing.T) {
	f := crowd()
	b := newTab(t, f)
	if _, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
		t.Fatal(err)
	}
	b.do(chromedp.Navigate(b.url))
	got := eval[string](b, `document.querySelector("#plain").innerText`)
	for _, c := range report.Of(ranking.NewIndex(f)).Chapters {
		for _, want := range []string{c.Answers[0].Text, c.Answers[1].Text, "Price: want 59.97, got 0", "time zone in Placed"} {
			if !strings.Contains(got, want) {
				t.Errorf("want %q in\n%s", want, got)
			}
		}
	}
}

// expectedRefusal is a URL that any page without our policy can fetch.
const expectedRefusal = "data:,refused"

func TestThePageCanFetchNothing(t *testing.T) {
	if b := open(t, linked()); eval[bool](b, `fetch(%s).then(() => true, () => false)`, expectedRefusal) {
		t.Error("the policy allows a fetch")
	}
}

func TestTextStaysText(t *testing.T) {
	f := awkward()
	if html := render(t, f); bytes.Contains(html, []byte("<img")) || bytes.Count(html, []byte("</script")) != 1 {
		t.Error("the HTML holds markup from the file")
	}
	b, spelled := newTab(t, f), document.Clean(markup)
	query := url.Values{"workload": {markup}, "row": {markup}, "feature": {markup}, "names": {markup + " long"}}
	b.load(query.Encode())
	for _, selector := range []string{"header", "#ranking > h2", "#answer .lead", ".plot text", "tr.detail", ".summary", ".chips"} {
		if got := b.text(selector); !strings.Contains(got, spelled) {
			t.Errorf("%s has %q", selector, got)
		}
	}
	for _, view := range viewNames {
		b.press(".tabs [data-key="+view+"]", "\r")
		if got := b.text("main"); !strings.Contains(got, spelled) || strings.ContainsAny(got, "\u2028\u202e") {
			t.Errorf("%s has %q", view, got)
		}
		if n := len(b.texts("img, [onerror], script")); n != 1 {
			t.Errorf("%s has %d images and scripts, want our script alone", view, n)
		}
	}
	kept, err := url.ParseQuery(eval[string](b, `location.hash.slice(1)`))
	if kept.Del("view"); err != nil || kept.Encode() != query.Encode() {
		t.Errorf("the URL has %v, %v; want %v", kept, err, query)
	}
}

func TestAFileWithOnlyChecksOpensOnThem(t *testing.T) {
	b := open(t, checksAlone())
	if got := b.texts(".tabs a"); !slices.Equal(got, []string{"Checks", "Serializers", "Run"}) {
		t.Errorf("the views are %q", got)
	}
	b.follow("names=s00,s01,s02&without=array&group=Damage")
	if got, want := b.lines(), []string{"s00errorcrashed", "s01acceptedaccepted", "s02panicaccepted"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheHeatMapHasTheRankingsRatios(t *testing.T) {
	b := open(t, crowd())
	b.follow("workload=medium&mbit=5000")
	places := b.places("ranking")
	b.follow("view=heat&workload=medium&mbit=5000")
	cells := eval[[]place](b, `[...document.querySelectorAll("tbody td:nth-child(3) data")].map(d =>
		({Row: d.closest("tr").cells[0].textContent, Tier: Number(d.matches(".best")), Ratio: [Number(d.value), 0, 0]}))`)
	same := func(p, c place) bool {
		return p.Row == c.Row && p.Ratio[0] == c.Ratio[0] && (p.Tier == 1) == (c.Tier == 1)
	}
	if len(places) == 0 || !slices.EqualFunc(places, cells, same) {
		t.Errorf("the heat map has %v, the ranking %v", cells, places)
	}
	if !slices.Contains(b.texts("tbody td:nth-child(3)"), "wrong") {
		t.Error("no cell says wrong")
	}
}

func TestTheParetoFront(t *testing.T) {
	f := newBuilder()
	f.workload("w")
	for i, row := range []string{"quick", "between", "tiny", "beaten", "slow"} {
		f.row(row)
		f.trip(row, results.OK, "", []float64{10, 20, 40, 30, 80}[i], []float64{90, 50, 20, 60, 20}[i])
	}
	b := open(t, &f.File)
	if got := b.texts(".plot .label.key"); !slices.Equal(got, []string{"quick", "between", "tiny"}) || len(b.texts(".dot.on")) != 3 {
		t.Errorf("the front is %q", got)
	}
}

func TestNothingOverflowsOrCollides(t *testing.T) {
	const collisions = `[...document.querySelectorAll(".plot text")].flatMap((a, i, all) => all.slice(0, i).filter(b => {
		const [p, q] = [a.getBBox(), b.getBBox()], slack = 2.5; // a font's box is taller than its letters
		return p.x < q.x + q.width && q.x < p.x + p.width && p.y + slack < q.y + q.height && q.y + slack < p.y + p.height;
	}).map(b => a.textContent + " on " + b.textContent))`
	empty := interrupted()
	empty.Workloads, empty.Cells = nil, nil
	for name, f := range map[string]*results.File{"crowd": crowd(), "awkward": awkward(), "linked": linked(), "interrupted": interrupted(), "served": served(), "empty": empty} {
		b := open(t, f)
		for _, width := range []int64{360, 1024} {
			b.do(chromedp.EmulateViewport(width, 800))
			for _, view := range viewNames {
				b.follow("view=" + view + "&row=" + url.QueryEscape(f.Rows[0].Name))
				if extra := eval[int](b, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); extra > 0 {
					t.Errorf("%s, %s, at %d px: %d px too wide", name, view, width, extra)
				}
				if got := eval[[]string](b, collisions); len(got) > 0 {
					t.Errorf("%s, at %d px: %q", name, width, got)
				}
				if got := b.text("main"); strings.Contains(got, "NaN") || strings.Contains(got, "undefined") || strings.Contains(got, "Infinity") {
					t.Errorf("%s, %s: %s", name, view, got)
				}
			}
		}
	}
}

func TestLightAndDarkAreBothLegible(t *testing.T) {
	const faintest = `Math.min(...[...document.querySelectorAll("main data, main .tag, main .outcome, main .quiet, main .name")].map(e => {
		const luminance = colour => colour.match(/[\d.]+/g).slice(0, 3).map(c => ((c / 255 + 0.055) / 1.055) ** 2.4)
			.reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
		let under = e;
		while (getComputedStyle(under).backgroundColor.startsWith("rgba")) under = under.parentElement;
		const ratio = luminance(getComputedStyle(e).color) / luminance(getComputedStyle(under).backgroundColor);
		return Math.max(ratio, 1 / ratio);
	}))`
	b, backgrounds := open(t, crowd()), map[string]bool{}
	for _, scheme := range []string{"light", "dark"} {
		media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
		if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media); err != nil {
			t.Fatal(err)
		}
		backgrounds[eval[string](b, `getComputedStyle(document.body).backgroundColor`)] = true
		for _, view := range viewNames[:3] {
			b.follow("view=" + view)
			if contrast := eval[float64](b, faintest); contrast < 4.5 {
				t.Errorf("%s, %s: a contrast of %.2f, where WCAG asks for 4.5", scheme, view, contrast)
			}
		}
	}
	if len(backgrounds) != 2 {
		t.Errorf("the backgrounds are %v", backgrounds)
	}
}
