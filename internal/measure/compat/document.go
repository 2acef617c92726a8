package compat

import (
	"bytes"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A document takes up to 40 times the memory of its message.
const (
	largeMessage   = 256 << 10
	largestMessage = 16 << 20
)

// A documentPair is what a reader with no Go type makes of two messages with different bytes.
type documentPair struct {
	differences findings
	spellings   spellings // if there is no difference
	unread      string    // why the two could not be compared
}

// writtenPair compares a row's message for one value with the baseline's.
func (r *Reference) writtenPair(position int, m worker.Message) documentPair {
	key := keyOf(position, m)
	if pair, known := r.documents.Load(key); known {
		return pair.(documentPair)
	}
	pair := r.compareDocuments(writing, r.Written[position].Bytes, m.Bytes, m.Public, func(a, b results.Phrase) results.Phrase {
		return results.Phrasef("%s writes %s, the row writes %s", r.Row, a, b)
	})
	r.documents.Store(key, pair)
	return pair
}

func (r *Reference) compareDocuments(c check, first, second []byte, public bool, say func(a, b results.Phrase) results.Phrase) documentPair {
	size := max(len(first), len(second))
	switch {
	case bytes.Equal(first, second):
		return documentPair{}
	case r.Format.Read == nil:
		return documentPair{unread: "serbench has no reader of its own for " + r.FormatName}
	case size > largestMessage:
		return documentPair{unread: "a message of more than 16 MiB is not read without its Go type"}
	case size > largeMessage:
		r.large.Lock()
		defer r.large.Unlock()
	}
	a, err := r.Format.Read(first)
	if err != nil {
		return documentPair{unread: "a reader with no Go type refuses " + r.Row + "'s own"}
	}
	b, err := r.Format.Read(second)
	if err != nil {
		why := results.Private(worker.Brief(err.Error()), "an error")
		if public {
			why = why.Public()
		}
		words := results.Phrasef("a reader of %s with no Go type refuses the row's bytes: %s", r.FormatName, why)
		return documentPair{differences: findings{{check: c, refusal: true, words: words}}}
	}
	if found := r.differences(c, a, b, public, say); found != nil {
		return documentPair{differences: found}
	}
	return documentPair{spellings: r.spellingsOf(a, b, public)}
}

// rearranged reports whether two messages have the same bytes in another order.
func rearranged(a, b []byte) bool {
	var counts [256]int
	for _, x := range a {
		counts[x]++
	}
	for _, x := range b {
		counts[x]--
	}
	return counts == [256]int{}
}
