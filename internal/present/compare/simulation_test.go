package compare

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func TestFalseAlarmsAndPower(t *testing.T) {
	const trials = 200
	var thirty []string
	for i := range 30 {
		thirty = append(thirty, "r"+strconv.Itoa(i))
	}
	for name, tc := range map[string]struct {
		rows, workloads, slower []string
	}{
		"one row":                    {six[:1], nil, six[:1]},
		"one row on three workloads": {six[:1], six[:3], six[:1]},
		"one of two":                 {six[:2], nil, six[:1]},
		"one of six":                 {six, nil, six[:1]},
		"half of six":                {six, nil, six[:3]},
		"all of six":                 {six, nil, six},
		"one of thirty":              {thirty, six[:2], thirty[:1]},
	} {
		random := rand.New(rand.NewPCG(1, 2))
		measure := func() run { return exact(tc.rows, tc.workloads...).noisy(random) }
		var alarms, caught, framed int
		for range trials {
			before, after := measure(), measure()
			if compared(t, before, after).Regressed {
				alarms++
			}
			regressions := compared(t, before, after.slowed(1.5, tc.slower...)).changes(Regression)
			if slices.ContainsFunc(regressions, func(c cellFinding) bool { return c.Row == tc.slower[0] }) {
				caught++
			}
			if slices.ContainsFunc(regressions, func(c cellFinding) bool { return !slices.Contains(tc.slower, c.Row) }) {
				framed++
			}
		}
		t.Logf("%s: %d false alarms, %d caught and %d other rows named, in %d", name, alarms, caught, framed, trials)
		if 20*alarms > trials || 20*framed > trials || 20*caught < 19*trials {
			t.Errorf("%s: wrong more than once in 20", name)
		}
	}
}
