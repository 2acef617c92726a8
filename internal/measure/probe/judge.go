package probe

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// Judge makes one check of the findings of a probe's trials, of which there is one at least.
func Judge(row, name string, findings []Finding) results.Check {
	f := findings[0]
	switch {
	case name == StableBytes:
		f = judgeStability(findings)
	case IsDamage(name):
		f = judgeDamage(findings)
	}
	details := slices.DeleteFunc([]string{f.Detail, caveatOn(row, name, f.Outcome)}, func(s string) bool { return s == "" })
	return results.Check{Row: row, Probe: name, Outcome: f.Outcome, Detail: strings.Join(details, "; ")}
}
