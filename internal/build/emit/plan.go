package emit

import (
	"cmp"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/emit/numbers"
	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/source"
)

// Plan adds the package's files to a change.
func (p *Package) Plan(c *Change) error {
	if err := cmp.Or(p.saveAPI(), p.saveTests()); err != nil {
		return err
	}
	files := fileset.Set{}
	for name, text := range p.generated.files {
		files[name] = p.relocate(name, text)
	}
	p.changes.Next.Rows = p.Rows
	text, err := p.changes.Next.Encode()
	if err != nil {
		return err
	}
	records := fileset.Set{numbers.FileName: []byte(p.landed(string(text)))}
	for _, name := range append(p.dropped, p.renamed[0]) {
		if name != "" {
			records[historyFile(name)] = nil
		}
	}
	for _, r := range p.roots {
		if records[historyFile(r.Name)], err = encodeHistory(r.history); err != nil {
			return err
		}
	}
	p.report(c)
	return c.add(p.folder, records, files)
}

// report says what the user should know of the change.
func (p *Package) report(c *Change) {
	for _, note := range p.changes.Notes {
		if !slices.Contains(c.Notes, note) { // the packages of a shelf have the same
			c.Notes = append(c.Notes, note)
		}
	}
	for _, broken := range p.changes.Breaks {
		c.Warnings = append(c.Warnings, "stored messages do not survive this: "+broken)
	}
	if p.unnumbered {
		c.Warnings = append(c.Warnings, p.dir+" had no file of field numbers; if the type has changed since it was emitted, compare the schema with the earlier one")
	}
	if p.Codecs {
		return
	}
	for _, r := range p.roots {
		for _, loss := range r.losses {
			c.Warnings = append(c.Warnings, p.Rows[0]+" on "+r.Name+": "+loss)
		}
		if data := p.DataPath(r.Root); data != "" && !strings.HasPrefix(data, p.Module+string(filepath.Separator)) {
			c.Warnings = append(c.Warnings, "later emits read "+data+" again, which is outside the module; move it there, or emit once more with --made-up")
		}
	}
	if len(p.missing) > 0 {
		c.Notes = append(c.Notes, "to build with the versions that were verified, run: go get "+strings.Join(p.missing, " ")+" && go mod tidy")
	}
}

// landed returns text with the import path that an inferred type has in the user's tree.
func (p *Package) landed(text string) string {
	return strings.ReplaceAll(text, source.InferredPath, cmp.Or(p.inferred, source.InferredPath))
}

// relocate changes only whole import paths in Go files: a descriptor there holds the path after its length.
func (p *Package) relocate(name string, text []byte) []byte {
	if !strings.HasSuffix(name, ".go") {
		return []byte(p.landed(strings.ReplaceAll(string(text), p.SitePath(), p.ImportPath)))
	}
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return text // it is not part of what compiled
	}
	moves := strings.NewReplacer(`"`+p.SitePath(), `"`+p.ImportPath, `"`+codecPath, `"`+path.Dir(p.ImportPath)+"/"+codecFolder)
	for _, spec := range file.Imports {
		spec.Path.Value = p.landed(moves.Replace(spec.Path.Value))
	}
	if name == apiFile || name == "serbench_test.go" || path.Dir(name) == currentFolder {
		p.dropAliases(file)
	}
	var relocated strings.Builder
	if format.Node(&relocated, positions, file) != nil {
		return text
	}
	// The imports have moved, so they are sorted again.
	sorted, err := format.Source([]byte(relocated.String()))
	if err != nil {
		return text
	}
	return sorted
}

// dropAliases gives each package its usual name, where the file has no other use for that.
// Package gen names every import apart from any variable, which a reader does not expect.
func (p *Package) dropAliases(file *ast.File) {
	uses := map[string][]*ast.Ident{}
	ast.Inspect(file, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok {
			uses[name.Name] = append(uses[name.Name], name)
		}
		return true
	})
	for _, spec := range file.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value) // it has parsed
		usual := path.Base(importPath)
		if spec.Name == nil || !strings.HasSuffix(spec.Name.Name, "pkg") || !token.IsIdentifier(usual) || uses[usual] != nil ||
			types.Universe.Lookup(usual) != nil || slices.Contains(checkNames, usual) {
			continue
		}
		uses[usual] = uses[spec.Name.Name]
		for _, name := range uses[usual] {
			name.Name = usual
		}
		if p.generated.NameOf(importPath) == usual || importPath == p.inferred || importPath == p.ImportPath && p.name == usual || strings.HasPrefix(importPath, p.ImportPath+"/") {
			spec.Name = nil
		}
	}
}

// checkNames are those that package stored declares, and that a package could have.
var checkNames = []string{"carried", "describe", "difference", "show"}
