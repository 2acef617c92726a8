package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

const (
	warning  = string(results.Warning)
	notTimed = "not timed"
)

// labels are statuses and kinds of remark, in the order in which notes are shown: the worst news first.
var labels = []string{
	string(results.Wrong), string(results.Crashed), string(results.Timeout), string(results.Failed),
	string(results.Unsupported), string(results.Skipped), notTimed, string(results.RealType), string(results.Lossy),
	string(results.Setting), string(results.GoOnly), string(results.Edge), warning,
}

func notes(t ranking.Table, jobs []job) []document.Note {
	all := append(document.Notes(warning, t.Warnings...), remarks(t)...)
	if len(t.Cells) == 0 {
		all = append(all, document.Note{Label: notTimed, Text: "none of these rows was run on this workload"})
	}
	for i, n := range all {
		all[i].Tone = document.Caution
		if slices.Contains(labels[:4], n.Label) {
			all[i].Tone = document.Bad
		}
	}
	all = slices.Concat(all, compatNotes(jobs), olderVersions(jobs[0].file), pinning(jobs), conversion(jobs))
	for _, j := range jobs {
		all = append(all, j.breakEvens()...)
	}
	return all
}

// remarks has one note for all the rows that have the same remark.
func remarks(t ranking.Table) []document.Note {
	var all []document.Note
	for _, c := range t.Cells {
		subject := []document.Subject{{Row: c.Row, Ops: []string{string(c.Op)}}}
		for _, r := range c.AllRemarks() {
			label := string(r.Kind)
			if r.Kind == results.Fault || r.Kind == results.Loss && c.Status.Timed() {
				label = string(c.Status)
			}
			all = document.Gather(all, document.Note{Label: label, Text: r.Text, Rows: slices.Clone(subject)})
		}
		if c.Status.Timed() && !ranking.Of(c).Measured() {
			all = document.Gather(all, document.Note{Label: notTimed, Text: "the run ended first", Rows: subject})
		}
	}
	for i, n := range all {
		all[i].Rows = eachRowOnce(n.Rows)
	}
	slices.SortStableFunc(all, func(a, b document.Note) int {
		return cmp.Compare(slices.Index(labels, a.Label), slices.Index(labels, b.Label))
	})
	return all
}

// eachRowOnce keeps a row's ops only if they lack encode or decode.
func eachRowOnce(subjects []document.Subject) (once []document.Subject) {
	ops := map[string][]string{}
	for _, s := range subjects {
		if ops[s.Row] == nil {
			once = append(once, document.Subject{Row: s.Row})
		}
		ops[s.Row] = append(ops[s.Row], s.Ops...)
	}
	for i, s := range once {
		if !slices.Contains(ops[s.Row], string(results.Encode)) || !slices.Contains(ops[s.Row], string(results.Decode)) {
			once[i].Ops = ops[s.Row]
		}
	}
	return once
}

// conversion says how much faster each row would be on its library's own type.
func conversion(jobs []job) []document.Note {
	var shares []string
	for _, j := range jobs {
		for _, e := range j.trip.Entries {
			switch native := j.trip.Price(results.With(e.Row, results.ModeNative), ""); {
			case !native.Measured():
			case native.Faster(e.Figure):
				shares = append(shares, fmt.Sprintf("%s %.0f%%", e.Row, 100*(1-native.Mean/e.Mean)))
			case e.Faster(native.Figure):
				shares = append(shares, e.Row+" none (native is slower)")
			default:
				shares = append(shares, e.Row+" within noise")
			}
		}
	}
	if len(shares) == 0 {
		return nil
	}
	return document.Notes("conversion", "share of the round trip spent converting to and from the library's own type: "+strings.Join(shares, ", "))
}
