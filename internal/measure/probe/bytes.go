package probe

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"

	"github.com/serbench/serbench/internal/measure/probe/onekind"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

const (
	encodes = 100
	mapKeys = 32
)

// A sample is a value for the probes that hold for every kind.
type sample struct {
	name  string
	value func() any
}

var (
	structSample = sample{"struct", plainOrder}
	mapSample    = sample{"map", shuffledMap}
	bytesSample  = sample{"byte slice", func() any { return &onekind.WithBytes{Value: []byte("some bytes"), End: end} }}
)

// shuffledMap returns equal maps, filled in another order each time.
func shuffledMap() any {
	m := map[string]int32{}
	for _, i := range rand.Perm(mapKeys) {
		m[fmt.Sprintf("key%02d", i)] = int32(i + 1)
	}
	return &onekind.WithMap{Value: m, End: end}
}

// eachSample passes over a kind that the row lacks, and says so.
func eachSample(samples []sample, try func(sample) Finding) Finding {
	var lacking []string
	var f Finding
	for _, s := range samples {
		switch f = try(s); f.Outcome {
		case results.OutcomeKept:
		case results.OutcomeUnsupported:
			lacking = append(lacking, s.name)
		default:
			return f
		}
	}
	switch len(lacking) {
	case 0:
		return kept
	case len(samples):
		return f
	}
	return Finding{results.OutcomeKept, "tried without a " + strings.Join(lacking, " or a ") + ", which it cannot carry"}
}

// stableBytes starts the detail of a kept finding with a digest, for [Judge] to compare.
func (s Subject) stableBytes() Finding {
	digest := sha256.New()
	f := eachSample([]sample{structSample, mapSample}, func(sample sample) Finding {
		c, err := s(reflect.TypeOf(sample.value()).Elem())
		if err != nil {
			return failed(err)
		}
		if c.ReadOnly {
			return Finding{results.OutcomeUnsupported, "the library cannot encode"}
		}
		var first []byte
		for i := range encodes {
			message, err := c.Encode(sample.value())
			if err != nil {
				return failed(fmt.Errorf("encode: %w", err))
			}
			if i == 0 {
				first = message
			} else if !bytes.Equal(first, message) {
				return changed("equal " + sample.name + "s gave different bytes in one process")
			}
		}
		digest.Write(first)
		return kept
	})
	if f.Outcome == results.OutcomeKept {
		f.Detail = fmt.Sprintf("%x %s", digest.Sum(nil), f.Detail)
	}
	return f
}

// stableBytesAfterOtherWork finds bytes that follow what a process did before, as gob's type numbers do.
func (s Subject) stableBytesAfterOtherWork() Finding {
	_, _ = s.encode(&onekind.WithString{Value: "other work", End: end}) // the row need not be able to
	return s.stableBytes()
}

func judgeStability(findings []Finding) Finding {
	for _, f := range findings {
		if f.Outcome != results.OutcomeKept {
			return f
		}
		if f != findings[0] {
			return changed("equal values gave different bytes in another process")
		}
	}
	_, detail, _ := strings.Cut(findings[0].Detail, " ")
	return Finding{results.OutcomeKept, detail}
}

func (s Subject) ownsMemory() Finding {
	return eachSample([]sample{structSample, bytesSample, mapSample}, s.owns)
}

func (s Subject) owns(sample sample) Finding {
	want, other := sample.value(), sample.value()
	t := reflect.TypeOf(want).Elem()
	model, err := schema.Of(t)
	if err != nil {
		return failed(err)
	}
	message, err := s.encode(sample.value())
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
	if difference := anyChange(want, got); difference != "" {
		return changed("a " + sample.name + " did not come back as it was: " + difference)
	}

	// A value that lies wholly in its input has its pointers overwritten too,
	// so it is read only while one byte is changed, and only by one bit.
	for i := range message {
		message[i] ^= 1
		same := reflect.DeepEqual(want, got)
		if message[i] ^= 1; !same {
			return changed("a decoded " + sample.name + " changed when its input was overwritten")
		}
	}

	model.Disturb(other)
	if message, err := s.encode(other); err == nil {
		_, _ = c.Decode(message) // only what it does to the earlier value counts
	}
	if !reflect.DeepEqual(want, got) {
		return changed("a decoded " + sample.name + " changed with the next decode")
	}
	return kept
}
