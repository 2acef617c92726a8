package worker

import (
	"github.com/serbench/serbench/internal/results"
)

// A pooled target holds a message that its decode took from a pool. Giving
// that back is part of the decode's work, and is what makes the next one cheap.
type pooled interface{ ReturnToSerbenchPool() }

// timedDecode returns the row's Decode, followed by the return to a pool if it has one.
func (b *binding) timedDecode() func([]byte, any) error {
	decode := b.Decode
	if _, ok := b.newTarget().(pooled); !ok {
		return decode
	}
	return func(data []byte, target any) error {
		err := decode(data, target)
		target.(pooled).ReturnToSerbenchPool()
		return err
	}
}

// decodeFromPool checks messages that have been used before, as all are in a timed loop.
// Each must give the very value that a new one gave.
func (v *verifier) decodeFromPool() error {
	if _, ok := v.newTarget().(pooled); !ok {
		return nil
	}
	const doing = "after a message went back to the pool"
	known := len(v.change.Losses)
	for i := range 2 * len(v.messages) {
		i %= len(v.messages)
		target, err := v.decodeAndCompare(v.binding, i, copyOf(v.messages[i]))
		if err != nil {
			return during(doing, err)
		}
		if len(v.change.Losses) > known {
			return &faultError{status: results.Wrong, words: results.Phrasef("%s: %s", doing, lossWords(v.change.Losses[known]))}
		}
		target.(pooled).ReturnToSerbenchPool()
	}
	return nil
}
