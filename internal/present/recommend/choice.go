package recommend

import (
	"cmp"
	"math"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

const (
	baseline = "json"
	ownCodec = "codec1248" // written for this project, so nobody can import it
)

// A Choice is a row, perhaps with a compressor, and the cost of one write and its reads.
type Choice struct {
	Row        string   `json:"row"`
	Compressor string   `json:"compressor,omitempty"`
	Total      float64  `json:"total_ns"`
	CPU        float64  `json:"cpu_ns"`    // Encode and Decode
	Encode     float64  `json:"encode_ns"` // with compressing
	Decode     float64  `json:"decode_ns"` // of all the reads, with decompressing
	Transfer   float64  `json:"transfer_ns"`
	Size       float64  `json:"size"`
	Allocs     float64  `json:"allocs"` // the serializer's alone
	Losses     []string `json:"losses,omitempty"`
	Cores      float64  `json:"cores,omitempty"`
	GBPerDay   float64  `json:"gb_per_day,omitempty"` // over the link

	cpu, total ranking.Time
}

func (c Choice) isOwn() bool { return results.SerializerOf(c.Row) == ownCodec }

// price gives no total if any part of it was not measured.
func (s *survey) price(c *contender, compressor string) Choice {
	var encodes, decodes []ranking.Time
	var sizes, allocs []float64
	for _, w := range s.workloads {
		encode, decode := s.cell(w, c.Name, results.Encode), s.cell(w, c.Name, results.Decode)
		encodes, decodes = append(encodes, timeOf(encode, compressor)), append(decodes, timeOf(decode, compressor))
		_, writing := encode.Memory.PerOp()
		_, reading := decode.Memory.PerOp()
		allocs = append(allocs, writing+s.Reads*reading)
		if compressor == "" {
			sizes = append(sizes, encode.Size)
		} else {
			sizes = append(sizes, decode.Values[results.CompressedSize(compressor).Name].Amount)
		}
	}
	encode, decode := ranking.Typical(encodes), ranking.Typical(decodes).Times(s.Reads)
	choice := Choice{
		Row: c.Name, Compressor: compressor, Losses: c.losses, Encode: encode.Mean, Decode: decode.Mean,
		Size: typical(sizes), Allocs: math.Round(100*typical(allocs)) / 100, cpu: encode.Plus(decode),
	}
	choice.Transfer = s.transfer(choice.Size)
	choice.total = choice.cpu.Delayed(choice.Transfer)
	choice.CPU, choice.Total = choice.cpu.Mean, choice.total.Mean

	const secondsPerDay = 24 * 60 * 60
	choice.Cores = s.Rate * choice.CPU / 1e9
	choice.GBPerDay = s.Rate * secondsPerDay * s.crossings() * choice.Size / 1e9
	return choice
}

func timeOf(c results.Cell, compressor string) ranking.Time {
	if compressor == "" {
		return ranking.Of(c)
	}
	return ranking.Of(c).Plus(ranking.OfCompressor(c, compressor))
}

// typical is a geometric mean, shifted by one because a count may be 0.
func typical(counts []float64) float64 {
	if len(counts) == 1 {
		return counts[0]
	}
	sum := 0.0
	for _, n := range counts {
		sum += math.Log1p(n)
	}
	return math.Expm1(sum / float64(len(counts)))
}

// score is what the needs minimise.
func (n Needs) score(c Choice) float64 {
	switch n.Optimize {
	case goalSize:
		return c.Size
	case goalCPU:
		return c.CPU
	case goalAllocs:
		return c.Allocs
	}
	return c.Total
}

// compare settles equal scores by time and size, and only then by name.
func (n Needs) compare(a, b Choice) int {
	own := map[bool]int{true: 1}
	return cmp.Or(cmp.Compare(n.score(a), n.score(b)), cmp.Compare(a.Total, b.Total), cmp.Compare(a.Size, b.Size),
		own[a.isOwn()]-own[b.isOwn()], cmp.Compare(a.Row, b.Row), cmp.Compare(a.Compressor, b.Compressor))
}

// beats reports whether a is better than b beyond the noise. Counts have none.
func (n Needs) beats(a, b Choice) bool {
	switch n.Optimize {
	case goalTime:
		return a.total.Faster(b.total)
	case goalCPU:
		return a.cpu.Faster(b.cpu)
	}
	return n.score(a) < n.score(b)
}
