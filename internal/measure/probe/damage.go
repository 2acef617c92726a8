package probe

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// IsDamage reports whether the named probe decodes damaged messages.
func IsDamage(name string) bool { return name == Truncated || name == DamagedByte }

// A spoiler yields damaged copies of a message, each with what was done to it.
type spoiler func(message []byte) iter.Seq2[string, []byte]

func prefixes(message []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for n := range message {
			if !yield(fmt.Sprintf("cut to %d of %d bytes", n, len(message)), exactCopy(message[:n])) {
				return
			}
		}
	}
}

// damagedBytes changes each byte in turn: in its lowest bit, which makes a
// length wrong by one; in all its bits, which makes one huge; and twice by chance.
func damagedBytes(seed uint64) spoiler {
	return func(message []byte) iter.Seq2[string, []byte] {
		return func(yield func(string, []byte) bool) {
			r := rand.New(rand.NewPCG(seed, 0))
			chance := func() byte { return byte(2 + r.IntN(0xff-2)) }
			for i := range message {
				for _, mask := range []byte{0x01, 0xff, chance(), chance()} {
					damaged := exactCopy(message)
					damaged[i] ^= mask
					if !yield(fmt.Sprintf("byte %d of %d was set to 0x%02x", i+1, len(message), damaged[i]), damaged) {
						return
					}
				}
			}
		}
	}
}

// exactCopy leaves no spare capacity for a decoder to slice into unnoticed.
func exactCopy(data []byte) []byte { return slices.Clip(append([]byte{}, data...)) }

// intact is the detail of an accepted input that gave the original value.
const intact = "intact"

func (s Subject) damage(spoil spoiler) []Trial {
	var message []byte
	f := trial("", func() Finding {
		var err error
		if message, err = s.encode(plainOrder()); err != nil {
			return failed(err)
		}
		return s.carry(plainOrder(), plainOrder(), anyChange)
	}).Run()
	if f.Outcome != results.OutcomeKept {
		// An error is the best that damage can come to, so a row that fails anyway must not earn it.
		f = Finding{results.OutcomeUnsupported, "it cannot carry the undamaged message: " + f.Detail}
		return []Trial{{Run: func() Finding { return f }}}
	}

	var trials []Trial
	for input, damaged := range spoil(message) {
		trials = append(trials, trial(input, func() Finding {
			got, err := s.decode(originalOrder, damaged)
			switch {
			case err != nil:
				return Finding{Outcome: results.OutcomeError}
			case reflect.DeepEqual(plainOrder(), got):
				return Finding{results.OutcomeAccepted, intact}
			}
			return Finding{Outcome: results.OutcomeAccepted}
		}))
	}
	return trials
}

// severity runs from the best that damage can come to, to the worst.
var severity = []results.Outcome{
	results.OutcomeError, results.OutcomeAccepted, results.OutcomePanic, results.OutcomeCrashed, results.OutcomeTimeout,
}

// judgeDamage gives the worst outcome, the count of each, and the first input that came to the worst.
func judgeDamage(findings []Finding) Finding {
	if findings[0].Outcome == results.OutcomeUnsupported {
		return findings[0]
	}
	worst := slices.MaxFunc(findings, func(a, b Finding) int {
		return slices.Index(severity, a.Outcome) - slices.Index(severity, b.Outcome)
	})
	counts, unharmed := map[results.Outcome]int{}, 0
	for _, f := range findings {
		if counts[f.Outcome]++; f == (Finding{results.OutcomeAccepted, intact}) {
			unharmed++
		}
	}
	var parts []string
	for _, outcome := range severity {
		part := fmt.Sprintf("%d %s", counts[outcome], outcome)
		if outcome == results.OutcomeAccepted && unharmed > 0 {
			part += fmt.Sprintf(" (%d with the value intact)", unharmed)
		}
		if counts[outcome] > 0 {
			parts = append(parts, part)
		}
	}
	detail := fmt.Sprintf("of %d inputs: %s", len(findings), strings.Join(parts, ", "))
	if worst.Outcome != results.OutcomeError && worst.Outcome != results.OutcomeAccepted {
		detail += "; first " + worst.Detail
	}
	return Finding{worst.Outcome, detail}
}
