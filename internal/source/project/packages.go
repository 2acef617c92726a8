package project

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/subprocess"
)

// ListFlag makes "go list" print what [ParseList] reads.
const ListFlag = "-json=ImportPath,Name,Dir,Standard,DepOnly,Match,Imports,Deps,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,Error"

// A Package is part of what "go list" prints.
type Package struct {
	ImportPath, Name, Dir     string
	Standard, DepOnly         bool
	Match, Imports, Deps      []string
	GoFiles, CgoFiles         []string
	TestGoFiles, XTestGoFiles []string
	Error                     *struct{ Pos, Err string }
}

// Packages holds packages by their import paths.
type Packages map[string]*Package

// ParseList reads the output of "go list".
func ParseList(output []byte) (Packages, error) {
	packages := Packages{}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		p := new(Package)
		if err := decoder.Decode(p); err != nil {
			return nil, fmt.Errorf("reading what go list printed: %w", err)
		}
		packages[p.ImportPath] = p
	}
	return packages, nil
}

// Matching returns the package that a pattern stood for, or nil.
func (s Packages) Matching(pattern string) *Package {
	for _, p := range s {
		if slices.Contains(p.Match, pattern) {
			return p
		}
	}
	return nil
}

// Fault returns what is wrong with a package or with one that it needs, or "".
func (s Packages) Fault(importPath string) string {
	if s[importPath] == nil {
		return "there is no package " + importPath
	}
	for _, path := range append([]string{importPath}, s[importPath].Deps...) {
		if p := s[path]; p != nil && p.Error != nil {
			return subprocess.Brief(strings.TrimPrefix(p.Error.Pos+": "+p.Error.Err, ": "))
		}
	}
	return ""
}

// InternalRoot returns the prefix that whoever imports a package must have.
func InternalRoot(importPath string) string {
	i := strings.LastIndex("/"+importPath+"/", "/internal/")
	switch {
	case i < 0:
		return ""
	case i == 0:
		return "internal/" // the standard library's
	}
	return importPath[:i]
}

// MayImport reports whether one package may import another.
func MayImport(from, importPath string) bool {
	return strings.HasPrefix(from+"/", InternalRoot(importPath))
}
