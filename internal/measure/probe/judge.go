package probe

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// severity runs from a trial that says nothing, through the best outcomes, to the worst.
var severity = []results.Outcome{
	results.OutcomeUnsupported, results.OutcomeKept, results.OutcomeError, results.OutcomeAccepted,
	results.OutcomeChanged, results.OutcomePanic, results.OutcomeCrashed, results.OutcomeTimeout,
}

func compareSeverity(a, b results.Outcome) int {
	return slices.Index(severity, a) - slices.Index(severity, b)
}

// worstOf returns the first of the worst findings.
func worstOf(findings []Finding) Finding {
	return slices.MaxFunc(findings, func(a, b Finding) int { return compareSeverity(a.Outcome, b.Outcome) })
}

// Judge makes one check of what a probe's trials found, of which there is one at least.
func Judge(row, name string, trials []results.CheckPart) results.Check {
	judge := worstOf
	switch {
	case name == StableBytes:
		judge = judgeStability
	case IsDamage(name):
		judge = judgeDamage
	}
	judgeKind := func(kind string, counts func(results.CheckPart) bool, remark string) results.CheckPart {
		var findings []Finding
		for _, t := range trials {
			if counts(t) {
				findings = append(findings, Finding{t.Outcome, t.Detail})
			}
		}
		f := documented(row, name, judge(findings))
		if f.Outcome == results.OutcomeUnsupported {
			remark = ""
		}
		details := slices.DeleteFunc([]string{f.Detail, remark, caveatOn(row, name, f.Outcome)}, func(s string) bool { return s == "" })
		return results.CheckPart{Kind: kind, Outcome: f.Outcome, Detail: strings.Join(details, "; ")}
	}

	var parts []results.CheckPart
	for _, t := range trials {
		sameKind := func(other results.CheckPart) bool { return other.Kind == t.Kind }
		if !slices.ContainsFunc(parts, sameKind) {
			parts = append(parts, judgeKind(t.Kind, sameKind, ""))
		}
	}
	whole := judgeKind("", func(results.CheckPart) bool { return true }, lacking(parts))
	check := results.Check{Row: row, Probe: name, Outcome: whole.Outcome, Detail: whole.Detail}
	if HasKinds(name) {
		check.Parts = worstFirst(parts)
	}
	return check
}

// lacking names the kinds that could not be tried.
func lacking(parts []results.CheckPart) string {
	var nouns []string
	for _, p := range parts {
		if p.Outcome == results.OutcomeUnsupported {
			nouns = append(nouns, noun(schema.Kind(p.Kind)))
		}
	}
	if nouns == nil {
		return ""
	}
	return "tried without a " + strings.Join(nouns, " or a ") + ", which it cannot carry"
}

// worstFirst orders parts for [results.Check.For]. A kind that was not tried
// goes ahead of those that passed, so that it is never taken for fine.
func worstFirst(parts []results.CheckPart) []results.CheckPart {
	rank := func(p results.CheckPart) int {
		if p.Outcome == results.OutcomeUnsupported {
			return 2*slices.Index(severity, results.OutcomeAccepted) + 1
		}
		return 2 * slices.Index(severity, p.Outcome)
	}
	slices.SortStableFunc(parts, func(a, b results.CheckPart) int { return rank(b) - rank(a) })
	return parts
}
