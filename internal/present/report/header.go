package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

func onLinks(f *results.File) bool { return len(f.Workloads) > 0 && f.Workloads[0].OnLink() }

func header(f *results.File) document.Section {
	m := f.Machine
	s := document.Section{Level: 1, Title: strings.TrimSpace("serbench " + f.Serbench)}
	s.Subtitle = fmt.Sprintf("%s %s/%s, %s, %s", m.Go, m.OS, m.Arch, m.CPU, english.Plural(m.Cores, "core", ""))
	if f.Interrupted {
		s.Alerts = []string{"The run was interrupted: some cells have fewer batches than planned, or none."}
	}
	s.Alerts = append(s.Alerts, shardNotices(f)...)
	return s
}

// shardNotices say that a file is one shard of a run, or was merged from shards on unlike machines.
func shardNotices(f *results.File) []string {
	if f.Shard != nil {
		return []string{fmt.Sprintf("This is shard %s of a run; `serbench merge` joins it with the others.", f.Shard)}
	}
	var machines []results.Machine
	workloads := map[results.Machine][]string{}
	for _, w := range f.Workloads {
		m := f.MachineOf(w)
		machines, workloads[m] = append(machines, m), append(workloads[m], w.Name)
	}
	if len(workloads) < 2 {
		return nil
	}
	lines := []string{"The workloads ran on unlike machines, so compare times only within one workload."}
	for _, m := range document.Distinct(machines) {
		lines = append(lines, fmt.Sprintf("%s, %s, %s clock: %s.",
			m.CPU, english.Plural(m.Cores, "core", ""), m.Clock, strings.Join(slices.Compact(workloads[m]), ", ")))
	}
	return lines
}

func subtitle(w results.Workload) string {
	values := fmt.Sprint(w.Values, " ", english.PluralWord(w.Values, "value", ""))
	switch {
	case w.Waits():
		values += ", by the wall clock through a link of " + w.Link.Name + " MiB/s"
	case w.UnderLoad():
		values += ", in CPU time a call, under " + w.Load.String()
	case w.OnLink():
		values += ", by the wall clock through a link with no limit"
	}
	if w.Description == "" {
		return values
	}
	return fmt.Sprintf("%s (%s)", w.Description, values)
}

func legend(f *results.File) []document.Note {
	over := "fresh processes"
	if f.Settings.Loads() != nil {
		over = "stretches of one process a cell, so it leaves out what differs between processes"
	}
	notes := []document.Note{
		{Label: "tier, #", Text: "1 is the fastest. A tier holds the rows that cannot be told from its first, and close " +
			"ones that tie with those; a longer --time splits more. Tier and ratio go by the round trip, within one table."},
		{Label: "±", Text: "The 95% interval, over " + over + ". That of a time includes the machine's drift. " +
			"That of a ratio does not, since rows take turns, and tiers go by it."},
		{Label: "alloc", Text: "Bytes allocated by one round trip; allocs counts the allocations."},
		{Label: document.LossyMark, Text: "Lossy: the values came back equal, but in another representation."},
		{Label: "floors", Text: "floor-noop does nothing; floor-copy copies bytes. Neither is ranked or subtracted."},
	}
	if slices.ContainsFunc(f.Cells, func(c results.Cell) bool { return c.Compat.Verdict != "" && c.Row != f.Baseline() }) {
		text := "On these values, identical writes the baseline's bytes, and equivalent spells the same document otherwise; " +
			"each reads the other. Both are drop-ins. Gain is the baseline's round trip over the row's."
		if len(f.Workloads) > 1 {
			text += " `serbench report -w NAME` adds how they spell, and the awkward inputs that they treat differently."
		}
		notes = append(notes, document.Note{Label: "compat", Text: text})
	}
	notes = append(notes, footprintLegend(f)...)
	if list := versions(f); list != "" {
		notes = append(notes, document.Note{Label: "versions", Text: list})
	}
	return append(notes, document.Note{Label: "run", Text: policy(f)})
}

func policy(f *results.File) string {
	s := f.Settings
	clock, collector := "CPU", "on"
	if f.Machine.Clock == "wall" || onLinks(f) {
		clock = "wall"
	}
	if !s.GC {
		collector = "off"
	}
	if s.Loads() != nil {
		return fmt.Sprintf("%s, took %v. Seed %d; %v per cell, in a process of its own; GOMAXPROCS is the goroutines, up to %d; GOGC=100.",
			f.Started.UTC().Format("2006-01-02 15:04 UTC"), f.Elapsed.Round(100*time.Millisecond), s.Seed, s.Time, f.Machine.Cores)
	}
	spent := fmt.Sprintf("%v of %s time per cell", s.Time, clock)
	if s.Focus.On() {
		spent = fmt.Sprintf("%v of %s time per leading cell and %v per other cell,", s.Focus.Leader, clock, s.Focus.Other)
	}
	return fmt.Sprintf("%s, took %v. Seed %d; %s in %s; GOMAXPROCS=%d; collector %s; ballast %s.",
		f.Started.UTC().Format("2006-01-02 15:04 UTC"), f.Elapsed.Round(100*time.Millisecond), s.Seed, spent,
		english.Plural(s.Batches, "batch", "batches"), s.Procs, collector, humanize.IBytes(uint64(max(s.Ballast, 0))))
}
