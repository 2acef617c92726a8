package ranking

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func sized(c results.Cell, size float64) results.Cell {
	c.Size = size
	return c
}

func TestBreakEvenIsBytesSavedOverExtraTime(t *testing.T) {
	s := standings(file(sized(encode("wide", 1e6), 1e6), sized(encode("narrow", 2.036e6), 1e6-6533)), Once(results.Encode))
	wide, narrow := s.Of("wide"), s.Of("narrow")
	if got := BreakEven(wide, narrow) / Mebibyte; math.Abs(got-6.0) > 0.05 {
		t.Errorf("%v MiB/s, want 6.0", got)
	}
	if got, want := s.Crossover(wide, narrow, 1, 1e12), BreakEven(wide, narrow); !near(got, want) {
		t.Errorf("the search found %v, and the formula %v", got, want)
	}
}

func TestEachReignHasTheLeastCost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var cells []results.Cell
		for i := range 1 + random.IntN(8) {
			cells = append(cells, sized(encode(strconv.Itoa(i), float64(1+random.IntN(20))), float64(random.IntN(20))))
		}
		s, rate := standings(file(cells...), Once(results.Encode)), math.Pow(10, 7+4*random.Float64())
		var winner Entry
		for _, reign := range s.Reigns() {
			if rate < reign.Below {
				winner = reign.Entry
			}
		}
		for _, e := range s.Entries {
			if e.Mean+1e9*e.Size/rate < winner.Mean+1e9*winner.Size/rate {
				t.Fatalf("at %v, %v beats %v", rate, e, winner)
			}
		}
	}
}
