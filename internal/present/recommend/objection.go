package recommend

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/internal/results"
)

// An Objection is one reason that a row cannot win. One with neither Require nor Allow is final.
type Objection struct {
	Require string `json:"require,omitempty"` // the requirement that the row fails
	Allow   string `json:"allow,omitempty"`   // or the mode that was not allowed
	Reason  string `json:"reason"`            // short, so that rows can share it
	Detail  string `json:"detail,omitempty"`

	lacks []string // the probes that would settle it, if it is only that they were not run
}

var otherJobs = map[string]string{
	results.ModeUnsafe: "decoded values point into the input",
	results.ModeReuse:  "the output buffer is reused",
	results.ModeStream: "messages do not decode alone",
}

// jobObjections are those to a row that does less than the base job.
func (n Needs) jobObjections(row string) (all []Objection) {
	if results.HasMode(row, results.ModeNative) {
		return []Objection{{Reason: "native: timed without converting from your type"}}
	}
	for _, mode := range Allowances() {
		if results.HasMode(row, mode) && !slices.Contains(n.Allow, mode) {
			all = append(all, Objection{Allow: mode, Reason: "needs --allow " + mode, Detail: otherJobs[mode]})
		}
	}
	return all
}

func (s *survey) objections(c *contender) []Objection {
	all := s.jobObjections(c.Name)
	for _, name := range s.Require {
		if o := s.test(c, name); o.Reason != "" {
			o.Require = name
			all = append(all, o)
		}
	}
	return all
}

// test returns no Reason if the row meets the requirement.
func (s *survey) test(c *contender, requirement string) Objection {
	has := func(feature string) bool { return slices.Contains(c.Features, feature) }
	switch {
	case requirement == exact && len(c.losses) > 0:
		return Objection{Reason: "not exact", Detail: strings.Join(c.losses, "; ")}
	case requirement == crossLanguage && !s.serializer(c.Name).CrossLanguage:
		return Objection{Reason: "only Go reads it"}
	case requirement == noCodegen && has("codegen"):
		return Objection{Reason: "needs generated code"}
	case requirement == noCodegen && has("manual"):
		return Objection{Reason: "needs code for each field"}
	case requirement == text && !has(text):
		return Objection{Reason: "not text"}
	}
	var lacks []string
	for _, name := range probesOf(requirement) {
		if check, ok := s.checks[[2]string{c.Name, name}]; !ok {
			lacks = append(lacks, name)
		} else if !satisfies(check, requirement) {
			return Objection{Reason: name + ": " + string(check.Outcome), Detail: check.Detail}
		}
	}
	if lacks != nil {
		return Objection{Reason: "not probed for " + requirement, lacks: lacks}
	}
	return Objection{}
}

// probesOf returns nothing for a requirement that needs no probe.
func probesOf(requirement string) []string {
	return slices.DeleteFunc(probe.Names(), func(name string) bool {
		switch requirement {
		case evolution:
			return probe.Family(name) != "add-field" && probe.Family(name) != "remove-field"
		case noPanic:
			return results.GroupOf(name) != results.DamageProbes
		}
		return name != requirement && probe.Family(name) != requirement
	})
}

func satisfies(c results.Check, requirement string) bool {
	if requirement == noPanic {
		return c.Outcome != results.OutcomePanic && c.Outcome != results.OutcomeCrashed && c.Outcome != results.OutcomeTimeout
	}
	return c.Outcome == results.GroupOf(c.Probe).Best()
}

// Lacking returns the probes that f does not hold, and the rows whose place they
// could change: those that nothing else rules out, or else those that come
// nearest to qualifying. Ask again once they are in f.
func Lacking(f *results.File, n Needs) (rows, probes []string) {
	s, err := newSurvey(f, n)
	if err != nil {
		return nil, nil // no probe helps, and Advise says why
	}
	for _, c := range s.nearest(func(o Objection) bool { return o.lacks == nil }) {
		for _, o := range c.objections {
			if probes = append(probes, o.lacks...); o.lacks != nil {
				rows = append(rows, c.Name)
			}
		}
	}
	return slices.Compact(rows), slices.DeleteFunc(probe.Names(), func(name string) bool { return !slices.Contains(probes, name) })
}

// nearest returns the rows that could be let in, with the fewest objections that count.
func (s *survey) nearest(counts func(Objection) bool) (nearest []*contender) {
	least := 0
	for _, c := range s.priced {
		if slices.ContainsFunc(c.objections, func(o Objection) bool { return o.Require == "" && o.Allow == "" }) {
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
