package try

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/footprint"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/gen/roots"
	"github.com/serbench/serbench/internal/build/try/guest"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/protobuf"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/workload"
)

// A placer returns the site of a workload in the workspace that a build came from, and the row "yours" there.
type placer func(ctx context.Context, build runner.Build, workload string) (*footprint.Site, *footprint.Yours, error)

// footprints returns a [Trial]'s function of that name. Each row's programs have the versions that it was timed at.
func (b Builder) footprints(plan runner.Plan, place placer) func(context.Context, *results.File, footprint.Progress) error {
	type key struct{ build, workload string }
	placed := map[key]footprint.Row{}
	meter := footprint.Meter{Recipes: b.Recipes}
	meter.Find = func(ctx context.Context, workload, name string) (row footprint.Row, err error) {
		build := plan.BuildOf(name)
		row, ok := placed[key{build.Path, workload}]
		if !ok {
			if row.Site, row.Yours, err = place(ctx, build, workload); err != nil {
				return row, err
			}
			placed[key{build.Path, workload}] = row
		}
		if row.Variant = results.Variant(name); row.Variant != results.Yours {
			row.Yours = nil
		}
		if slices.Contains(build.Plain, row.Variant) {
			row.Variant = b.plainRow(row.Variant).Name
		}
		if backends := b.backendsFor([]string{row.Variant}); len(backends) > 0 {
			row.Backend = &backends[0]
		}
		return row, nil
	}
	return func(ctx context.Context, f *results.File, progress footprint.Progress) error {
		if err := meter.Measure(ctx, f, progress); err != nil {
			return explain(err)
		}
		return nil
	}
}

func (w workshop) footprintSite(root gen.Root) *footprint.Site {
	return &footprint.Site{
		Workspace: w.Workspace, Module: gen.Target{Dir: w.Path(trialFolder), ImportPath: w.importer}, Main: bridgeModule + "/firstcall",
		Root: root, Values: guest.SnapshotIn(w.RunDir()), Dir: w.RunDir(),
	}
}

// placeOwn places the user's type, given the subject of each build by its executable.
func placeOwn(subjects map[string]*subject) placer {
	return func(_ context.Context, build runner.Build, _ string) (*footprint.Site, *footprint.Yours, error) {
		s := subjects[build.Path]
		site := workshop{Workspace: s.Workspace, importer: s.Importer()}.footprintSite(s.root)
		site.Dir = s.source.Dir
		if s.source.Message != nil {
			site.Bare = fileset.Set{}
			for name := range s.source.Message.Files {
				if name != protobuf.PlainFile {
					site.Bare[s.Path(protobuf.PlainPackage+"/"+name)] = nil
				}
			}
		}
		return site, s.yoursToLink(), nil
	}
}

// yoursToLink is of use only if the source has a codec.
func (s *subject) yoursToLink() *footprint.Yours {
	y := &footprint.Yours{
		Type: func(f *gen.File) string {
			goType, _ := s.Type.Spell(f.Qualify)
			return goType
		},
		Functions: func(f *gen.File) (encode, decode string) { return s.SpellCodec(f.Qualify) },
	}
	m := s.source.Message
	if m == nil {
		return y
	}
	y.Native = func(f *gen.File) string {
		return fmt.Sprintf("%s.Native(%s())", s.linked(f), f.Qualify(protobuf.PlainPath, "Descriptor"))
	}
	if s.source.Target.Codec[0] == "" {
		y.Functions = func(f *gen.File) (encode, decode string) {
			f.Import("google.golang.org/protobuf/proto", "gogo github.com/gogo/protobuf/proto")
			return fmt.Sprintf("func(v *Value) ([]byte, error) { return %s }", messageCalls[m.Calls][0]),
				fmt.Sprintf("func(data []byte, v *Value) error { return %s }", messageCalls[m.Calls][1])
		}
	}
	return y
}

// messageCalls spells what a generated type's linked.Type calls.
var messageCalls = map[string][2]string{
	"MarshalVT and UnmarshalVT":                {"v.MarshalVT()", "v.UnmarshalVT(data)"},
	"Marshal and Unmarshal":                    {"v.Marshal()", "v.Unmarshal(data)"},
	"proto.Marshal and proto.Unmarshal":        {"proto.Marshal(v)", "proto.Unmarshal(data, v)"},
	"gogo's proto.Marshal and proto.Unmarshal": {"gogo.Marshal(v)", "gogo.Unmarshal(data, v)"},
}

// placeBuiltIn places built-in workloads, given the workspace of each build by its executable.
func placeBuiltIn(workspaces map[string]*workspace.Workspace, settings results.Settings) placer {
	return func(ctx context.Context, build runner.Build, name string) (*footprint.Site, *footprint.Yours, error) {
		all := workload.All()
		w := all[slices.IndexFunc(all, func(w workload.Workload) bool { return w.Name == name })]
		root, err := roots.Of([]workload.Workload{w})
		if err != nil {
			return nil, nil, err
		}
		site := workshop{Workspace: workspaces[build.Path], importer: builtInModule}.footprintSite(root[0])
		site.Bare, err = typesAlone(ctx, site.Workspace, root[0].Type)
		return site, nil, cmp.Or(err, saveFirstValue(site.Values, w, settings))
	}
}

// typesAlone returns an overlay that leaves of package workload only what declares a type.
func typesAlone(ctx context.Context, w *workspace.Workspace, root *schema.Type) (fileset.Set, error) {
	const home = workspace.OurModule + "/workload"
	listed, err := w.List(ctx, home)
	if err != nil {
		return nil, err
	}
	files := fileset.Set{}
	for _, name := range listed[home].GoFiles {
		path := filepath.Join(listed[home].Dir, name)
		if files[path], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	var names []string
	for _, t := range root.All() {
		if t.PkgPath == home {
			names = append(names, t.Name)
		}
	}
	return footprint.Prune(files, names...)
}

func saveFirstValue(path string, w workload.Workload, settings results.Settings) error {
	if w.Scaled != nil && settings.Scale > 0 {
		w.Values = func(seed uint64) ([]any, error) { return w.Scaled(seed, settings.Scale) }
	}
	values, err := w.Values(settings.Seed)
	if err != nil {
		return err
	}
	var snapshot bytes.Buffer
	err = schema.Dynamic(w.Type).Snapshot(&snapshot, values[:1])
	return cmp.Or(err, os.WriteFile(path, snapshot.Bytes(), 0o600))
}
