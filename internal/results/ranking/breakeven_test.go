package ranking

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestBreakEvenIsBytesSavedOverExtraTime(t *testing.T) {
	wide, narrow := Cost{Nanos: 1e6, Bytes: 1_000_000}, Cost{Nanos: 2.036e6, Bytes: 1_000_000 - 6533}
	if got := BreakEven(wide, narrow) / (1 << 20); math.Abs(got-6.0) > 0.05 {
		t.Errorf("%v MiB/s, want 6.0", got)
	}
}

func TestEachReignHasTheLeastCost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		costs := make([]Cost, 1+random.IntN(8))
		for i := range costs {
			costs[i] = Cost{Nanos: float64(1 + random.IntN(20)), Bytes: float64(random.IntN(20))}
		}
		rate, found := math.Pow(10, 7+4*random.Float64()), 0
		for _, reign := range Reigns(costs) {
			if rate < reign.From || rate >= reign.To {
				continue
			}
			found++
			for _, c := range costs {
				if c.At(rate) < reign.At(rate) {
					t.Fatalf("at %v, %v beats %v", rate, c, reign)
				}
			}
		}
		if found != 1 {
			t.Fatalf("%d reigns of %v cover %v", found, costs, rate)
		}
	}
}
