package browsertest

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/serbench/serbench/internal/results"
)

func (b tab) fragment() string { return eval[string](b, `location.hash.slice(1)`) }

func (b tab) focused(selector string) bool {
	return eval[bool](b, `document.activeElement.matches(%s)`, selector)
}

// look is all that the page shows, its controls included.
func (b tab) look() string {
	return b.text("#app") + eval[string](b, `[...document.querySelectorAll("input, select")].map(e => e.value + e.checked).join()`)
}

func TestTheKeyboardDrivesTheViewAndTheURLKeepsIt(t *testing.T) {
	b := open(t, crowd())
	steps := []struct{ selector, keys, want string }{
		{"[name=feature][value=binary]", " ", "feature=binary"},
		{"#bandwidth", kb.ArrowLeft, "mbit=100000"},
		{"#job", kb.ArrowDown, "job=reuse"},
		{"#names", "s1\r", "names=s1"},
		{"[data-key='pick 1']", "\r", "workload=medium"},
		{"[data-key='sort ranking size']", "\r", "sort=ranking&sort=size&sort=ascending"},
		{"[data-key='row ranking s10+reuse']", "\r", "row=s10%2Breuse"},
		{".tabs [data-key=heat]", "\r", "view=heat"},
	}
	looks := []string{b.look()}
	for _, step := range steps {
		b.press(step.selector, step.keys)
		if !strings.Contains(b.fragment(), step.want) || !b.focused(step.selector) || slices.Contains(looks, b.look()) {
			t.Fatalf("%s: the URL has %q, want %q, a new view and the focus kept", step.selector, b.fragment(), step.want)
		}
		looks = append(looks, b.look())
	}
	travel := func(by, to int) {
		eval[bool](b, `new Promise(done => { addEventListener("popstate", () => done(true), {once: true}); history.go(%s) })`, by)
		if b.look() != looks[to] {
			t.Errorf("going by %d to %q does not show view %d", by, b.fragment(), to)
		}
	}
	for i := range steps {
		travel(-1, len(steps)-1-i)
	}
	travel(len(steps)-1, len(steps)-1)
	if b.load(b.fragment()); b.look() != looks[len(steps)-1] {
		t.Error("the URL opens on another view")
	}
	if b.press("[data-key=clear]", "\r"); strings.Contains(b.fragment(), "feature") || !b.focused("main") {
		t.Errorf("cleared filters left %q, or lost the focus", b.fragment())
	}
}

func TestADamagedFragmentGivesTheDefaults(t *testing.T) {
	b := open(t, crowd())
	want := b.look()
	b.load("view=constructor&job=%E0%A4%A&mbit=-1&mbit=1&feature=__proto__&sort=ranking&sort=x&sort=y&skip&row=%00&=&overall=2&heat=&group=1")
	if got := b.look(); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestSorting(t *testing.T) {
	b := open(t, crowd())
	for _, direction := range []string{"ascending", "descending"} {
		b.press("[data-key='sort ranking encode']", " ")
		times := eval[[]float64](b, `[...document.querySelectorAll("[data-table=ranking] tbody td:nth-child(6) data")].map(d => Number(d.value))`)
		if direction == "descending" {
			slices.Reverse(times)
		}
		names := b.texts("[data-table=ranking] tbody th")
		if len(times) == 0 || !slices.IsSorted(times) || names[len(names)-1] != "reader" {
			t.Errorf("%s: %v, of %q", direction, times, names)
		}
		if got := b.text("[data-table=ranking] [aria-sort=" + direction + "]"); got != "encode" {
			t.Errorf("aria-sort=%s is on %q", direction, got)
		}
	}

	b = open(t, linked())
	for _, column := range []string{"size", "compress"} { // across kB and MB, and across µs and ms
		b.press("[data-key='sort sheet5 "+column+"']", "\r")
		if got := b.texts("[data-table=sheet5] tbody th"); len(got) != 3 || got[2] != "json" {
			t.Errorf("by %s: %q", column, got)
		}
	}
}

func TestTheArrowKeysGoThroughThePlot(t *testing.T) {
	b := open(t, crowd())
	second := b.places("ranking")[1].Row
	b.press("[data-key=plot]", kb.ArrowRight+kb.ArrowRight)
	if got := b.text(".tip"); !strings.HasPrefix(got, second) {
		t.Errorf("the tip is %q, want %s", got, second)
	}
	b.do(chromedp.KeyEvent("\r"))
	if got := b.text("[aria-expanded=true]"); !strings.HasPrefix(got, second) || !b.focused("[data-key=plot]") {
		t.Errorf("Enter opened %q, want %s and the focus kept", got, second)
	}
}

func TestFilteringByCompat(t *testing.T) {
	f := newBuilder()
	f.workload("order")
	for i, verdict := range []results.Compat{results.Differs, results.Equivalent, results.Identical} {
		row := []string{"easyjson", "sonic", "json"}[i]
		f.row(row)
		f.trip(row, results.OK, "", float64(int(100)<<(2*i)), 50)
		f.Cells[len(f.Cells)-1].Compat = results.Compatibility{Baseline: "json", Verdict: verdict}
	}
	b := open(t, &f.File)
	if got := b.text("[data-answer=drop-in] .name"); got != "sonic" || !strings.Contains(b.text("[data-table=ranking] tbody tr"), "differs") {
		t.Errorf("the drop-in is %q, and the first line %q", got, b.text("[data-table=ranking] tbody tr"))
	}
	for selector, want := range map[string][]string{"[name=compat][value=differs]": {"easyjson"}, "[name=require][value=drop-in]": {"sonic", "json"}} {
		b.press(selector, " ")
		if got := b.texts("[data-table=ranking] tbody th"); !slices.Equal(got, want) {
			t.Errorf("%s keeps %q, want %q", selector, got, want)
		}
		b.press(selector, " ")
	}
}
