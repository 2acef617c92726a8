package recommend

import (
	"fmt"
	"slices"
	"strings"
)

// verdict says what to use, or else what to relax.
func (a *Advice) verdict() []note {
	if a.Winner == nil {
		return a.impasse()
	}
	winner := a.Qualified[0]
	notes := []note{{"use", fmt.Sprintf("%s: %s%s", winner.name(), a.Needs.show(winner), a.gain())}}
	if winner.isOwn() {
		notes = append(notes, note{"but", ownCodec + " is this project's own codec, not a library. " + a.bestLibrary()})
	}
	if winner.Losses != nil {
		notes = append(notes, note{"it loses", strings.Join(winner.Losses, "; ") + ". --require exact rules that out."})
	}
	if len(a.Ties) > 0 {
		var ties []string
		for _, row := range a.Ties {
			ties = append(ties, a.qualified(row).mention())
		}
		notes = append(notes, note{"tied with", some(ties)})
	}
	return notes
}

func (a *Advice) qualified(row string) Choice {
	return a.Qualified[slices.IndexFunc(a.Qualified, func(c Choice) bool { return c.Row == row })]
}

func (a *Advice) gain() string {
	n, winner, json := a.Needs, a.Qualified[0], a.Baseline
	switch {
	case json == nil:
		return "; json has no time here to set it against"
	case winner.name() == baseline:
		return "; nothing that qualifies beats encoding/json"
	case !n.beats(winner, *json) && !n.beats(*json, winner):
		return fmt.Sprintf(", which cannot be told from encoding/json's %s", n.show(*json))
	case a.Gain > 1:
		return fmt.Sprintf(" against %s for encoding/json, a gain of %sx", n.show(*json), number(a.Gain))
	}
	return fmt.Sprintf(" against %s for encoding/json", n.show(*json))
}

func (a *Advice) bestLibrary() string {
	if a.Library == "" {
		return "No library qualifies."
	}
	library := a.qualified(a.Library)
	return fmt.Sprintf("The best library is %s, at %s.", library.mention(), a.Needs.show(library))
}

func (a *Advice) impasse() []note {
	if a.Relax == nil {
		return []note{{"no choice", "no row does the whole job and has times on " + some(a.Workloads) +
			"; measure more rows, or pick other workloads with -w"}}
	}
	problem := "no row qualifies"
	if len(a.Needs.Require) > 0 {
		problem += " for " + strings.Join(a.Needs.Require, ", ")
	}
	if len(a.Relax[0].Drop)+len(a.Relax[0].Allow) > 1 {
		problem += ", and no single change is enough"
	}
	var options []string
	for _, r := range a.Relax {
		options = append(options, fmt.Sprintf("%s, %s wins at %s", r.change(), r.Choice.mention(), a.Needs.show(r.Choice)))
	}
	return append([]note{{"no choice", problem}}, labelled("relax", options)...)
}

// labelled puts the label on the first of the lines only.
func labelled(label string, lines []string) (notes []note) {
	for _, line := range lines {
		notes, label = append(notes, note{label, line}), ""
	}
	return notes
}

func (a *Advice) brief() []note {
	notes := append(a.verdict(), a.goal())
	if a.Winner == nil {
		return notes
	}
	return append(append(notes, a.crossovers()...), note{"next", "Nothing was required of it. For your own constraints: " +
		"serbench recommend --require exact,evolution --bandwidth 100Mbit"})
}

func (a *Advice) reasons() []note {
	notes := []note{a.goal()}
	if a.Winner != nil {
		notes = slices.Concat(notes, a.winnerNotes(), a.crossovers(), a.load(), labelled("ruled out", a.ruledOut()))
	}
	return slices.Concat(notes, a.untimed(), labelled("warning", a.Warnings))
}

func (a *Advice) goal() note {
	on := a.Workloads[0]
	if len(a.Workloads) > 1 {
		on = "the geometric mean of " + some(a.Workloads)
	}
	return note{"minimised", a.Needs.formula() + ", on " + on}
}

func (a *Advice) winnerNotes() (notes []note) {
	if len(a.Needs.Require) > 0 {
		notes = append(notes, note{"it meets", strings.Join(a.Needs.Require, ", ")})
	}
	if a.about.Module == "" || a.Qualified[0].isOwn() {
		return notes
	}
	about := strings.TrimSpace(a.about.Module + " " + a.about.Version)
	if slices.Contains(a.features, "codegen") {
		about += ", with generated code"
	} else if slices.Contains(a.features, "manual") {
		about += ", with code for each field"
	}
	return append(notes, note{"library", about + ". " + a.about.Notes})
}

func (a *Advice) crossovers() []note {
	if a.Needs.Optimize != goalTime {
		return nil
	}
	below, above := "it holds on any slower link", "it holds on any faster link"
	if a.Below != nil {
		below = fmt.Sprintf("below about %s, %s wins", Bandwidth(a.Below.Bandwidth), a.Below.Choice.mention())
		if !a.Qualified[0].cpu.Faster(a.Below.Choice.cpu) {
			below += " (that point is uncertain, since their CPU times tie)"
		}
	}
	if a.Above != nil {
		above = fmt.Sprintf("above about %s, %s wins", Bandwidth(a.Above.Bandwidth), a.Above.Choice.mention())
	}
	switch {
	case a.Below == nil && a.Above == nil:
		return []note{{"bandwidth", "no other row is clearly better at any bandwidth"}}
	case a.Needs.Bandwidth == 0:
		return []note{{"bandwidth", below}}
	}
	return []note{{"bandwidth", below + "; " + above}}
}

func (a *Advice) load() []note {
	n, winner := a.Needs, a.Qualified[0]
	if n.Rate == 0 {
		return nil
	}
	line := fmt.Sprintf("%s writes a second and their reads take %s cores and move %s GB per day",
		number(n.Rate), number(winner.Cores), number(winner.GBPerDay))
	if json := a.Baseline; json != nil && winner.name() != baseline {
		line += fmt.Sprintf(" (json: %s cores, %s GB)", number(json.Cores), number(json.GBPerDay))
	}
	if traffic := n.Rate * n.crossings() * winner.Size; n.Bandwidth > 0 && traffic > n.Bandwidth {
		line += fmt.Sprintf(". That is %s, more than the link carries.", Bandwidth(traffic))
	}
	return []note{{"load", line}}
}

func (a *Advice) ruledOut() (lines []string) {
	for _, group := range byReason(a.RuledOut) {
		rows := rowsOf(group)
		rows[0] += " (" + a.Needs.show(*group[0].Choice) + ")"
		lines = append(lines, strings.Join(rows, ", ")+" - "+group[0].reason())
	}
	return lines
}

func (a *Advice) untimed() []note {
	var parts []string
	for _, group := range byReason(a.Untimed) {
		parts = append(parts, some(rowsOf(group))+" - "+group[0].reason())
	}
	return labelled("not timed", parts)
}

// reason leaves out the probes that were not run because the row had lost
// already, and the requirements of a row that does another job.
func (r Rejection) reason() string {
	var reasons []string
	for _, o := range r.Objections {
		moot := o.lacks != nil && slices.ContainsFunc(r.Objections, func(o Objection) bool { return o.lacks == nil })
		if !moot && (o.Require == "") == (r.Objections[0].Require == "") && !slices.Contains(reasons, o.Reason) {
			reasons = append(reasons, o.Reason)
		}
	}
	return strings.Join(reasons, "; ")
}

func byReason(all []Rejection) (groups [][]Rejection) {
	for _, r := range all {
		if i := slices.IndexFunc(groups, func(g []Rejection) bool { return g[0].reason() == r.reason() }); i >= 0 {
			groups[i] = append(groups[i], r)
		} else {
			groups = append(groups, []Rejection{r})
		}
	}
	return groups
}

func rowsOf(group []Rejection) (rows []string) {
	for _, r := range group {
		rows = append(rows, r.Row)
	}
	return rows
}
