package guard

import (
	"math"
	"testing"

	"github.com/serbench/serbench/internal/guard/change"
	"github.com/serbench/serbench/internal/results"
)

// timingOf has a round in a fresh layout for each ratio of the new time to the old.
func timingOf(ratios ...float64) timing {
	t := timing{op: results.Encode, relinked: true}
	for _, ratio := range ratios {
		t.rounds = append(t.rounds, [2]float64{1000, 1000 * ratio})
	}
	return t
}

func severityOf(d duel) change.Severity {
	if len(d.findings) == 0 {
		return ""
	}
	return d.findings[0].Severity
}

func TestATimeIsJudgedByThresholdAndNoise(t *testing.T) {
	for name, c := range map[string]struct {
		times timing
		gated bool
		want  change.Severity
	}{
		"the same":                  {timingOf(0.99, 1.02, 1, 0.98), true, ""},
		"within the threshold":      {timingOf(1.07, 1.08, 1.06, 1.08), true, ""},
		"past it":                   {timingOf(1.14, 1.12, 1.15, 1.13), true, change.Fails},
		"past it with other fields": {timingOf(1.14, 1.12, 1.15, 1.13), false, change.Notice},
		"one unlucky layout":        {timingOf(1, 1.01, 2.5, 0.99, 1, 1.02), true, ""},
		"past it in the noise":      {timingOf(0.9, 1.5, 1, 1.3), true, change.Unchecked},
		"hidden by the noise":       {timingOf(0.6, 1.5, 0.7, 1.4), true, change.Unchecked},
	} {
		d := duel{guard: guard{Request: Request{Threshold: 0.1}}, gated: c.gated}
		if d.judgeTime(c.times); severityOf(d) != c.want {
			t.Errorf("%s: got %+v, want %q", name, d.findings, c.want)
		}
	}
}

func TestOneLayoutSettlesOnlyWhatLuckCannotExplain(t *testing.T) {
	for ratio, want := range map[float64]bool{1: true, 1.08: false, 1.3: false, 2: true} {
		first := timingOf(ratio, ratio*1.001, ratio, ratio*0.999, ratio, ratio)
		first.relinked = false
		if got := first.estimate().settles(math.Log1p(0.1)); got != want {
			t.Errorf("a ratio of %v settles: %v", ratio, got)
		}
	}
}

func TestASizeFailsOnlyPastAThresholdThatHolds(t *testing.T) {
	for _, c := range []struct {
		size  float64
		gated bool
		want  change.Severity
	}{{100, true, ""}, {105, true, change.Notice}, {120, true, change.Fails}, {120, false, change.Notice}} {
		d := duel{guard: guard{Request: Request{Threshold: 0.1}}, gated: c.gated}
		if d.judgeSize(100, c.size); severityOf(d) != c.want {
			t.Errorf("%+v: got %+v", c, d.findings)
		}
	}
}
