package footprint

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/serbench/serbench/internal/source/project"
)

var assemblyFunction = regexp.MustCompile(`(?m)^\s*TEXT\s+[^\s(]*·(\w+)`)

// functionsIn returns the names in some of a package's assembly files. A file may have none, and be there only so that Go code may lack a body.
func functionsIn(p *project.Package, files ...string) (names []string) {
	for _, file := range files {
		text, _ := os.ReadFile(filepath.Join(p.Dir, file)) // the go command has just read it
		for _, match := range assemblyFunction.FindAllSubmatch(text, -1) {
			names = append(names, string(match[1]))
		}
	}
	return names
}

// hasOwnAssembly reports whether a package has a function in assembly for its architecture alone.
// A file that several share is a stub, and a package such as x/sys/cpu only asks what the processor is.
func hasOwnAssembly(p *project.Package, all []checker) bool {
	shared := func(file string) bool {
		return slices.ContainsFunc(all, func(c checker) bool {
			other := c.listed[p.ImportPath]
			return other != nil && other != p && slices.Contains(other.SFiles, file)
		})
	}
	return p.Name != "cpu" && p.Name != "cpuid" && functionsIn(p, slices.DeleteFunc(slices.Clone(p.SFiles), shared)...) != nil
}

// idleAssembly returns the packages all of whose assembly the linker left out, such as a compressor that the row's calls never reach.
func (p *program) idleAssembly(host project.Packages) (map[string]bool, error) {
	linked, err := os.ReadFile(p.path) // even without symbols, it names its functions for tracebacks
	idle := map[string]bool{}
	for _, pkg := range p.packages(host) {
		names := functionsIn(pkg, pkg.SFiles...)
		idle[pkg.ImportPath] = names != nil && !slices.ContainsFunc(names, func(name string) bool {
			return bytes.Contains(linked, []byte(pkg.ImportPath+"."+name+"\x00"))
		})
	}
	return idle, err
}
