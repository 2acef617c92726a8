package workload

import "math/rand/v2"

// Score is an element of the workload "scores", whose type is []Score.
type Score struct {
	GameID   int
	PlayerID int
	Scores   []int
}

func newScores(r *rand.Rand, scale float64) ([]Score, error) {
	zipf := rand.NewZipf(r, 1.2, 1, 1_000_000)
	scores := make([]Score, scaled(10_000, scale))
	for i := range scores {
		draws := make([]int, 100)
		for j := range draws {
			draws[j] = int(zipf.Uint64())
		}
		scores[i] = Score{GameID: r.IntN(1000), PlayerID: r.IntN(10_000), Scores: draws}
	}
	return scores, nil
}
