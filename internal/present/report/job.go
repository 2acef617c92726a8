package report

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

var bothOps = []results.Op{results.Encode, results.Decode}

// A job is the standings of one job's rows on one workload.
type job struct {
	ranking.Table
	file *results.File
	name string

	trip ranking.Standings
	ops  map[results.Op]ranking.Standings

	// rivals has the rows with a round trip, fastest first, and then those that have only half of one.
	rivals []ranking.Entry
	base   string // the baseline, or else the first of the rivals
}

func jobsOn(x *ranking.Index, t ranking.Table) (jobs []job) {
	for _, name := range x.Jobs() {
		jobs = append(jobs, newJob(x, t, name))
	}
	return jobs
}

func newJob(x *ranking.Index, t ranking.Table, name string) job {
	selection := x.Select(name, t)
	j := job{Table: t, file: x.File, name: name, trip: selection.Standings(), ops: map[results.Op]ranking.Standings{}}
	for _, op := range ranking.Ops {
		j.ops[op] = selection.Doing(ranking.Once(op)).Standings()
	}
	j.rivals = slices.Clone(j.trip.Entries)
	for _, e := range slices.Concat(j.ops[results.Decode].Entries, j.ops[results.Encode].Entries) {
		if !slices.ContainsFunc(j.rivals, func(rival ranking.Entry) bool { return rival.Row == e.Row }) {
			j.rivals = append(j.rivals, ranking.Entry{Row: e.Row, Lossy: e.Lossy, Size: e.Size})
		}
	}
	for _, e := range j.rivals {
		if j.base == "" || e.Row == selection.Baseline {
			j.base = e.Row
		}
	}
	return j
}

// cost returns a cell for a metric of some work by a row.
func (j job) cost(row string, work ranking.Work, m results.Metric) document.Cell {
	return document.Figure(j.Cost(row, work, m), m.Unit)
}

// has reports whether any cell of the workload has a metric.
func (j job) has(metric string) bool {
	return slices.ContainsFunc(j.Cells, func(c results.Cell) bool { _, ok := c.Values[metric]; return ok })
}

var jobMeanings = map[string]string{
	results.ModeNative: "on the library's own type, without conversion",
	results.ModeReuse:  "the output buffer is reused",
	results.ModeStream: "one encoder or decoder carries many messages",
	results.ModeUnsafe: "the decoded value may point into the input",
}

// JobMeaning says how a job differs from the base job.
func JobMeaning(job string) string {
	var meanings []string
	for mode := range strings.SplitSeq(job, "+") {
		meanings = append(meanings, jobMeanings[mode])
	}
	return strings.Join(meanings, "; ")
}

func jobTitle(job string) string {
	if job == "" {
		return ""
	}
	return job + ": " + JobMeaning(job)
}
