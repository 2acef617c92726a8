// Package versions says which version of each library this program measures.
package versions

import (
	"cmp"
	"runtime"
	"runtime/debug"
	"strings"
)

// A Build is what one program was made from.
type Build struct {
	Go      string
	Modules map[string]string // the versions of those that it links, by path

	// Generators count too, since some write code that imports nothing of theirs.
	Generators map[string]string
}

// Own describes this program.
func Own() Build {
	b := Build{runtime.Version(), map[string]string{}, generators}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range append(info.Deps, &info.Main) {
			b.Modules[module.Path] = Spell(module)
		}
	}
	return b
}

// Spell returns the version of the code that stands for a module, and marks that of a fork or a folder.
func Spell(m *debug.Module) string {
	switch {
	case m.Replace == nil:
		return m.Version
	case m.Replace.Path == m.Path:
		return m.Replace.Version
	}
	return cmp.Or(m.Replace.Version, "(devel)") + " (replaced)"
}

// IsStandard reports whether a serializer's module is a package of the standard library.
func IsStandard(module string) bool {
	host, _, _ := strings.Cut(module, "/")
	return module != "" && !strings.Contains(host, ".")
}

// Of returns the version of a module, or of a package of the standard library.
func (b Build) Of(module string) string {
	if IsStandard(module) {
		return b.Go
	}
	return cmp.Or(b.Modules[module], b.Generators[module])
}
