package try

import (
	"cmp"
	"context"
	"debug/buildinfo"
	"encoding/json"
	"fmt"
	"runtime"
	"slices"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/gen/roots"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/project"
	"github.com/serbench/serbench/workload"
)

// builtInModule may import our internal packages, as code for the probes does.
const builtInModule = workspace.OurModule + "/serbenchrun"

// PrepareBuiltIn makes a trial of a plan on built-in workloads. Each version that its rows
// ask for gets a build, whatever folder this runs in, and this executable runs the other rows.
func (b Builder) PrepareBuiltIn(ctx context.Context, plan runner.Plan, progress func(phase, detail string, done float64)) (Trial, error) {
	progress("preparing", "a workspace for the built-in workloads", 0)
	p, err := project.Find(ctx, "")
	if err != nil {
		return Trial{}, err
	}
	base, err := b.Cache.Open(ctx, p, "the built-in workloads", "", func() { progress("waiting", "for another run that builds programs", 0) })
	if err != nil {
		return Trial{}, explain(err)
	}
	_, editions := b.editionsOf(plan.Rows)
	plan.Builds, plan.Warnings = []runner.Build{{}}, slices.Concat(plan.Warnings, base.Warnings)
	workspaces := map[string]*workspace.Workspace{"": base}
	plan, err = b.withEditions(ctx, base, plan, editions, func(w *workspace.Workspace, choice workspace.Choice, rows []results.Row) (runner.Build, error) {
		if err := cmp.Or(w.Choose(choice, nil), addBuiltInModules(w)); err != nil {
			return runner.Build{}, err
		}
		build, err := b.buildBuiltIn(ctx, workshop{Workspace: w, importer: builtInModule, progress: progress}, rows, plan)
		if err == nil {
			workspaces[build.Path] = w
		}
		return build, err
	}, progress)
	if err := cmp.Or(err, addBuiltInModules(base)); err != nil {
		base.Close()
		return Trial{}, explain(err)
	}
	plan.Warnings = append(plan.Warnings, otherCompiler(plan)...)
	return Trial{Plan: plan, Close: base.Close, Footprints: b.footprints(plan, placeBuiltIn(workspaces, plan.Settings))}, nil
}

func addBuiltInModules(w *workspace.Workspace) error {
	return cmp.Or(w.AddModule("bridge", bridgeModule, bridge), w.AddModule(trialFolder, builtInModule, nil))
}

func (b Builder) buildBuiltIn(ctx context.Context, w workshop, rows []results.Row, plan runner.Plan) (runner.Build, error) {
	variants := variantsFor(rows)
	parts := b.reflecting(variants)
	if backends := b.backendsFor(variants); len(backends) > 0 {
		o, err := builtInOrder(w, plan)
		if err != nil {
			return runner.Build{}, err
		}
		generated, err := w.generate(ctx, backends, o)
		if err != nil {
			return runner.Build{}, err
		}
		parts = append(parts, generated...)
	}
	parts, build, err := b.assemble(ctx, w, parts)
	if err != nil {
		return build, err
	}
	source, err := builtInMain(parts, declarePlain(worker.Declare(b.Serializers), build.Plain), len(plan.Settings.Compress) > 0)
	if err == nil {
		err = fileset.Set{"worker/worker.go": source}.Write(w.Path(trialFolder))
	}
	if err == nil {
		w.progress("linking", "the worker", 0.85)
		build.Path, err = w.Link(ctx, builtInModule+"/worker")
	}
	return build, cmp.Or(err, w.Seal())
}

// builtInOrder asks for code for the plan's workloads alone, and for the probes' types if it runs those.
func builtInOrder(w workshop, plan runner.Plan) (o order, err error) {
	workloads := slices.DeleteFunc(workload.All(), func(w workload.Workload) bool { return !slices.Contains(plan.Workloads, w.Name) })
	if plan.Settings.Check {
		workloads = append(workloads, probe.Workloads()...)
	}
	o.inputs = fileset.Digest(w.ToolsKey(), fmt.Sprint(plan.Workloads, plan.Settings.Check))
	o.roots, err = roots.Of(workloads)
	return o, err
}

// builtInMain takes the declarations as data, since the packages that make them import the generators' libraries.
func builtInMain(parts []part, declared map[string]worker.Declaration, compress bool) ([]byte, error) {
	declarations, err := json.Marshal(declared)
	if err != nil {
		return nil, err
	}
	f := gen.NewFile("main")
	f.Import("encoding/json", "os", workspace.OurModule+"/internal/measure/worker", workspace.OurModule+"/workload")
	f.Line("func main() {\nsuite := worker.Suite{\nWorkloads: workload.All(),\nPublic: true,")
	if compress {
		f.Line("Compressors: %s(),", f.Qualify(bridgeModule+"/compress", "All"))
	}
	printParts(f, parts)
	f.Line("}\nif err := json.Unmarshal([]byte(%q), &suite.Declared); err != nil {\npanic(err)\n}", declarations)
	f.Line("os.Exit(worker.Serve(suite))\n}")
	return f.Source()
}

// otherCompiler warns if a module's version was built by another Go than the rows of this executable were.
func otherCompiler(plan runner.Plan) []string {
	if !slices.ContainsFunc(plan.Rows, func(r results.Row) bool { return r.Name == results.Unversioned(r.Name) }) {
		return nil
	}
	for _, build := range plan.Builds[1:] {
		info, err := buildinfo.ReadFile(build.Path) // a build that could not be made has no file
		if err == nil && info.GoVersion != runtime.Version() && !catalog.IsGoRelease(results.ParseRow(build.Rows[0]).Version) {
			return []string{fmt.Sprintf("%s was built by %s and the rows without a version by %s; set GOTOOLCHAIN=%[3]s to build them alike",
				build.Rows[0], info.GoVersion, runtime.Version())}
		}
	}
	return nil
}
