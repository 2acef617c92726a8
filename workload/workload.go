// Package workload holds the built-in types and their seeded values.
package workload

import (
	"fmt"
	"math/rand/v2"
	"reflect"
)

// A Workload is a Go type T and a fixed set of its values.
type Workload struct {
	Name        string
	Group       string
	Description string
	Type        reflect.Type

	// Peek is the field that the peek op reads, such as "Head.Time".
	Peek string

	// Concrete declares the types that the interfaces in T hold, for the
	// libraries that must have them registered.
	Concrete []reflect.Type

	// Values returns a *T for each value. One seed always gives equal values.
	Values func(seed uint64) ([]any, error)

	// Scaled, if set, is Values at a chosen size, where 1 is the full size.
	Scaled func(seed uint64, scale float64) ([]any, error)
}

// A MissingError is what Values returns when this machine lacks its source.
// The workload is then skipped, and not the run.
type MissingError struct {
	What   string
	Remedy string
}

func (e *MissingError) Error() string { return e.What + " is missing; " + e.Remedy }

// Of completes w for the type T, with the values that generate returns.
func Of[T any](w Workload, generate func(*rand.Rand) []T) Workload {
	w.Type = reflect.TypeFor[T]()
	w.Values = func(seed uint64) ([]any, error) {
		values := generate(seeded(seed))
		pointers := make([]any, len(values))
		for i := range values {
			pointers[i] = &values[i]
		}
		return pointers, nil
	}
	return w
}

// All returns the built-in workloads.
func All() []Workload { return append(records(), large()...) }

func records() []Workload {
	record := func(name, peek, description string) Workload {
		return Workload{Name: name, Group: "records", Peek: peek, Description: description}
	}
	all := []Workload{
		Of(record("colorgroup", "Name", "one tiny value: an id, a name and four short strings"), colorGroups),
		Of(record("data", "Int32", "a UUID string, a bool, an int32, a float64 and a time"), many(newData)),
		Of(record("basicmeminfo", "Cached", "8 large integers"), many(newCounters[BasicMemInfo])),
		Of(record("meminfo", "Shmem", "40 large integers"), many(newCounters[MemInfo])),
	}
	for _, size := range []int{16, 256, 1024, 4096} {
		w := record(fmt.Sprintf("message-%d", size), "DestID", fmt.Sprintf("a small header and %d bytes of payload", size))
		all = append(all, Of(w, many(func(r *rand.Rand) Message { return newMessage(r, size) })))
	}
	return append(all,
		Of(record("redditaccount", "Data.LinkKarma", "an API object: strings, flags and counters, nested once"), many(newRedditAccount)),
		Of(record("signedblock", "Block.Head.BkSeq", "one blockchain block: nested lists of hashes and signatures"), signedBlocks),
		Of(record("telemetry", "", "a batch of trace spans: nested lists, byte ids, and attributes that hold one of four kinds"), traceBatches),
	)
}
