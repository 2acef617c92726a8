package guard

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/try"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/gotype"
	"github.com/serbench/serbench/internal/source/project"
)

// A build is one side's worker for one row.
type build struct {
	try.Trial
	name     string // "old" or "new"
	row      results.Row
	packages project.Packages
	warnings []string
	emitted  *try.Emitted
	standIn  string // how the type that the row works on is unlike the declared one

	source *source.Source
	expect source.Expectation // by which the values were read from --data
}

// checkSource refuses what has no past.
func (g guard) checkSource() error {
	if !g.Source.IsProto() {
		if g.Source.IsSample() {
			return errors.New("guard needs a Go type or a .proto file; give a JSON sample with --data")
		}
		return nil
	}
	if _, inside := g.copy.Path(project.Absolute(g.Source.Dir, g.Source.Target)); !inside {
		return fmt.Errorf("%s is outside this git repository; run guard inside the one that has it", g.Source.Target)
	}
	return nil
}

// buildBoth returns the two sides, which the caller closes.
func (g guard) buildBoth(ctx context.Context, row results.Row) (before, after *build, err error) {
	if after, err = g.buildNew(ctx, row); err != nil {
		return nil, nil, err
	}
	if before, err = g.buildOld(ctx, after.row); err != nil {
		after.Close()
		return nil, nil, err
	}
	rows := catalog.Rows(g.builder.Serializers)
	i := slices.Index(catalog.Names(rows), results.RowName(after.row.Serializer, results.ModeDefaults))
	if before.isPlain() == after.isPlain() || i < 0 {
		return before, after, nil
	}
	plain := rows[i]

	// Our options on one side alone would pass for a part of the user's change.
	before.Close()
	after.Close()
	warning := fmt.Sprintf("serbench's options for %s do not build with one of the two versions, so both sides ran %s", after.row.Name, plain.Name)
	if before, after, err = g.buildBoth(ctx, plain); err == nil {
		after.warnings = append(after.warnings, warning)
	}
	return before, after, err
}

// isPlain reports whether the library's plain calls stand in for the row.
func (b *build) isPlain() bool { return slices.Contains(b.Plan.BuildOf(b.row.Name).Plain, b.row.Name) }

// buildNew does without --data if the new type cannot load it. The exchange then tells which messages those are.
func (g guard) buildNew(ctx context.Context, row results.Row) (*build, error) {
	b, err := g.build(ctx, "new", g.Source, row, g.checkNew)
	if err != nil && g.Source.Data != "" && ctx.Err() == nil {
		bare := g.Source
		bare.Data = ""
		if b, err = g.build(ctx, "new", bare, row, g.checkNew); err == nil {
			b.warnings = append(b.warnings, "the new type does not load --data, so new code wrote made-up values")
		}
	}
	if err != nil {
		return nil, fmt.Errorf("in the working tree: %w", err)
	}
	return b, nil
}

func (g guard) buildOld(ctx context.Context, row results.Row) (*build, error) {
	r := g.Source
	r.Dir, r.Target, r.Func = g.copy.Dir, g.inCopy(r.Target), g.inCopy(r.Func)
	if encode, decode, both := strings.Cut(r.Codec, ","); both {
		r.Codec = g.inCopy(encode) + "," + g.inCopy(decode)
	}
	r.Imports = slices.Clone(r.Imports)
	for i, dir := range r.Imports {
		r.Imports[i], _ = g.copy.Path(project.Absolute(g.Source.Dir, dir))
	}
	if _, err := os.Stat(r.Dir); err != nil {
		return nil, fmt.Errorf("at %s: there is no folder %s, so there is nothing to compare with", g.Against, g.copy.Shorten(r.Dir))
	}
	b, err := g.build(ctx, "old", r, row, g.checkOld)
	if err == nil || ctx.Err() != nil {
		return b, err
	}
	cause := g.copy.Shorten(err.Error())
	if absent := g.copy.Absent; absent != nil {
		cause += fmt.Sprintf(" (git lacks the files of the submodule %s at that commit; `git submodule update --init` and a fetch bring them)", strings.Join(absent, ", "))
	}
	return nil, fmt.Errorf("at %s: %s", g.Against, cause)
}

// inCopy turns a name that starts with an absolute path into its counterpart at the ref.
func (g guard) inCopy(name string) string {
	if !filepath.IsAbs(name) {
		return name
	}
	counterpart, _ := g.copy.Path(name)
	return counterpart
}

// build takes a row with no name for the baseline that the target suggests.
func (g guard) build(ctx context.Context, name string, r source.Request, row results.Row, check placeCheck) (*build, error) {
	r.Lenient = true // each side lacks some of the other's fields
	if row.Name != results.Yours {
		r.Codec = ""
	}
	s, err := source.Open(r)
	if err != nil {
		return nil, err
	}
	b := &build{name: name, source: s}
	b.watch(s.Data)
	plan := runner.Plan{Rows: []results.Row{row}, Settings: g.Settings}
	if row.Name == "" {
		plan.Rows[0] = results.Row{Name: results.DefaultBaseline, Serializer: results.DefaultBaseline}
	}
	plan.Serializers, plan.Settings.Baseline = catalog.Serializers(g.builder.Serializers, plan.Rows), row.Name
	b.Trial, err = g.builder.Prepare(ctx, try.Request{
		Source: s, Plan: plan, DefaultRows: row.Name == "", OwnMethods: true, Indirect: true,
		Emitted: func(e try.Emitted) { b.emitted = &e },
		Placed: func(p *project.Project, t *gotype.Type) error {
			b.packages = t.Packages
			return check(b, p, t)
		},
		Progress: func(phase, detail string, done float64) {
			g.Progress(phase, fmt.Sprintf("%s (%s)", detail, name), map[string]float64{"old": 0.3}[name]+0.3*done)
		},
	})
	if err != nil {
		return nil, err
	}
	wanted := cmp.Or(row.Name, b.Plan.Settings.Baseline, results.DefaultBaseline)
	b.row = b.Plan.Rows[slices.Index(catalog.Names(b.Plan.Rows), wanted)]
	for _, warning := range slices.Concat(b.Plan.Warnings, b.Notes) {
		if !isOfTry(warning) {
			b.warnings = append(b.warnings, g.copy.Shorten(warning))
		}
	}
	return b, nil
}

// isOfTry is true for what try says of its own ways, which are not guard's, and for what the user's code printed.
func isOfTry(warning string) bool {
	return slices.ContainsFunc([]string{"left out for every row", "could not fill", "measuring a seeded sample", "your code printed"},
		func(start string) bool { return strings.HasPrefix(warning, start) })
}
