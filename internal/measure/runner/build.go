package runner

import (
	"context"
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

	// Plain holds the variants for which it runs the library's plain calls. They have no other forms.
	Plain []string

	// Generators holds, by module path, the versions of those that wrote its code. It is nil for this executable's.
	Generators map[string]string

	// Relink, if set, returns the same program with its functions in another order for each layout.
	Relink func(ctx context.Context, layout int) (path string, err error)
}

// Has reports whether the build runs a variant as it is described, and not by plain calls in its place.
func (b Build) Has(variant string) bool {
	return b.Blocked[variant].Note == "" && !slices.Contains(b.Plain, variant)
}

// Unavailable returns a build that skips its rows, for a reason.
func Unavailable(rows []string, note string) Build {
	b := Build{Rows: rows}
	b.blockAll(note)
	return b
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

// BuildOf returns the build that runs a row.
func (p Plan) BuildOf(row string) Build { return p.buildOf(row) }

// Runs reports whether a row's build has it.
func (p Plan) Runs(row string) bool {
	_, blocked := p.blockOf(row)
	return !blocked
}

func (p Plan) blockOf(row string) (Block, bool) {
	build, variant := p.buildOf(row), results.Variant(row)
	if slices.Contains(build.Plain, variant) && results.Unversioned(row) != variant {
		return Block{results.Skipped, "serbench's adapter needs another version of the library, and the plain calls have no such mode"}, true
	}
	block, blocked := build.Blocked[variant]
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
