package recommend

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/present/requirement"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
)

// verdict says what to use and what to know before doing so, or else what to relax.
func (a *Advice) verdict() []document.Note {
	var notes []document.Note
	label := "use"
	if a.UntimedDropIns != "" { // the winner then had no rival that clients would not notice
		notes, label = []document.Note{{Label: "drop-in", Tone: document.Caution, Text: a.UntimedDropIns}}, "otherwise"
	}
	if a.Winner == nil {
		return append(notes, a.impasse()...)
	}
	winner := a.Qualified[0]
	name := winner.name()
	if winner.Compat == results.Differs {
		name += ", if its readers and stored bytes can change"
	}
	notes = append(notes, document.Notes(label, fmt.Sprintf("%s: %s%s", name, a.Needs.show(winner), a.gain()))...)
	if a.row.Serializer == results.OwnCodec {
		notes = append(notes, document.Notes("but", results.OwnCodec+" is this project's own codec, not a library. "+a.bestLibrary())...)
	} else if results.IsOurs(winner.Row) {
		notes = append(notes, document.Notes("but", "+tuned is our code, in place of a call that the library offers. "+a.bestLibrary())...)
	}
	notes = append(notes, a.switching...)
	if winner.Losses != nil {
		notes = append(notes, document.Notes("it loses", strings.Join(winner.Losses, "; ")+". --require exact rules that out.")...)
	}
	for _, r := range winner.Remarks {
		if r.Kind != results.Loss {
			notes = append(notes, document.Note{Label: string(r.Kind), Tone: document.Caution, Text: r.Text})
		}
	}
	var ties []string
	for _, row := range a.Ties {
		ties = append(ties, a.qualified(row).mention())
	}
	if ties != nil {
		notes = append(notes, document.Notes("tied with", some(ties))...)
	}
	return notes
}

func (a *Advice) qualified(row string) Choice {
	return a.Qualified[slices.IndexFunc(a.Qualified, func(c Choice) bool { return c.Row == row })]
}

func (a *Advice) gain() string {
	s, winner, base := a.standings, a.Qualified[0], a.Baseline
	switch {
	case base == nil:
		return "; " + s.Baseline + " has no figure here to set it against"
	case winner.name() == base.Row:
		return "; nothing that qualifies beats " + report.BaselineName(base.Row)
	case !s.Beats(winner.entry, base.entry) && !s.Beats(base.entry, winner.entry):
		return fmt.Sprintf(", which cannot be told from %s's %s", report.BaselineName(base.Row), a.Needs.show(*base))
	case a.Gain > 1:
		return fmt.Sprintf(" against %s for %s, a gain of %s", a.Needs.show(*base), report.BaselineName(base.Row), units.Ratio(a.Gain))
	}
	return fmt.Sprintf(" against %s for %s", a.Needs.show(*base), report.BaselineName(base.Row))
}

func (a *Advice) bestLibrary() string {
	if a.Library == "" {
		return "No library qualifies."
	}
	library := a.qualified(a.Library)
	return fmt.Sprintf("The best library is %s, at %s.", library.mention(), a.Needs.show(library))
}

func (a *Advice) impasse() []document.Note {
	if a.Relax == nil {
		return document.Notes("no choice", "no row does the whole job and has times on "+some(a.Workloads)+
			"; measure more rows, or pick other workloads with -w")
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
	return append(document.Notes("no choice", problem), document.Notes("relax", options...)...)
}

func (a *Advice) reasons() []document.Note {
	notes := a.goal()
	if a.Winner != nil {
		notes = slices.Concat(notes, a.meets(), a.about(), a.costs, a.crossovers(), a.load(), a.rejections("ruled out", a.RuledOut))
	}
	return slices.Concat(notes, a.rejections("not timed", a.Untimed), document.Notes("warning", a.Warnings...))
}

func (a *Advice) goal() []document.Note {
	label, on := "minimised", a.Workloads[0]
	if a.standings.Goal.HigherIsBetter {
		label = "maximised"
	}
	if len(a.Workloads) > 1 {
		on = "the geometric mean of " + some(a.Workloads)
	}
	return document.Notes(label, a.Needs.formula()+", on "+on)
}

// meets repeats what the requirements rest on, so that the line cannot mislead when read alone.
func (a *Advice) meets() []document.Note {
	if len(a.Needs.Require) == 0 {
		return nil
	}
	line, remarks := strings.Join(a.Needs.Require, ", "), a.Qualified[0].Remarks
	if setting := remarks.Say(results.Setting); setting != "" {
		line += ", as set up here: " + setting
	}
	if a.Qualified[0].Compat == results.Differs {
		line += ". That is on its own bytes; it is no drop-in."
	} else if remarks.Say(results.RealType)+remarks.Say(results.Edge) != "" {
		line += ". That is as measured; the remarks above say where it ends."
	}
	return document.Notes("it meets", line)
}

func (a *Advice) about() []document.Note {
	if a.library.Module == "" || a.row.Serializer == results.OwnCodec {
		return nil
	}
	about := strings.TrimSpace(a.library.Module + " " + a.library.Version)
	if slices.Contains(a.row.Features, "codegen") {
		about += ", with generated code"
	} else if slices.Contains(a.row.Features, "manual") {
		about += ", with code for each field"
	}
	return document.Notes("library", about+". "+a.library.Notes)
}

func (a *Advice) crossovers() []document.Note {
	if a.Needs.Optimize != goalTime {
		return nil
	}
	below, above := "it holds on any slower link", "it holds on any faster link"
	if a.Below != nil {
		below = fmt.Sprintf("below about %s, %s wins", units.Bandwidth(a.Below.Bandwidth), a.Below.Choice.mention())
		if !a.Qualified[0].entry.CPU.Faster(a.Below.Choice.entry.CPU) {
			below += " (that point is uncertain, since their CPU times tie)"
		}
	}
	if a.Above != nil {
		above = fmt.Sprintf("above about %s, %s wins", units.Bandwidth(a.Above.Bandwidth), a.Above.Choice.mention())
	}
	switch {
	case a.Below == nil && a.Above == nil:
		return document.Notes("bandwidth", "no other row is clearly better at any bandwidth")
	case a.Needs.Bandwidth == 0:
		return document.Notes("bandwidth", below)
	}
	return document.Notes("bandwidth", below+"; "+above)
}

func (a *Advice) load() []document.Note {
	n, winner := a.Needs, a.Qualified[0]
	if n.Rate == 0 {
		return nil
	}
	line := fmt.Sprintf("%s writes a second and their reads take %s cores and move %s GB per day",
		number(n.Rate), number(winner.Cores), number(winner.GBPerDay))
	if base := a.Baseline; base != nil && winner.name() != base.Row {
		line += fmt.Sprintf(" (%s: %s cores, %s GB)", base.Row, number(base.Cores), number(base.GBPerDay))
	}
	if traffic := n.Rate * n.work().Crossings() * winner.Size; n.Bandwidth > 0 && traffic > n.Bandwidth {
		line += fmt.Sprintf(". That is %s, more than the link carries.", units.Bandwidth(traffic))
	}
	return document.Notes("load", line)
}

// rejections has a note for each reason. It gives the score of the best row that lost by it.
func (a *Advice) rejections(label string, all []Rejection) (notes []document.Note) {
	var reasons []string
	rows := map[string][]string{}
	for _, r := range all {
		name, reason := r.Row, r.reason()
		if r.Choice != nil && rows[reason] == nil {
			name += " (" + a.Needs.show(*r.Choice) + ")"
		}
		reasons, rows[reason] = append(reasons, reason), append(rows[reason], name)
	}
	for _, reason := range document.Distinct(reasons) {
		names := strings.Join(rows[reason], ", ")
		if all[0].Choice == nil {
			names = some(rows[reason])
		}
		notes = append(notes, document.Note{Label: label, Text: names + " - " + reason})
	}
	return notes
}

// reason leaves out the probes that were not run because the row had lost
// already, and the requirements of a row that does another job.
func (r Rejection) reason() string {
	var reasons []string
	for _, o := range r.Objections {
		moot := o.Lacks != nil && slices.ContainsFunc(r.Objections, func(o requirement.Objection) bool { return o.Lacks == nil })
		if !moot && (o.Require == "") == (r.Objections[0].Require == "") && !slices.Contains(reasons, o.Reason) {
			reasons = append(reasons, o.Reason)
		}
	}
	return strings.Join(reasons, "; ")
}
