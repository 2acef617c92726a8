package probe

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/measure/probe/onekind"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

const (
	encodes = 100
	mapKeys = 32
)

// eachSample returns a trial for each sample.
func eachSample(try func(sample) Finding) (trials []Trial) {
	for _, s := range samples(mapKeys) {
		trials = append(trials, trial(s.kind, "", func() Finding { return try(s) }))
	}
	return trials
}

// stabilityTrials tries each sample twice. The second process does other work first,
// to find bytes that follow what a process did before, as gob's type numbers do.
func (s Subject) stabilityTrials() []Trial {
	again := eachSample(func(sample sample) Finding {
		_, _ = s.encode(&onekind.WithString{Value: "other work", End: end}) // the row need not be able to
		return s.stableBytes(sample)
	})
	again[0].NewProcess = true
	return slices.Concat(eachSample(s.stableBytes), again)
}

// stableBytes gives a kept finding the digest of the bytes as its detail, for [judgeStability].
func (s Subject) stableBytes(sample sample) Finding {
	c, err := s(reflect.TypeOf(sample.value()).Elem())
	if err != nil {
		return failed(err)
	}
	if c.ReadOnly {
		return Finding{results.OutcomeUnsupported, "the library cannot encode"}
	}
	first, f := s.message(sample)
	if f.Outcome != results.OutcomeKept {
		return f
	}
	for range encodes {
		message, err := c.Encode(sample.value())
		if err != nil {
			return failed(fmt.Errorf("encode: %w", err))
		}
		if !bytes.Equal(first, message) {
			return changed("a " + noun(sample.kind) + " and an equal one gave different bytes in one process")
		}
	}
	return Finding{results.OutcomeKept, fmt.Sprintf("%x", sha256.Sum256(first))}
}

// judgeStability takes the findings of the first process, and then those of the second.
func judgeStability(findings []Finding) Finding {
	f := worstOf(findings)
	if f.Outcome != results.OutcomeKept {
		return f
	}
	if half := len(findings) / 2; !slices.Equal(findings[:half], findings[half:]) {
		return changed("equal values gave different bytes in another process")
	}
	return kept
}

func (s Subject) ownsMemory(sample sample) Finding {
	message, f := s.soundMessage(sample)
	if f.Outcome != results.OutcomeKept {
		return f
	}
	other := sample.value()
	t := reflect.TypeOf(other).Elem()
	model, err := schema.Of(t)
	if err != nil {
		return failed(err)
	}
	// What the row makes of the value may differ from it in form, such as a time's zone.
	want, err := s.decode(t, exactCopy(message))
	if err != nil {
		return failed(err)
	}
	c, err := s(t)
	if err != nil {
		return failed(err)
	}
	got, err := c.Decode(message)
	if err != nil {
		return failed(fmt.Errorf("decode: %w", err))
	}

	// A value that lies wholly in its input has its pointers overwritten too,
	// so it is read only while one byte is changed, and only by one bit.
	for i := range message {
		message[i] ^= 1
		same := reflect.DeepEqual(want, got)
		message[i] ^= 1
		if !same {
			return changed("a decoded " + noun(sample.kind) + " changed when its input was overwritten")
		}
	}

	model.Disturb(other)
	if message, err := s.encode(other); err == nil {
		_, _ = c.Decode(message) // only what it does to the earlier value counts
	}
	if otherMeaning(sample.value(), got) != "" {
		return changed("a decoded " + noun(sample.kind) + " changed with the next decode")
	}
	return kept
}
