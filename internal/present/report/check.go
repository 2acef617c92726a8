package report

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// ChecksText renders a file's checks for a terminal or a pipe: a matrix for each group of probes, and then the details.
func ChecksText(f *results.File, style document.Style) []byte {
	return append(matrices(f), checkDetails(f)...).Text(style)
}

// ChecksMarkdown renders the same as [ChecksText].
func ChecksMarkdown(f *results.File) []byte {
	return append(matrices(f), checkDetails(f)...).Markdown()
}

// ChecksCSV renders one line for each check.
func ChecksCSV(f *results.File) []byte {
	t := document.NewTable("row", "probe", "outcome", "detail")
	for _, c := range f.Checks {
		t.Add(document.Texts(c.Row, c.Probe, string(c.Outcome), c.Detail)...)
	}
	return t.CSV()
}

type outcomeKey struct {
	outcome       results.Outcome
	mark, meaning string
	tone          document.Tone
}

var outcomeKeys = []outcomeKey{
	{results.OutcomeKept, ".", "nothing was lost", document.Good},
	{results.OutcomeChanged, "C", "a different result, and no error", document.Bad},
	{results.OutcomeError, "e", "the library returned an error", document.Caution},
	{results.OutcomeAccepted, "a", "a damaged message gave a value, and no error", document.Caution},
	{results.OutcomePanic, "P", "a panic, which a caller can recover from", document.Bad},
	{results.OutcomeCrashed, "X", "the process died, or passed its memory cap", document.Bad},
	{results.OutcomeTimeout, "T", "no answer in time", document.Bad},
	{results.OutcomeUnsupported, "-", "the row cannot express the probe's type", document.Faint},
}

// outcomeCell has the outcome's rank as its value, with the best one first.
func outcomeCell(c results.Check, topic results.Topic) document.Cell {
	cell := document.Cell{Text: string(c.Outcome), Detail: c.Detail, Mark: "?", Tone: document.Bad, Value: float64(1 + len(outcomeKeys))}
	if i := slices.IndexFunc(outcomeKeys, func(k outcomeKey) bool { return k.outcome == c.Outcome }); i >= 0 {
		cell.Mark, cell.Tone, cell.Value = outcomeKeys[i].mark, outcomeKeys[i].tone, float64(1+i)
	}
	if c.Outcome == topic.Best {
		cell.Tone, cell.Value = document.Good, 0
	}
	return cell
}

// probed returns the probes that a file has checks of.
func probed(f *results.File) []results.Probe {
	return slices.DeleteFunc(f.AllProbes(), func(p results.Probe) bool {
		return !slices.ContainsFunc(f.Checks, func(c results.Check) bool { return c.Probe == p.Name })
	})
}

// matrices has a table for each group of probes, with a line for each row and a column for each probe.
func matrices(f *results.File) (all document.Document) {
	for _, topic := range results.Topics {
		probes := slices.DeleteFunc(probed(f), func(p results.Probe) bool { return p.Topic() != topic })
		s := document.Section{Level: 2, Title: topic.Title, Subtitle: topic.Question, Table: document.NewTable("row")}
		for _, p := range probes {
			s.Table.Columns = append(s.Table.Columns, document.Column{Title: p.Name, Hint: p.Description})
		}
		lines, seen := map[string][]document.Cell{}, map[results.Outcome]bool{}
		for _, c := range f.Checks {
			column := slices.IndexFunc(probes, func(p results.Probe) bool { return p.Name == c.Probe })
			if column < 0 {
				continue
			}
			if lines[c.Row] == nil {
				lines[c.Row] = append(document.Texts(c.Row), make([]document.Cell, len(probes))...)
				s.Table.Lines = append(s.Table.Lines, lines[c.Row])
			}
			lines[c.Row][1+column], seen[c.Outcome] = outcomeCell(c, topic), true
		}
		for _, k := range outcomeKeys {
			if seen[k.outcome] {
				tone := outcomeCell(results.Check{Outcome: k.outcome}, topic).Tone
				s.Notes = append(s.Notes, document.Note{Label: string(k.outcome), Mark: k.mark, Tone: tone, Text: k.meaning})
			}
		}
		if len(probes) > 0 {
			all = append(all, s)
		}
	}
	return all
}

// checkDetails has a section for each probe, and in it one note for all the rows that fared alike.
func checkDetails(f *results.File) (all document.Document) {
	for _, p := range probed(f) {
		checks := slices.DeleteFunc(slices.Clone(f.Checks), func(c results.Check) bool { return c.Probe != p.Name || c.Detail == "" })
		topic := p.Topic()
		slices.SortStableFunc(checks, func(a, b results.Check) int {
			return cmp.Compare(outcomeCell(a, topic).Value, outcomeCell(b, topic).Value)
		})
		s := document.Section{Level: 3, Title: p.Name}
		if p.Description != "" {
			s.Title += ": " + p.Description
		}
		for _, c := range checks {
			s.Notes = document.Gather(s.Notes, document.Note{
				Label: string(c.Outcome), Tone: outcomeCell(c, topic).Tone, Rows: []document.Subject{{Row: c.Row}}, Text: c.Detail,
			})
		}
		if s.Notes != nil {
			all = append(all, s)
		}
	}
	if all == nil {
		return nil
	}
	return append(document.Document{{Level: 2, Title: "Details of the checks"}}, all...)
}
