package guard

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/source/gotype"
	"github.com/serbench/serbench/internal/source/project"
)

// A placeCheck refuses packages that do not come from where their side's must.
// If both sides built the same files, any change would pass.
type placeCheck func(*build, *project.Project, *gotype.Type) error

func (g guard) checkNew(_ *build, p *project.Project, t *gotype.Type) error {
	home := t.Home()
	if _, inside := g.copy.Path(home.Dir); !inside && g.isUsers(p, home) {
		return fmt.Errorf("%s is in %s, outside this git repository; run guard inside the one that has it", home.ImportPath, home.Dir)
	}
	return nil
}

func (g guard) checkOld(b *build, p *project.Project, t *gotype.Type) error {
	var shared []string
	for _, path := range slices.Sorted(maps.Keys(t.Packages)) {
		pkg := t.Packages[path]
		if !g.isUsers(p, pkg) {
			continue
		}
		if _, inside := g.copy.Path(pkg.Dir); inside {
			return fmt.Errorf("%s would be taken from the working tree; unset GOWORK, and keep serbench's cache outside the repository", path)
		}
		shared = append(shared, path)
	}
	if shared != nil {
		b.warnings = append(b.warnings, "both sides use today's files for what lies outside the repository: "+strings.Join(shared, ", "))
	}
	return nil
}

// isUsers reports whether a package is in a folder that the user may have edited.
func (g guard) isUsers(p *project.Project, pkg *project.Package) bool {
	cache, _ := g.builder.Cache.Folder() // the copy is in it, so it is known
	realCache, _ := filepath.EvalSymlinks(cache)
	return pkg.Dir != "" && !pkg.Standard && !slices.ContainsFunc([]string{p.GOMODCACHE, cache, realCache}, func(dir string) bool {
		return strings.HasPrefix(pkg.Dir, filepath.Clean(dir)+string(filepath.Separator))
	})
}
