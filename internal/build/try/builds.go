package try

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
)

// builds returns the request's plan with its builds. The first has the user's versions. Rows
// that those displace get one with ours, and each version that rows ask for gets its own.
func (b Builder) builds(ctx context.Context, s *subject, r Request) (plan runner.Plan, err error) {
	plan = r.Plan
	declared := s.request.Declared // before any build adds what it found
	usual, editions := b.editionsOf(plan.Rows)
	makeWorker := func(w *workspace.Workspace, choice workspace.Choice, rows []results.Row) (build runner.Build, err error) {
		other := *s
		other.request.Declared = maps.Clone(declared)
		// Placing may run a generator, which is to be of the chosen version.
		if err := w.Choose(choice, nil); err != nil {
			return build, err
		}
		if other.site, err = place(ctx, w, s.source); err != nil {
			return build, err
		}
		if err := cmp.Or(other.choose(ctx, choice, nil), other.request.Send(w.RunDir())); err != nil {
			return build, err
		}
		build, _, err = b.build(ctx, &other, r.forRows(rows))
		return build, err
	}

	s.request.Declared = maps.Clone(declared)
	first, warnings, err := b.build(ctx, s, r.forRows(usual))
	if err != nil {
		return plan, err
	}
	plan.Builds, plan.Warnings = []runner.Build{first}, warnings
	if rows := b.displaced(s.Workspace, first, usual); len(rows) > 0 {
		if build, ok := b.buildOurs(ctx, s.Workspace, rows, makeWorker); ok {
			plan.Builds = append(plan.Builds, build)
		}
	}
	return b.withEditions(ctx, s.Workspace, plan, editions, makeWorker, r.Progress)
}

func (r Request) forRows(rows []results.Row) Request {
	r.Plan.Rows = rows
	return r
}

// buildOurs returns a build with our versions for those of the rows that it can run. The first build has a verdict on the others.
func (b Builder) buildOurs(ctx context.Context, base *workspace.Workspace, rows []results.Row, makeWorker maker) (build runner.Build, ok bool) {
	w, branchErr := base.Branch(ctx, "ours")
	choice, err := b.chooseOurs(base.Project.Pins)
	if cmp.Or(branchErr, err) != nil {
		return build, false
	}
	if build, err = makeWorker(w, choice, rows); err != nil {
		return build, false
	}
	build.Rows = slices.DeleteFunc(catalog.Names(rows), func(row string) bool { return mayBeOfVersion(build.Blocked[results.Variant(row)]) })
	return build, len(build.Rows) > 0
}

// withEditions adds a build for each edition to a plan, and has its rows say what they will run.
func (b Builder) withEditions(ctx context.Context, base *workspace.Workspace, plan runner.Plan, editions []edition, makeWorker maker,
	progress func(phase, detail string, done float64),
) (runner.Plan, error) {
	for _, e := range editions {
		progress("getting", e.String(), 0.1)
		build, err := b.buildEdition(ctx, base, e, makeWorker)
		if err != nil {
			return plan, err
		}
		plan.Builds = append(plan.Builds, build)
	}
	ours, err := b.Cache.Ours()
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return plan, err
	}
	plan.Rows = slices.Clone(plan.Rows)
	var plain []string
	for i, row := range plan.Rows {
		build, module := plan.BuildOf(row.Name), b.moduleOf(row.Serializer)
		measured, usual := build.Generators[module], ours[module].Version
		if semver.IsValid(measured) && semver.Compare(measured, usual) < 0 {
			plan.Rows[i].Newer = usual
		}
		if slices.Contains(build.Plain, results.Unversioned(row.Name)) {
			b.describePlain(&plan.Rows[i])
			plain = append(plain, row.Name)
		}
	}
	plan.Settings.Baseline = cmp.Or(plan.Settings.Baseline, firstVersion(plan))
	plan.Warnings = slices.Concat(plan.Warnings, b.unlikeSiblings(plan, plain))
	return plan, nil
}

// firstVersion returns the first row that asks for a version and got it, unless the default baseline is measured.
func firstVersion(plan runner.Plan) string {
	names := catalog.Names(plan.Rows)
	i := slices.IndexFunc(names, func(row string) bool { return row != results.Unversioned(row) && plan.Runs(row) })
	if i < 0 || slices.Contains(names, results.DefaultBaseline) {
		return ""
	}
	return names[i]
}

// plainRow returns the row of a library's plain calls: its "+defaults" or, if it has none, its base row.
func (b Builder) plainRow(serializer string) results.Row {
	rows := catalog.Rows(b.Serializers)
	position := func(name string) int {
		return slices.IndexFunc(rows, func(r results.Row) bool { return r.Name == name })
	}
	return rows[max(position(serializer), position(results.RowName(serializer, results.ModeDefaults)))]
}

// plainCalls returns the source of the functions marshal and unmarshal, or "" if the library has none that need no generator.
func (b Builder) plainCalls(serializer string) string {
	return b.Recipes.Setup(b.plainRow(serializer).Name, nil)
}

// describePlain takes our options out of the description of a row that runs without them.
func (b Builder) describePlain(row *results.Row) {
	row.Settings, row.Setup = nil, b.plainCalls(row.Serializer)
	if plain := b.plainRow(row.Serializer); plain.Name != row.Serializer {
		row.Settings, row.Features = plain.Settings, plain.Features
	}
}

// unlikeSiblings warns where two versions of a row also differ in our options.
func (b Builder) unlikeSiblings(plan runner.Plan, plain []string) (warnings []string) {
	for _, name := range plain {
		serializer := results.SerializerOf(name)
		others := slices.DeleteFunc(catalog.Names(plan.Rows), func(other string) bool {
			return results.Unversioned(other) != serializer || slices.Contains(plain, other) || !plan.Runs(other)
		})
		if alike := b.plainRow(serializer).Name; len(others) > 0 && alike != serializer {
			warnings = append(warnings, fmt.Sprintf("%s uses the plain calls and %s serbench's options, so they differ in more than the version; for that alone, measure %s at each",
				name, strings.Join(others, ", "), alike))
		}
	}
	return warnings
}
