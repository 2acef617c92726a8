package workload

import "math/rand/v2"

// recordCount is enough values that a branch predictor cannot learn them.
const recordCount = 1000

func many[T any](newRecord func(*rand.Rand) T) func(*rand.Rand) []T {
	return func(r *rand.Rand) []T {
		records := make([]T, recordCount)
		for i := range records {
			records[i] = newRecord(r)
		}
		return records
	}
}

func alnum(r *rand.Rand, length int) []byte {
	const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[r.IntN(len(alphabet))]
	}
	return text
}

func fillBytes(r *rand.Rand, arrays ...[]byte) {
	for _, array := range arrays {
		for i := range array {
			array[i] = byte(r.Uint32())
		}
	}
}

func coin(r *rand.Rand) bool { return r.IntN(2) == 1 }

func pick[T any](r *rand.Rand, choices []T) T { return choices[r.IntN(len(choices))] }

func randomBytes(r *rand.Rand, length int) []byte {
	data := make([]byte, length)
	fillBytes(r, data)
	return data
}

// uniform draws from [low, high). The conversion forbids a fused multiply-add,
// which would make the values differ between processors.
func uniform(r *rand.Rand, low, high float64) float64 {
	return low + float64((high-low)*r.Float64())
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
