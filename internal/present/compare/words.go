package compare

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
)

// verdict is one sentence with no text of the user's in it.
func (c *Comparison) verdict() string {
	text := "No regression"
	if n := len(c.changes(Regression)); n > 0 {
		text = english.Plural(n, "regression", "")
	}
	if n := len(c.Unchecked); n > 0 {
		text = "Not compared: " + english.Plural(n, "row", "") + " that -s names. " + text
	}
	if c.comparedCells() == 0 {
		return text + ": the files have only probes to compare, and " + strconv.Itoa(len(c.Probes)) + " changed"
	}
	text += " in " + english.Plural(c.comparedCells(), "cell", "")
	for _, part := range []struct {
		n         int
		one, many string
	}{
		{len(c.changes(Improvement)), "improvement", "improvements"},
		{len(c.changes(Notice)) + c.worseProbes(), "change to look at", "changes to look at"},
		{c.count(NotCompared), "cell not fully compared", "cells not fully compared"},
	} {
		if part.n > 0 {
			text += "; " + english.Plural(part.n, part.one, part.many)
		}
	}
	return text
}

// Summary names the rows that fail the gate, for a log when the report goes elsewhere.
func (c *Comparison) Summary() string {
	var rows []string
	for _, change := range c.changes(Regression) {
		rows = append(rows, change.Row+change.verb()+change.Finding.name)
	}
	var parts []string
	if len(rows) > 0 {
		parts = append(parts, english.Plural(len(rows), "regression", "")+": "+some(rows))
	}
	if len(c.Unchecked) > 0 {
		parts = append(parts, c.uncheckedWords())
	}
	return strings.Join(parts, "; ")
}

func (c *Comparison) uncheckedWords() string {
	return "-s names " + some(c.Unchecked) + ", which could not be fully compared; `serbench report` on each file says why"
}

// verb joins a row to a finding, as in "a is slower" and "a: first message worse".
func (f cellFinding) verb() string {
	if f.Finding.metric != "" && f.Finding != Larger {
		return ": "
	}
	return " is "
}

func (c *Comparison) worseProbes() int {
	return len(slices.DeleteFunc(slices.Clone(c.Probes), func(p Probe) bool { return !p.Worse }))
}

func (c *Comparison) count(effect Effect) (n int) {
	for _, cell := range c.Cells {
		if slices.ContainsFunc(cell.Findings, func(f Finding) bool { return f.effect == effect }) {
			n++
		}
	}
	return n
}

// detail gives the figures behind a finding.
func (c *Comparison) detail(f cellFinding) string {
	if i := slices.IndexFunc(c.metrics, func(m results.Metric) bool { return m.Name == f.Finding.metric }); i >= 0 {
		m := c.metrics[i]
		before, after := f.Old.figure(m).Mean, f.New.figure(m).Mean
		values := units.Format(before, m.Unit) + " to " + units.Format(after, m.Unit)
		if before == 0 {
			return values
		}
		return fmt.Sprintf("%s (%s)", units.Growth(after/before), values)
	}
	switch f.Finding {
	case Slower, Faster, Unclear:
		return fmt.Sprintf("%s, noise %s (%s to %s)", units.Growth(f.Ratio), units.Percent(f.Noise-1), units.Duration(f.Old.Time), units.Duration(f.New.Time))
	case AllocatesMore, AllocatesLess:
		return fmt.Sprintf("%s to %s, %s to %s allocs", units.Bytes(f.Old.AllocBytes), units.Bytes(f.New.AllocBytes), units.Count(f.Old.Allocs), units.Count(f.New.Allocs))
	}
	return strings.TrimSuffix(fmt.Sprintf("%s to %s: %s", f.Old.Status, f.New.Status, f.New.Note), ": ")
}

var whyNot = map[Finding]string{
	OnlyOld:       "The new run did not select",
	OnlyNew:       "The old run did not select",
	Skipped:       "One run skipped",
	TooFewSamples: fmt.Sprintf("Fewer than %d whole batches, too few to judge a time", minBatches),
}

// gaps names what was not compared, in a sentence for each reason.
func (c *Comparison) gaps() []string {
	var sentences []string
	if len(c.Unchecked) > 0 {
		sentences = append(sentences, c.uncheckedWords()+".")
	}
	for _, finding := range []Finding{Skipped, TooFewSamples, OnlyOld, OnlyNew} {
		var rows, workloads []string
		for _, change := range c.changes(NotCompared) {
			if change.Finding == finding {
				rows, workloads = append(rows, change.Row), append(workloads, change.Workload)
			}
		}
		if len(rows) > 0 {
			sentences = append(sentences, fmt.Sprintf("%s: %s, on %s.", whyNot[finding], some(rows), some(workloads)))
		}
	}
	return sentences
}

// explain says what a drift was taken from, and how to do better.
func (d Drift) explain(threshold float64) string {
	switch beyond := d.Ratio / d.Reference; {
	case d.Source == FromLink:
		return "Taken from the reference loop, for the part of each time that is not spent waiting for the link."
	case d.Source == FromClock:
		return "None taken out: the reference loop changed its speed, but the rows did not. " +
			"Measure again to rule out that the rows and the machine changed by as much."
	case d.Source == FromPeers && math.Abs(math.Log(beyond)) > math.Log1p(threshold):
		return "Taken from the other serializers, which all moved further than the reference loop. " +
			"A busy machine does that; measure again to rule out a change in every row."
	case d.Source == FromPeers && d.Steady > minPeers:
		return "Taken from the other serializers."
	case d.Source == FromPeers:
		return "Taken from the few serializers that kept pace with the reference loop, and for those from the loop."
	case d.Serializers > minPeers:
		return "Taken from the reference loop, since too many serializers changed by more than the machine explains."
	}
	return fmt.Sprintf("Taken from the reference loop alone, which widens the noise. To narrow it, measure %d or more "+
		"serializers in both runs, and name the one to judge with `compare -s`.", minPeers+1)
}

// drifts has a sentence for all the workloads whose drift was taken alike.
func (c *Comparison) drifts() []string {
	var explanations, sentences []string
	figures := map[string][]string{}
	for _, d := range c.Drifts {
		how := d.explain(c.Threshold)
		explanations, figures[how] = append(explanations, how), append(figures[how], d.Workload+" "+units.Growth(d.Ratio))
	}
	for _, how := range document.Distinct(explanations) {
		sentences = append(sentences, strings.Join(figures[how], ", ")+". "+how)
	}
	return sentences
}

func (c *Comparison) rule() string {
	return fmt.Sprintf("A regression is slower by more than %s%% and more than its noise, larger by more than %s%%, or no longer verified. "+
		"A change of time has the machine's drift taken out; the times beside it are as measured.",
		units.Decimal(100*c.Threshold, 4), units.Decimal(100*c.SizeThreshold, 4))
}

// remedies say what to do about the findings that may be no fault of the code.
func (c *Comparison) remedies() (sentences []string) {
	if slices.ContainsFunc(c.Drifts, func(d Drift) bool { return d.Misplaced }) {
		sentences = append(sentences, "The files do not show that both builds placed the reference loop alike, so it is trusted less: "+
			"a lone row, or all rows together, must lose about 40% to fail.")
	}
	if slices.ContainsFunc(c.changes(Notice), func(c cellFinding) bool { return c.Finding == Unclear }) {
		sentences = append(sentences, "An unclear time is past the threshold, but drift or noise could explain it. "+
			"More --batches or a quieter machine can settle it.")
	}
	if slices.ContainsFunc(c.changes(Regression), func(c cellFinding) bool { return c.Finding == Larger }) {
		sentences = append(sentences, "If a size depends on the order of a map, --size-threshold lets it vary.")
	}
	return sentences
}

func some(names []string) string { return document.Some(document.Distinct(names), 7) }
