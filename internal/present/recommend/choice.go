package recommend

import (
	"math"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/requirement"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// A Choice is a row, perhaps with a compressor, and the cost of one write and its reads.
type Choice struct {
	Row        string              `json:"row"`
	Compressor string              `json:"compressor,omitempty"`
	Score      float64             `json:"score"` // for the goal
	Total      float64             `json:"total_ns"`
	CPU        float64             `json:"cpu_ns"`    // Encode and Decode
	Encode     float64             `json:"encode_ns"` // with compressing
	Decode     float64             `json:"decode_ns"` // of all the reads, with decompressing
	Transfer   float64             `json:"transfer_ns"`
	Size       float64             `json:"size"`
	Allocs     float64             `json:"allocs"` // the serializer's alone
	Losses     []string            `json:"losses,omitempty"`
	Remarks    requirement.Remarks `json:"remarks,omitempty"` // the losses too
	Compat     results.Compat      `json:"compat,omitempty"`
	CompatNote string              `json:"compat_note,omitempty"`
	Cores      float64             `json:"cores,omitempty"`
	GBPerDay   float64             `json:"gb_per_day,omitempty"` // over the link

	// Values has the figures under load, the retained bytes and the footprint, by metric, if they were measured.
	Values map[string]float64 `json:"values,omitempty"`

	entry  ranking.Entry
	compat results.Compatibility
}

// choice splits an entry's time into parts. Geometric means do not add up, so
// over several workloads the parts are the shares that make up the whole.
func (s *survey) choice(e ranking.Entry) Choice {
	const secondsPerDay = 24 * 60 * 60
	cpu := func(op results.Op) float64 {
		return s.question.Doing(ranking.Once(op)).Price(e.Row, e.Compressor).CPU.Mean
	}
	encode, decode := cpu(results.Encode), s.Reads*cpu(results.Decode)
	c := Choice{
		Row: e.Row, Compressor: e.Compressor, Score: e.Mean, Total: e.Total.Mean, CPU: e.CPU.Mean, Size: e.Size, entry: e,
		Encode: e.CPU.Mean * encode / (encode + decode), Decode: e.CPU.Mean * decode / (encode + decode), Transfer: e.Total.Mean - e.CPU.Mean,
		Allocs:  math.Round(100*s.question.Typical(e.Row, results.MetricNamed(results.Allocs)).Mean) / 100,
		Remarks: requirement.RemarksOn(e.Row, s.question.Tables),
		Cores:   s.Rate * e.CPU.Mean / 1e9, GBPerDay: s.Rate * secondsPerDay * s.work().Crossings() * e.Size / 1e9,
	}
	c.Values = s.valuesOf(e.Row)
	c.Losses = c.Remarks.Texts(results.Loss)
	c.compat = requirement.CompatOn(e.Row, s.question.Tables)
	if e.Compressor == "" {
		c.Compat, c.CompatNote = c.compat.Verdict, c.compat.Note()
	}
	return c
}

func some(names []string) string { return document.Some(names, 5) }

func (c Choice) name() string {
	if c.Compressor == "" {
		return c.Row
	}
	return c.Row + " with " + c.Compressor
}

// mention is a name with what a reader must know before acting on it.
func (c Choice) mention() string {
	switch {
	case results.IsOurs(c.Row):
		return c.name() + " (our code)"
	case c.Compat == results.Differs:
		return c.name() + " (differs from " + c.compat.Baseline + ")"
	case c.Compat.DropIn() && requirement.Remarks(c.compat.Remarks).Texts(results.Rewrite) != nil:
		return c.name() + " (differs on a rewrite)"
	case c.entry.Lossy:
		return c.name() + " (lossy)"
	case c.Remarks.Texts(results.RealType) != nil:
		return c.name() + " (differs on your own type)"
	case c.Remarks.Texts(results.Setting) != nil:
		return c.name() + " (needs a setting)"
	}
	return c.name()
}
