package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// An outline is a report for people, before it is drawn. Its text is not yet escaped.
type outline struct {
	title    string
	header   []string
	verdicts []verdict
	chapters []chapter
	legend   []note
}

// A verdict answers the first questions about one workload.
type verdict struct {
	workload string
	answers  []note
}

type chapter struct {
	title, subtitle string
	sections        []section
	notes           []note
}

type section struct {
	title string // empty for the base job
	table Table
}

type note struct {
	label, text string
	tone        tone
}

func outlineOf(f *results.File) outline {
	o := outline{title: strings.TrimSpace("serbench " + f.Serbench), header: header(f), legend: legend(f)}
	jobs := ranking.Jobs(f)
	var all []measured
	for _, w := range f.Workloads {
		m := measure(f, w)
		all = append(all, m)
		o.verdicts = append(o.verdicts, verdict{w.Label(), answers(m, jobs)})
		o.chapters = append(o.chapters, chapter{w.Label(), subtitle(w), sections(m, jobs), notes(m)})
	}
	for _, job := range jobs {
		if scores := ranking.Score(f, job); !onLinks(f) && len(scores.Workloads) > 1 && len(scores.Entries) > 1 {
			o.chapters = append(o.chapters, overall(scores, job, all))
			break
		}
	}
	return o
}

func onLinks(f *results.File) bool { return len(f.Workloads) > 0 && f.Workloads[0].OnLink() }

func header(f *results.File) []string {
	m := f.Machine
	lines := []string{fmt.Sprintf("%s %s/%s, %s, %s", m.Go, m.OS, m.Arch, m.CPU, plural(m.Cores, "core", "cores"))}
	if f.Interrupted {
		lines = append(lines, "The run was interrupted: some cells have fewer batches than planned, or none.")
	}
	return append(lines, shardNotices(f)...)
}

func subtitle(w results.Workload) string {
	values := plural(w.Values, "value", "values")
	switch {
	case w.Waits():
		values += ", by the wall clock through a link of " + w.Link.Name + " MiB/s"
	case w.OnLink():
		values += ", by the wall clock through a link with no limit"
	}
	if w.Description == "" {
		return values
	}
	return fmt.Sprintf("%s (%s)", w.Description, values)
}

func legend(f *results.File) []note {
	return []note{
		{label: "tier, #", text: "1 is the fastest. A new tier starts only where every row above is faster, beyond the " +
			"noise, than every row below; a longer --time splits more. Tier and ratio go by the round trip, within one table."},
		{label: "±", text: "The 95% interval, over fresh processes. That of a time includes the machine's drift. " +
			"That of a ratio does not, since rows take turns, and tiers go by it."},
		{label: "alloc", text: "Bytes allocated by one round trip; allocs counts the allocations."},
		{label: lossyMark, text: "Lossy: the values came back equal, but in another representation."},
		{label: "floors", text: "floor-noop does nothing; floor-copy copies bytes. Neither is ranked or subtracted."},
		{label: "run", text: policy(f)},
	}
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
	return fmt.Sprintf("%s, took %v. Seed %d; %v of %s time per cell in %s; GOMAXPROCS=%d; collector %s; ballast %s.",
		f.Started.UTC().Format("2006-01-02 15:04 UTC"), f.Elapsed.Round(100*time.Millisecond), s.Seed, s.Time, clock,
		plural(s.Batches, "batch", "batches"), s.Procs, collector, humanize.IBytes(uint64(max(s.Ballast, 0))))
}
