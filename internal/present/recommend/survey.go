package recommend

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/internal/present/requirement"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// A survey is a results file seen under some needs.
type survey struct {
	Needs
	index    *ranking.Index
	question ranking.Selection // on the workloads that count, and without rows
	leftOut  []string          // the names of the other workloads
	priced   []contender
	untimed  []Rejection
}

// A contender is a row that has figures on every workload that counts.
type contender struct {
	results.Row
	objections []requirement.Objection
}

func newSurvey(f *results.File, n Needs) (*survey, error) {
	n.goal = n.goalIn(f)
	s := &survey{Needs: n, index: ranking.NewIndex(f)}
	s.question = ranking.Selection{Baseline: s.index.Baseline(), Work: n.work(), Bandwidth: n.Bandwidth, Goal: n.goal}
	rows := slices.DeleteFunc(slices.Clone(f.Rows), func(r results.Row) bool { return results.IsFloor(r.Name) })
	if err := s.chooseWorkloads(rows); err != nil {
		return nil, err
	}
	if goal := s.question.Goal; goal.Name != "" && !goal.Basic() && !slices.ContainsFunc(rows, func(r results.Row) bool {
		return s.question.Typical(r.Name, goal).Measured()
	}) {
		return nil, fmt.Errorf("no row has a figure for %s on each of the workloads; %s", goal.Name, remedyFor(goal, f.Settings))
	}
	judge := requirement.NewJudge(f)
	for _, row := range rows {
		if o := s.whyUntimed(row.Name); o.Reason != "" {
			s.untimed = append(s.untimed, Rejection{Row: row.Name, Objections: []requirement.Objection{o}})
			continue
		}
		c := contender{row, s.jobObjections(row.Name)}
		for _, name := range s.Require {
			if o := judge.Test(name, row, s.question.Tables...); o.Reason != "" {
				o.Require = name
				c.objections = append(c.objections, o)
			}
		}
		s.priced = append(s.priced, c)
	}
	return s, nil
}

func (s *survey) chooseWorkloads(rows []results.Row) error {
	if len(s.index.Tables) == 0 {
		return errors.New("it holds no times; name the results of `serbench run` or `serbench try`")
	}
	for _, t := range s.index.Tables {
		missed := func(r results.Row) bool {
			return s.jobObjections(r.Name) == nil && t.Cell(r.Name, results.Decode).Status == ""
		}
		switch {
		case t.Waits(): // its times hold a transfer already
		case t.Load != s.index.HeaviestLoad():
		case s.EveryWorkload || !slices.ContainsFunc(rows, missed):
			s.question.Tables = append(s.question.Tables, t)
		default:
			s.leftOut = append(s.leftOut, t.Name)
		}
	}
	switch {
	case s.question.Tables != nil:
		return nil
	case s.leftOut != nil:
		return errors.New("no workload was run on all of its rows; pick one with -w")
	}
	return errors.New("its times include waiting for a link, which --bandwidth would count twice; " +
		"measure again without --throughput, or with max among its rates")
}

func (s *survey) whyUntimed(row string) requirement.Objection {
	for _, t := range s.question.Tables {
		encode, decode := t.Cell(row, results.Encode), t.Cell(row, results.Decode)
		if encode.Status == results.Unsupported && decode.Status.Timed() {
			return requirement.Objection{Reason: "only reads"}
		}
		for _, c := range []results.Cell{encode, decode} {
			if c.Status == "" {
				return requirement.Objection{Reason: "not run", Detail: strings.TrimSuffix(requirement.On(s.question.Tables, t.Name), ": ")}
			} else if !c.Status.Timed() {
				return requirement.Objection{Reason: string(c.Status), Detail: requirement.On(s.question.Tables, t.Name) + c.Note}
			}
		}
	}
	switch e := s.question.Price(row, ""); {
	case !e.Total.Measured():
		return requirement.Objection{Reason: "not fully timed"}
	case !e.Measured():
		return requirement.Objection{Reason: "no figure for " + s.Optimize, Detail: s.whyNoFootprint(row)}
	}
	return requirement.Objection{}
}

var otherJobs = map[string]string{
	results.ModeUnsafe: "decoded values point into the input",
	results.ModeReuse:  "the output buffer is reused",
	results.ModeStream: "messages do not decode alone",
}

// jobObjections are those to a row that does less than the base job.
func (n Needs) jobObjections(row string) (all []requirement.Objection) {
	if results.HasMode(row, results.ModeNative) {
		return []requirement.Objection{{Reason: "native: timed without converting from your type"}}
	}
	for _, mode := range Allowances() {
		if results.HasMode(row, mode) && !slices.Contains(n.Allow, mode) {
			all = append(all, requirement.Objection{Allow: mode, Reason: "needs --allow " + mode, Detail: otherJobs[mode]})
		}
	}
	return all
}

// standings ranks some rows. They may compress, unless that only adds cost or would undo a requirement.
func (s *survey) standings(rows []contender, require []string) ranking.Standings {
	question := s.question
	for _, c := range rows {
		question.Rows = append(question.Rows, c.Name)
	}
	if (s.Optimize == goalTime || s.Optimize == results.Size) && !slices.Contains(require, requirement.Text) && !slices.Contains(require, requirement.DropIn) {
		question.Compressors = s.index.Settings.Compress
	}
	return question.Standings()
}

// Lacking returns the probes that f does not hold, and the rows whose place they
// could change: those that nothing else rules out, or else those that come
// nearest to qualifying. Ask again once they are in f.
func Lacking(f *results.File, n Needs) (rows, probes []string) {
	s, err := newSurvey(f, n)
	if err != nil {
		return nil, nil // no probe helps, and Advise says why
	}
	for _, c := range s.nearest(func(o requirement.Objection) bool { return o.Lacks == nil }) {
		for _, o := range c.objections {
			if o.Lacks != nil {
				rows, probes = append(rows, c.Name), append(probes, o.Lacks...)
			}
		}
	}
	return slices.Compact(rows), slices.DeleteFunc(probe.Names(), func(name string) bool { return !slices.Contains(probes, name) })
}

// nearest returns the rows that could be let in, with the fewest objections that count.
func (s *survey) nearest(counts func(requirement.Objection) bool) (nearest []contender) {
	least := 0
	for _, c := range s.priced {
		if slices.ContainsFunc(c.objections, func(o requirement.Objection) bool { return o.Require == "" && o.Allow == "" }) {
			continue
		}
		n := len(c.objections) - len(slices.DeleteFunc(slices.Clone(c.objections), counts))
		if nearest == nil || n < least {
			nearest, least = nil, n
		}
		if n == least {
			nearest = append(nearest, c)
		}
	}
	return nearest
}
