//go:build slow

package skyencoder

import (
	"testing"

	"github.com/serbench/serbench/internal/results"
)

// The generator reads package time from source again for each type, which takes a while.
func TestSlowTimesAreDropped(t *testing.T) {
	check(t, Backends[0], map[string]results.Status{
		"data":  results.Wrong,
		"times": results.Unsupported, "zero-time": results.Unsupported, "optional-times": results.Unsupported,
	})
}
