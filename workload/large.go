package workload

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
)

// maxScale keeps every count far from overflow.
const maxScale = 1000

func large() []Workload {
	named := func(name, description string) Workload {
		return Workload{Name: name, Group: "large", Description: description}
	}
	trees := named("ast", "the syntax trees of net/http: pointers, recursion and interfaces")
	trees.Concrete = nodeTypes()
	ledgers := named("hyperledger", "four small ledgers: pointers, maps and byte slices; one size at any scale")
	return []Workload{
		scalable(trees, 1, newTrees),
		scalable(named("scores", "lists of mostly small integers"), 0.2, newScores),
		scalable(named("stocks", "daily prices: times and floats"), 0.01, newStocks),
		Of(ledgers, newLedgers),
		scalable(named("licenses", "licence texts, and many small records that refer to them"), 0.01, licensesCutTo(math.MaxInt)),
		scalable(named("licenses-small", "licenses with each text cut to 256 bytes"), 0.01, licensesCutTo(256)),
		scalable(named("dynamic", "untyped event documents, as encoding/json decodes them"), 1, newEvents),
	}
}

// scalable completes w for one value of the type T, which generate makes at any scale.
func scalable[T any](w Workload, defaultScale float64, generate func(*rand.Rand, float64) (T, error)) Workload {
	w.Type = reflect.TypeFor[T]()
	w.Description += fmt.Sprintf("; default scale %g", defaultScale)
	w.Scaled = func(seed uint64, scale float64) ([]any, error) {
		if !(scale > 0 && scale <= maxScale) {
			return nil, fmt.Errorf("the scale must be above 0 and at most %d, not %g", maxScale, scale)
		}
		value, err := generate(seeded(seed), scale)
		if err != nil {
			return nil, err
		}
		return []any{&value}, nil
	}
	w.Values = func(seed uint64) ([]any, error) { return w.Scaled(seed, defaultScale) }
	return w
}

// scaled returns a count at a scale, which is never less than one.
func scaled(full int, scale float64) int {
	return max(1, int(math.Round(float64(full)*scale)))
}
