// Package versions says which version of each library this program measures.
package versions

import (
	"maps"
	"runtime"
	"runtime/debug"
	"strings"
)

// A Build is what one program was made from.
type Build struct {
	Go      string
	Modules map[string]string // their versions, by path
}

// Own describes this program. It counts the generators too, since some write
// code that imports nothing of theirs.
func Own() Build {
	b := Build{runtime.Version(), maps.Clone(generators)}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range append(info.Deps, &info.Main) {
			b.Modules[module.Path] = module.Version
			if module.Replace != nil {
				b.Modules[module.Path] = strings.TrimSpace(module.Replace.Version + " (replaced)")
			}
		}
	}
	return b
}

// Of returns the version of a module, or of a package of the standard library.
func (b Build) Of(module string) string {
	if host, _, _ := strings.Cut(module, "/"); module != "" && !strings.Contains(host, ".") {
		return b.Go
	}
	return b.Modules[module]
}
