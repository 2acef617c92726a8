package compare

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// verdict is one sentence with no text of the user's in it.
func (c *Comparison) verdict() string {
	text := "No regression"
	if n := len(c.changes(Regression)); n > 0 {
		text = english.Plural(n, "regression", "")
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

// Summary names the rows that regressed, for a log when the report goes elsewhere.
func (c *Comparison) Summary() string {
	var rows []string
	for _, change := range c.changes(Regression) {
		rows = append(rows, change.Row+" is "+string(change.Finding))
	}
	return english.Plural(len(rows), "regression", "") + ": " + some(rows)
}

func (c *Comparison) worseProbes() int {
	return len(slices.DeleteFunc(slices.Clone(c.Probes), func(p Probe) bool { return !p.Worse }))
}

func (c *Comparison) count(effect Effect) (n int) {
	for _, cell := range c.Cells {
		if slices.ContainsFunc(cell.Findings, func(f Finding) bool { return f.effect() == effect }) {
			n++
		}
	}
	return n
}

// detail gives the figures behind a finding.
func (c cellFinding) detail() string {
	switch c.Finding {
	case Slower, Faster, Unclear:
		return fmt.Sprintf("%s, noise %s (%s to %s)", growth(c.Ratio), percent(c.Noise-1), duration(c.Old.Time), duration(c.New.Time))
	case Larger, Smaller:
		sizes := fmt.Sprintf("%sB to %sB", amount(c.Old.Size), amount(c.New.Size))
		if c.Old.Size == 0 {
			return sizes
		}
		return fmt.Sprintf("%s (%s)", growth(c.New.Size/c.Old.Size), sizes)
	case AllocatesMore, AllocatesLess:
		return fmt.Sprintf("%sB to %sB, %s to %s allocs", amount(c.Old.AllocBytes), amount(c.New.AllocBytes), amount(c.Old.Allocs), amount(c.New.Allocs))
	}
	return strings.TrimSuffix(fmt.Sprintf("%s to %s: %s", c.Old.Status, c.New.Status, c.New.Note), ": ")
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
		explanations, figures[how] = append(explanations, how), append(figures[how], d.Workload+" "+growth(d.Ratio))
	}
	for _, how := range distinct(explanations) {
		sentences = append(sentences, strings.Join(figures[how], ", ")+". "+how)
	}
	return sentences
}

func (c *Comparison) rule() string {
	return fmt.Sprintf("A regression is slower by more than %s%% and more than its noise, larger by more than %s%%, or no longer verified. "+
		"A change of time has the machine's drift taken out; the times beside it are as measured.",
		humanize.FtoaWithDigits(100*c.Threshold+1e-9, 4), humanize.FtoaWithDigits(100*c.SizeThreshold+1e-9, 4))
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

func distinct(items []string) (once []string) {
	for _, item := range items {
		if !slices.Contains(once, item) {
			once = append(once, item)
		}
	}
	return once
}

func some(names []string) string {
	const most = 8
	if names = distinct(names); len(names) > most {
		names = append(names[:most-1], strconv.Itoa(len(names)-most+1)+" more")
	}
	return english.WordSeries(names, "and")
}

func growth(ratio float64) string {
	if ratio < 1 {
		return "-" + percent(1-ratio)
	}
	return "+" + percent(ratio-1)
}

func percent(share float64) string {
	if share < 0.095 {
		return strconv.FormatFloat(100*share, 'f', 1, 64) + "%"
	}
	return strconv.FormatFloat(100*share, 'f', 0, 64) + "%"
}

func duration(ns float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(ns, 'g', 3, 64), 64)
	value, prefix := humanize.ComputeSI(rounded / 1e9)
	return strconv.FormatFloat(value, 'g', 3, 64) + prefix + "s"
}

func amount(x float64) string { return strconv.FormatFloat(math.Round(100*x)/100, 'f', -1, 64) }
