package try

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// whyUnexported returns the reason why no alias can export r, or "".
func (b *build) whyUnexported(r ref) string {
	p := b.packages[r.pkg]
	// The go command lets no overlay into the module cache, which may hold the standard library too.
	if !token.IsExported(r.name) && (p == nil || p.Standard || isWithin(b.project.GOMODCACHE, p.Dir)) {
		return fmt.Sprintf("%s.%s is unexported, and not in your own modules", r.pkg, r.name)
	}
	return ""
}

// whyUnreachable returns the reason why the trial module cannot name r, or "".
func (b *build) whyUnreachable(r ref) string {
	if !mayImport(b.trialModule, r.pkg) {
		return fmt.Sprintf("%s.%s is in an internal package that cannot be imported along with %s", r.pkg, r.name, b.subject.target.pkg)
	}
	return b.whyUnexported(r)
}

// whyUnnameable returns the reason why t itself cannot be spelled in the trial module, or "".
func (b *build) whyUnnameable(t *schema.Type) string {
	for _, r := range refsOf(t) {
		if reason := b.whyUnreachable(r); reason != "" {
			return reason
		}
	}
	hidden := func(f *schema.Field) bool { return len(f.Index) > 1 || !token.IsExported(f.Name) }
	if t.Name == "" && slices.ContainsFunc(slices.Concat(t.Fields, t.Omitted), hidden) {
		return t.Display + " is an anonymous struct with an unexported field"
	}
	return ""
}

func isWithin(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

// refsOf returns the names in t's own: that of its declaration, and those of any type arguments.
func refsOf(t *schema.Type) []ref {
	if t.Name == "" {
		return nil
	}
	name, arguments, _ := strings.Cut(t.Name, "[")
	refs := []ref{{t.PkgPath, name}}
	for _, text := range word.FindAllString(strings.ReplaceAll(arguments, "%2e", "."), -1) {
		if r, ok := parseRef(text); ok && r.pkg != "" {
			refs = append(refs, r)
		}
	}
	return refs
}

// expose writes an overlay under which the subject and the further refs can be imported.
func (b *build) expose(further []ref) error {
	for _, r := range b.subject.refs() {
		further = append(further, *r)
	}
	hidden := map[*goPackage][]string{}
	for _, r := range further {
		if p := b.packages[r.pkg]; p != nil && b.whyUnreachable(r) == "" && (p.Name == "main" || !token.IsExported(r.name)) {
			hidden[p] = append(hidden[p], r.name)
		}
	}
	overlay := fileSet{}
	for p, names := range hidden {
		slices.Sort(names)
		if err := b.exposePackage(overlay, p, slices.Compact(names)); err != nil {
			return err
		}
	}
	return b.writeOverlay(overlay)
}

func (b *build) exposePackage(overlay fileSet, p *goPackage, names []string) error {
	files, err := p.parse()
	if err != nil {
		return err
	}
	packageName := p.Name
	if p.Name == "main" {
		if packageName = gen.PackageName(p.ImportPath); packageName == "main" || !token.IsIdentifier(packageName) {
			packageName = "program"
		}
		if err := rename(overlay, p, files, packageName); err != nil {
			return err
		}
	}
	declared := declarations(files)
	for i, name := range names {
		if d, ok := declared[name]; ok && !token.IsExported(name) {
			path := filepath.Join(p.Dir, fmt.Sprintf("serbench_alias%d.go", i))
			// The build line lets an older module have a generic alias.
			overlay[path] = fmt.Appendf(nil, "//go:build go1.24\n\npackage %s\n\n%s\n", packageName, b.alias(name, d))
		}
	}
	return nil
}

// rename makes package main importable. Its tests are hidden, since they still call it main.
func rename(overlay fileSet, p *goPackage, files []sourceFile, name string) error {
	for _, file := range files {
		text, err := os.ReadFile(file.path)
		if err != nil {
			return err
		}
		start := file.positions.Position(file.Name.Pos()).Offset
		overlay[file.path] = slices.Concat(text[:start], []byte(name), text[start+len("main"):])
	}
	for _, test := range slices.Concat(p.TestGoFiles, p.XTestGoFiles) {
		overlay[filepath.Join(p.Dir, test)] = nil
	}
	return nil
}

// alias returns the declaration that exports name, after the imports that it needs.
func (b *build) alias(name string, d declaration) string {
	if d.spec == nil {
		return fmt.Sprintf("var %s = %s", gen.Alias(name), name)
	}
	if d.spec.TypeParams == nil {
		return fmt.Sprintf("type %s = %s", gen.Alias(name), name)
	}
	var parameters, arguments []string
	for _, field := range d.spec.TypeParams.List {
		for _, parameter := range field.Names {
			arguments = append(arguments, parameter.Name)
			parameters = append(parameters, parameter.Name+" "+types.ExprString(field.Type))
		}
	}
	// The comma keeps [T *U] from being read as an array's length.
	declaration := fmt.Sprintf("type %s[%s,] = %s[%s]", gen.Alias(name), strings.Join(parameters, ", "), name, strings.Join(arguments, ", "))
	return b.importsFor(declaration, d.file.Imports) + declaration
}

func (b *build) importsFor(source string, specs []*ast.ImportSpec) (imports string) {
	for _, spec := range specs {
		path, _ := strconv.Unquote(spec.Path.Value)
		name := cmp.Or(b.packages[path], &goPackage{Name: path}).Name
		if spec.Name != nil {
			name = spec.Name.Name
		}
		if regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\.`).MatchString(source) {
			imports += fmt.Sprintf("import %s %q\n", name, path)
		}
	}
	return imports
}

// writeOverlay takes files by the paths that they stand in for. A nil one is hidden.
func (w *workspace) writeOverlay(overlay fileSet) error {
	files, replace := fileSet{}, map[string]string{}
	for path, text := range overlay {
		if replace[path] = ""; text != nil {
			name := "overlay/" + digest(filepath.Dir(path)) + "/" + filepath.Base(path)
			files[name], replace[path] = text, w.path(name)
		}
	}
	var err error
	if files[overlayFile], err = json.Marshal(map[string]any{"Replace": replace}); err != nil {
		return err
	}
	return files.write(w.dir)
}
