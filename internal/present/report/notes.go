package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// Labels for the notes that no status explains.
const (
	warning  = "warning"
	notTimed = "not timed"
)

// labels are in the order in which notes are shown, the worst news first.
var labels = []string{
	string(results.Wrong), string(results.Crashed), string(results.Timeout), string(results.Failed),
	string(results.Unsupported), string(results.Skipped), notTimed, string(results.Lossy), warning,
}

// A remark is one thing to say, and the ops of each row that it holds for.
type remark struct {
	label, text string
	rows        []string
	ops         map[string][]string
}

func notes(m measured) []note {
	var all []note
	for _, text := range m.Warnings {
		all = append(all, note{warning, text, caution})
	}
	for _, r := range remarks(m) {
		all = append(all, r.note())
	}
	if len(m.cells) == 0 {
		all = append(all, note{notTimed, "none of these rows was run on this workload", caution})
	}
	return slices.Concat(all, conversion(m), breakEvens(m))
}

// remarks groups the cells that have the same thing to say.
func remarks(m measured) []*remark {
	var all []*remark
	add := func(c results.Cell, label, text string) {
		i := slices.IndexFunc(all, func(r *remark) bool { return r.label == label && r.text == text })
		if i < 0 {
			i, all = len(all), append(all, &remark{label: label, text: text, ops: map[string][]string{}})
		}
		r := all[i]
		if r.ops[c.Row] == nil {
			r.rows = append(r.rows, c.Row)
		}
		r.ops[c.Row] = append(r.ops[c.Row], string(c.Op))
	}
	for _, c := range m.cells {
		switch {
		case c.Status != results.OK && c.Status != results.Floor:
			add(c, string(c.Status), c.Note)
		case c.Note != "":
			add(c, warning, c.Note)
		}
		if c.Status.Timed() && !m.entries[c.Op][c.Row].Measured() {
			add(c, notTimed, "the run ended first")
		}
	}
	slices.SortStableFunc(all, func(a, b *remark) int {
		return cmp.Compare(slices.Index(labels, a.label), slices.Index(labels, b.label))
	})
	return all
}

// onlyOps returns the ops of a row that r holds for, or nil if it holds for both encode and decode.
func (r *remark) onlyOps(row string) []string {
	if ops := r.ops[row]; !slices.Contains(ops, string(results.Encode)) || !slices.Contains(ops, string(results.Decode)) {
		return ops
	}
	return nil
}

func (r *remark) note() note {
	var names []string
	for _, row := range r.rows {
		if ops := r.onlyOps(row); ops != nil {
			row += " (" + strings.Join(ops, ", ") + ")"
		}
		names = append(names, row)
	}
	n := note{r.label, strings.Join(names, ", "), caution}
	if r.text != "" {
		n.text += ": " + r.text
	}
	if slices.Index(labels, r.label) <= slices.Index(labels, string(results.Failed)) {
		n.tone = bad
	}
	return n
}

// conversion says how much faster each row would be on its library's own type.
func conversion(m measured) []note {
	natives := map[string]ranking.Entry{}
	for _, e := range m.ranked[ranking.RoundTrip] {
		if results.HasMode(e.Row, results.ModeNative) {
			natives[results.Without(e.Row, results.ModeNative)] = e
		}
	}
	var shares []string
	for _, e := range m.ranked[ranking.RoundTrip] {
		native, ok := natives[e.Row]
		switch {
		case !ok:
		case native.Faster(e.Time):
			shares = append(shares, fmt.Sprintf("%s %.0f%%", e.Row, 100*(1-native.Mean/e.Mean)))
		case e.Faster(native.Time):
			shares = append(shares, e.Row+" none (native is slower)")
		default:
			shares = append(shares, e.Row+" within noise")
		}
	}
	if len(shares) == 0 {
		return nil
	}
	return []note{{label: "conversion", text: "share of the round trip spent converting to and from the library's own type: " +
		strings.Join(shares, ", ")}}
}
