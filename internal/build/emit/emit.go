// Package emit writes the code of a row into the user's tree, and never overwrites a file of theirs.
//
// A [Package] goes through these steps, between which package try compiles and runs its code:
//
//  1. [Open] reads what earlier emits left: the field numbers, and the stored messages.
//  2. [Package.Number] numbers today's types by those.
//  3. [Package.Generate] writes the code in a module of the workspace.
//  4. [Package.Keep] takes what the verifier and the stored messages showed, and [Package.Breakage] judges that.
//  5. [Package.Plan] adds the files to a [Change], which is then committed or only compared.
//
// "serbench emit" writes this:
//
//	serbench.go              the functions, and the go:generate line
//	serbench-numbers.json    see package numbers
//	*_test.go, testdata/     see package stored
//	internal/current/        compiles only while the types are as they were
//	internal/BACKEND/        see package gen
//
// "try --emit" writes a [Shelf] of packages, each with its back end's files and Codecs at the top.
package emit

import (
	"cmp"
	"fmt"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/serbench/serbench/internal/build/emit/numbers"
	"github.com/serbench/serbench/internal/build/emit/stored"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Package is the emitted code of one row, for one or more types.
type Package struct {
	ImportPath string        // a stand-in if the folder is in no module
	Module     string        // the folder of its go.mod, or empty
	Earlier    *numbers.File // zero if nothing was emitted

	// Codecs is set for a package of a [Shelf]. It has every variant of its back end, and Rows are those that were asked for.
	Codecs bool

	Rows    []string
	Backend *gen.Backend // nil for a row that has a recipe

	folder
	name      string
	goMod     *modfile.File // empty outside a module
	missing   []string      // from that, as "go get" takes them
	inferred  string        // where the user has the type that was inferred, if it was
	roots     []root
	changes   numbers.Changes
	generated generated
	renamed   [2]string // a type's earlier name, and today's
	dropped   []string

	unnumbered bool // it was emitted by a release that kept no numbers
}

// A root is one type of a package.
type root struct {
	numbers.Subject
	peek    []*schema.Field
	history stored.History

	// What verifying showed:
	losses  []string
	goOnly  string
	aliases bool
}

// Open reads the package at dir, which need not exist.
func Open(dir string) (*Package, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	p := &Package{}
	if p.folder, err = openFolder(dir); err != nil {
		return nil, err
	}
	if p.manifest[readmeFile] != "" {
		return nil, fmt.Errorf("%s holds the folders that try --emit wrote; name one of them, or a new folder", dir)
	}
	p.ImportPath, p.Module, p.goMod = importPathOf(dir)
	p.Codecs, p.name = p.manifest["codecs.go"] != "", packageName(dir, p.ImportPath)
	if p.Earlier, err = numbers.Read(os.DirFS(dir), "."); err != nil {
		return nil, fmt.Errorf("in %s: %w", dir, err)
	}
	if p.Earlier == nil && len(p.manifest) > 0 {
		return nil, fmt.Errorf("%s is missing, so the fields would get new numbers; restore it from version control, or remove the folder if nothing is stored", p.path(numbers.FileName))
	}
	p.Earlier = cmp.Or(p.Earlier, &numbers.File{})
	return p, nil
}

// Dir returns the package's folder.
func (p *Package) Dir() string { return p.dir }

// importPathOf returns that of a folder, which need not exist, and the folder and the go.mod of its module.
func importPathOf(dir string) (importPath, module string, goMod *modfile.File) {
	for root, below := dir, ""; ; root, below = filepath.Dir(root), path.Join(filepath.Base(root), below) {
		if text, err := os.ReadFile(filepath.Join(root, "go.mod")); err == nil {
			goMod, _ = modfile.ParseLax("go.mod", text, nil) // the go command reports a damaged one
			return path.Join(modfile.ModulePath(text), below), root, cmp.Or(goMod, &modfile.File{})
		} else if root == filepath.Dir(root) {
			return "example.com/generated", "", &modfile.File{}
		}
	}
}

// packageName is that of the Go files in dir, or else the usual one.
func packageName(dir, importPath string) string {
	entries, _ := os.ReadDir(dir) // it may be new
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			if built, _ := build.Default.MatchFile(dir, name); !built { // such as a program with go:build ignore
				continue
			}
			if file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.PackageClauseOnly); err == nil {
				return file.Name.Name
			}
		}
	}
	if name := gen.PackageName(importPath); token.IsIdentifier(name) && name != "main" {
		return name
	}
	return "emitted"
}
