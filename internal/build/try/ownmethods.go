package try

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/measure/runner"
)

// buildOnOwnMethods returns a worker that calls the methods which the row's generator
// has already added to the user's type. The build has no Path if the type lacks them.
func (b Builder) buildOnOwnMethods(ctx context.Context, s *subject, r Request) (build runner.Build, warnings []string, err error) {
	root, backends := s.root.Type, b.backendsFor(variantsOf(r.Plan.Rows))
	i := slices.IndexFunc(backends, func(b gen.Backend) bool { return b.InPlace != nil })
	if i < 0 || s.source.Message != nil || root.Name == "" || s.isForeign(root) {
		return build, nil, nil
	}
	packages, err := s.userPackages()
	if err != nil {
		return build, nil, fmt.Errorf("reading the type's source: %w", err)
	}
	backend, variant := backends[i], backends[i].Variants()[0]
	if !slices.ContainsFunc(packages, func(p userPackage) bool {
		return p.ImportPath == root.PkgPath && slices.Contains(p.methods[baseName(root)], backend.InPlace.Method)
	}) {
		return build, nil, nil
	}

	name := "own-" + backend.Name
	importPath, err := s.save(name, backend.InPlaceCodecs(root))
	if err := cmp.Or(err, s.declareNoTwin(variant)); err != nil {
		return build, nil, err
	}
	build, warnings, err = b.link(ctx, s, []part{{importPath: importPath, variants: []string{variant}, stamp: stamp{file: "stamps/" + name}}}, r)
	if err != nil {
		return build, nil, err
	}
	return build, append(warnings, fmt.Sprintf("%s ran the %s that %s has, and generated nothing", variant, backend.InPlace.Method, root.Display)), s.Seal()
}
