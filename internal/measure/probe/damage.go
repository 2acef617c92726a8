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

func (s Subject) damage(spoil spoiler) (trials []Trial) {
	// With one key, a map's message is the same in each worker that goes on with these trials.
	for _, sample := range samples(1) {
		trials = append(trials, s.damageOne(sample, spoil)...)
	}
	return trials
}

func (s Subject) damageOne(sample sample, spoil spoiler) (trials []Trial) {
	message, f := s.soundMessage(sample)
	if f.Outcome != results.OutcomeKept {
		// An error is the best that damage can come to, so a row that fails anyway must not earn it.
		return []Trial{{Kind: sample.kind, Run: func() Finding { return f }}}
	}

	t := reflect.TypeOf(sample.value()).Elem()
	for input, damaged := range spoil(message) {
		if sample.kind != "" {
			input += " of a message with a " + noun(sample.kind)
		}
		trials = append(trials, trial(sample.kind, input, func() Finding {
			got, err := s.decode(t, damaged)
			switch {
			case err != nil:
				return Finding{Outcome: results.OutcomeError}
			case reflect.DeepEqual(sample.value(), got):
				return Finding{results.OutcomeAccepted, intact}
			}
			return Finding{Outcome: results.OutcomeAccepted}
		}))
	}
	return trials
}

// judgeDamage gives the worst outcome, the count of each, and the first input that came to the worst.
func judgeDamage(findings []Finding) Finding {
	worst := worstOf(findings)
	if worst.Outcome == results.OutcomeUnsupported {
		return worst
	}
	findings = slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return f.Outcome == results.OutcomeUnsupported })
	counts, unharmed := map[results.Outcome]int{}, 0
	for _, f := range findings {
		counts[f.Outcome]++
		if f == (Finding{results.OutcomeAccepted, intact}) {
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
