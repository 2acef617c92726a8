package runner

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// A Build is an executable that calls worker.Serve.
type Build struct {
	Path string
	Args []string

	// Rows are those that it runs, each with its +reuse, +native and +stream
	// forms. The first build of a plan runs every row that no other names.
	Rows []string

	// Blocked holds the rows that it lacks, by results.Variant.
	Blocked map[string]Block
}

// buildOf returns the index of the build that runs a row.
func buildOf(builds []Build, row string) int {
	sameCodec := func(other string) bool { return results.Variant(other) == results.Variant(row) }
	return max(0, slices.IndexFunc(builds, func(b Build) bool { return slices.ContainsFunc(b.Rows, sameCodec) }))
}
