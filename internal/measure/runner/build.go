package runner

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// A Build is an executable that calls worker.Serve.
type Build struct {
	Path string // empty for this executable
	Args []string

	// Rows are those that it runs, each with its +reuse, +native and +stream
	// forms. The first build of a plan runs every row that no other names.
	// "cbor" and "cbor@v2.5.0" are two rows here, and one to a worker.
	Rows []string

	// Blocked holds the rows that it lacks, by results.Variant.
	Blocked map[string]Block
}

// A Block is why a row cannot be run.
type Block struct {
	Status results.Status
	Note   string // it must quote none of a user's values
}

// buildIndex returns the position of the build that runs a row, or 0 for the default.
func (p Plan) buildIndex(row string) int {
	sameCodec := func(other string) bool {
		return results.Variant(other) == results.Variant(row) && results.ParseRow(other).Version == results.ParseRow(row).Version
	}
	return max(0, slices.IndexFunc(p.Builds, func(b Build) bool { return slices.ContainsFunc(b.Rows, sameCodec) }))
}

// buildOf returns the build that runs a row. That of no row, "", is the default.
func (p Plan) buildOf(row string) Build {
	if len(p.Builds) == 0 {
		return Build{}
	}
	return p.Builds[p.buildIndex(row)]
}

func (p Plan) blockOf(row string) (Block, bool) {
	block, blocked := p.buildOf(row).Blocked[results.Variant(row)]
	return block, blocked
}

// otherBuilds returns one row of each build that has work to do, but for the default.
func (p Plan) otherBuilds() (rows []string) {
	seen := map[int]bool{0: true}
	for _, row := range p.Rows {
		if _, blocked := p.blockOf(row.Name); !blocked && !seen[p.buildIndex(row.Name)] {
			seen[p.buildIndex(row.Name)] = true
			rows = append(rows, row.Name)
		}
	}
	return rows
}
