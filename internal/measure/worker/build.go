package worker

import (
	"fmt"

	"github.com/serbench/serbench/internal/measure/versions"
	"github.com/serbench/serbench/internal/results"
)

// A Build tells of a worker's executable, and of how it runs here.
type Build struct {
	versions.Build
	Compilers map[string]string // the native ones that wrote its code, by variant
	Clock     string
}

func (s Suite) describeBuild() *Build {
	b := &Build{Build: versions.Own(), Compilers: map[string]string{}}
	b.Clock, _ = chooseClock()
	for _, g := range s.Generated {
		if g.Compiler != "" {
			b.Compilers[g.Variant] = g.Compiler
		}
	}
	return b
}

// VersionOf returns the version of a row's module, with that of its native compiler if it has one.
func (b *Build) VersionOf(module, row string) string {
	if compiler := b.Compilers[results.Variant(row)]; compiler != "" {
		return fmt.Sprintf("%s (%s)", b.Of(module), compiler)
	}
	return b.Of(module)
}
