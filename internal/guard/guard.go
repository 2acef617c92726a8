// Package guard says whether a change is safe for the messages of a type: those that are
// stored, and those that old and new programs send each other during a deploy.
//
// For each row it builds a worker from a git ref and one from the working tree. They
// exchange messages, which package change judges. Then they take turns on the clock.
package guard

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/serbench/serbench/internal/build/try"
	"github.com/serbench/serbench/internal/guard/change"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/revision"
)

// A Request is a target with the flags of these names.
type Request struct {
	Source    source.Request
	Against   string
	Rows      []results.Row // with none, the one that the target suggests
	AllowDrop []string
	Settings  results.Settings

	Threshold      float64
	ThresholdGiven bool // it then also holds where the fields have changed

	// Progress is told each step, with how much is done from 0 to 1.
	Progress func(phase, detail string, done float64)
}

// A guard is a request with the files of its ref.
type guard struct {
	Request
	builder try.Builder
	copy    *revision.Copy
	report  *Report
}

// Run checks the change. An error means that it could not.
func Run(ctx context.Context, b try.Builder, r Request) (*Report, error) {
	cache, err := b.Cache.Folder()
	if err != nil {
		return nil, fmt.Errorf("guard builds in your cache folder, but %w; set one", err)
	}
	if r.Source.Dir == "" {
		if r.Source.Dir, err = os.Getwd(); err != nil {
			return nil, fmt.Errorf("cannot find the current folder: %w", err)
		}
	}
	r.Progress("copying", "the files of "+r.Against, 0)
	files, err := revision.Export(ctx, r.Source.Dir, r.Against, cache, func() { r.Progress("waiting", "for another guard in this repository", 0) })
	if err != nil {
		return nil, err
	}
	defer files.Close()

	g := guard{r, b, files, &Report{Target: r.Source.Target, Against: r.Against, Commit: files.Commit, Threshold: r.Threshold}}
	rows, err := g.rows()
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		if err := g.check(ctx, row); err != nil {
			return nil, err
		}
	}
	return g.report, nil
}

// rows returns those of the request and that of the user's own functions, or else one with no name.
func (g guard) rows() ([]results.Row, error) {
	if err := g.checkSource(); err != nil {
		return nil, err
	}
	rows := slices.DeleteFunc(slices.Clone(g.Rows), func(r results.Row) bool { return results.IsFloor(r.Name) })
	hasYours := slices.ContainsFunc(rows, func(r results.Row) bool { return r.Name == results.Yours })
	if g.Source.Codec != "" && !hasYours {
		rows = append(rows, results.Row{Name: results.Yours, Serializer: results.Yours})
	}
	if len(rows) == 0 {
		rows = []results.Row{{}}
	}
	return rows, nil
}

// check adds one row to the report.
func (g guard) check(ctx context.Context, row results.Row) error {
	before, after, err := g.buildBoth(ctx, row)
	if err != nil {
		return err
	}
	defer before.Close()
	defer after.Close()
	row = after.row

	g.Progress("exchanging", "the messages of "+row.Name, 0.6)
	c, err := g.exchange(ctx, before, after)
	if err != nil {
		return err
	}
	outcome := change.Judge(c.old, c.new, g.AllowDrop)
	result := Row{Name: row.Name, FieldsChanged: outcome.FieldsChanged, Stored: c.stored, Values: len(c.old.Messages) - c.stored + len(c.new.Messages)}
	result.OldVersion, result.NewVersion = before.version(ctx), after.version(ctx)
	if result.Upgrades, err = upgrades(before, after); err != nil {
		return err
	}
	findings := slices.Concat(outcome.Findings, c.findings, g.standIns(before, after))

	d := g.newDuel(before, after, outcome)
	if err := d.run(ctx); err != nil {
		return err
	}
	result.Costs = d.costs
	g.report.add(result, append(findings, d.findings...), slices.Concat(before.warnings, after.warnings))
	return nil
}
