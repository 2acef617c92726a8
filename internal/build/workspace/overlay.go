package workspace

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/project"
)

const overlayFile = runFolder + "/overlay.json"

// AddedFile is the compiler's name for a file that [Workspace.LinkWith] adds.
const AddedFile = "serbench_added.go"

// Expose lets later builds import names that are unexported or in package main, given
// by import path. It does so through an overlay, which leaves the user's files as they are.
func (w *Workspace) Expose(packages project.Packages, hidden map[string][]string) error {
	overlay := fileset.Set{} // by the paths that they stand in for; a nil file is taken away
	for importPath, names := range hidden {
		if err := exposePackage(overlay, packages, packages[importPath], names); err != nil {
			return err
		}
	}
	w.exposed = overlay
	return w.writeOverlay(overlayFile, overlay)
}

// LinkWith is [Workspace.Link] with one more file in some packages. No other build sees those files.
func (w *Workspace) LinkWith(ctx context.Context, importPath string, added map[*project.Package][]byte) (string, error) {
	overlay := fileset.Set{}
	for p, text := range added {
		path := filepath.Join(p.Dir, AddedFile)
		var err error
		if overlay[path], err = inPackage(importableName(p), AddedFile, text); err != nil {
			return "", err
		}
	}
	flag, err := w.OverlayFlag(filepath.Base(importPath)+"/overlay", overlay)
	if err != nil {
		return "", err
	}
	return w.Link(ctx, importPath, flag)
}

// OverlayFlag returns the flag under which one go command sees some more files, by their
// paths, and does not see those that are nil. It keeps them under a name within the RunDir.
func (w *Workspace) OverlayFlag(name string, files fileset.Set) (string, error) {
	overlay := maps.Clone(w.exposed)
	maps.Copy(overlay, files)
	name = runFolder + "/" + name + ".json"
	return "-overlay=" + w.Path(name), w.writeOverlay(name, overlay)
}

func (w *Workspace) writeOverlay(overlayName string, overlay fileset.Set) error {
	files, replace := fileset.Set{}, map[string]string{}
	for path, text := range overlay {
		replace[path] = ""
		if text != nil {
			name := strings.TrimSuffix(overlayName, ".json") + "/" + fileset.Digest(filepath.Dir(path)) + "/" + filepath.Base(path)
			files[name], replace[path] = text, w.Path(name)
		}
	}
	var err error
	if files[overlayName], err = json.Marshal(map[string]any{"Replace": replace}); err != nil {
		return err
	}
	return files.Write(w.dir)
}

func exposePackage(overlay fileset.Set, packages project.Packages, p *project.Package, names []string) error {
	declared, err := p.Declarations()
	if err != nil {
		return err
	}
	packageName := importableName(p)
	if p.Name == "main" {
		if err := rename(overlay, p, packageName); err != nil {
			return err
		}
	}
	for i, name := range names {
		if d, ok := declared[name]; ok && !token.IsExported(name) {
			path := filepath.Join(p.Dir, fmt.Sprintf("serbench_alias%d.go", i))
			// The build line lets an older module have a generic alias.
			overlay[path] = fmt.Appendf(nil, "//go:build go1.24\n\npackage %s\n\n%s\n", packageName, alias(name, d, packages))
		}
	}
	return nil
}

func importableName(p *project.Package) string {
	if p.Name != "main" {
		return p.Name
	}
	if name := gen.PackageName(p.ImportPath); name != "main" && token.IsIdentifier(name) {
		return name
	}
	return "program"
}

// inPackage returns a file's text with another name in its package clause.
func inPackage(name, path string, text []byte) ([]byte, error) {
	file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.PackageClauseOnly)
	if err != nil {
		return nil, err
	}
	return slices.Concat(text[:file.Name.Pos()-file.FileStart], []byte(name), text[file.Name.End()-file.FileStart:]), nil
}

// rename makes package main importable. Its tests are hidden, since they still call it main.
func rename(overlay fileset.Set, p *project.Package, name string) error {
	for _, base := range slices.Concat(p.GoFiles, p.CgoFiles) {
		path := filepath.Join(p.Dir, base)
		text, readErr := os.ReadFile(path)
		renamed, err := inPackage(name, path, text)
		if err := cmp.Or(readErr, err); err != nil {
			return err
		}
		overlay[path] = renamed
	}
	for _, test := range slices.Concat(p.TestGoFiles, p.XTestGoFiles) {
		overlay[filepath.Join(p.Dir, test)] = nil
	}
	return nil
}

// alias returns the declaration that exports name, after the imports that it needs.
func alias(name string, d project.Declaration, packages project.Packages) string {
	if d.Spec == nil {
		return fmt.Sprintf("var %s = %s", gen.Alias(name), name)
	}
	if d.Spec.TypeParams == nil {
		return fmt.Sprintf("type %s = %s", gen.Alias(name), name)
	}
	var parameters, arguments []string
	for _, field := range d.Spec.TypeParams.List {
		for _, parameter := range field.Names {
			arguments = append(arguments, parameter.Name)
			parameters = append(parameters, parameter.Name+" "+types.ExprString(field.Type))
		}
	}
	// The comma keeps [T *U] from being read as an array's length.
	declaration := fmt.Sprintf("type %s[%s,] = %s[%s]", gen.Alias(name), strings.Join(parameters, ", "), name, strings.Join(arguments, ", "))
	return importsFor(declaration, d.File.Imports, packages) + declaration
}

func importsFor(source string, specs []*ast.ImportSpec, packages project.Packages) (imports string) {
	for _, spec := range specs {
		path, _ := strconv.Unquote(spec.Path.Value)
		name := cmp.Or(packages[path], &project.Package{Name: path}).Name
		if spec.Name != nil {
			name = spec.Name.Name
		}
		if regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\.`).MatchString(source) {
			imports += fmt.Sprintf("import %s %q\n", name, path)
		}
	}
	return imports
}
