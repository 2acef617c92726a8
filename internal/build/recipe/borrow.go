package recipe

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
)

// adapters starts the import paths of the packages that can be borrowed from.
const adapters = "github.com/serbench/serbench/serializer/"

// borrow copies declarations out of the adapters, with their methods and all that they
// refer to, so that the hooks which a row ran are the ones that a user gets.
// A name is "folder.Name". An exported one is renamed: declared.Number becomes declaredNumber.
func (b *borrower) borrow(names []string) (string, error) {
	first := len(b.wanted)
	for _, name := range names {
		folder, local, _ := strings.Cut(name, ".")
		b.want(folder, local)
	}
	var texts []string
	for i := first; i < len(b.wanted); i++ { // copying adds to it
		name := b.wanted[i]
		declarations, err := b.index(name.folder)
		if err != nil {
			return "", err
		}
		if declarations[name.local] == nil {
			return "", fmt.Errorf("no embedded file of %s declares %s", name.folder, name.local)
		}
		for _, d := range declarations[name.local] {
			texts = append(texts, b.copy(name, d))
		}
	}
	return strings.Join(texts, "\n\n"), nil
}

type borrower struct {
	files   fs.FS
	to      *gen.File
	folders map[string]map[string][]declaration // by name; a type's include its methods
	wanted  []borrowed
}

func newBorrower(files fs.FS, to *gen.File) borrower {
	return borrower{files: files, to: to, folders: map[string]map[string][]declaration{}}
}

type borrowed struct{ folder, local string }

func (n borrowed) renamed() string {
	if token.IsExported(n.local) {
		return gen.PackageName(n.folder) + n.local
	}
	return n.local
}

type declaration struct {
	ast.Decl
	doc    *ast.CommentGroup
	file   *ast.File
	source string
}

func (b *borrower) want(folder, local string) (renamed string) {
	name := borrowed{folder, local}
	if !slices.Contains(b.wanted, name) {
		b.wanted = append(b.wanted, name)
	}
	return name.renamed()
}

func (b *borrower) index(folder string) (map[string][]declaration, error) {
	if index := b.folders[folder]; index != nil {
		return index, nil
	}
	index := map[string][]declaration{}
	names, _ := fs.Glob(b.files, folder+"/*.go") // it fails only on a bad pattern
	for _, name := range names {
		source, err := fs.ReadFile(b.files, name)
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		for _, d := range file.Decls {
			owner, doc := ownerOf(d)
			index[owner] = append(index[owner], declaration{d, doc, file, string(source)})
		}
	}
	b.folders[folder] = index
	return index, nil
}

// ownerOf returns the first name that d declares, or its receiver's type.
func ownerOf(d ast.Decl) (name string, doc *ast.CommentGroup) {
	var named ast.Node = d
	switch d := d.(type) {
	case *ast.FuncDecl:
		named, doc = d.Name, d.Doc
		if d.Recv != nil {
			named = d.Recv.List[0].Type
		}
	case *ast.GenDecl:
		if d.Tok == token.IMPORT {
			return "", nil
		}
		named, doc = d.Specs[0], d.Doc
	}
	for node := range ast.Preorder(named) {
		if id, ok := node.(*ast.Ident); ok {
			return id.Name, doc
		}
	}
	return "", nil
}

// copy returns the text of d, and asks for what that refers to.
func (b *borrower) copy(name borrowed, d declaration) string {
	offset := func(pos token.Pos) int { return int(pos - d.file.FileStart) }
	var text strings.Builder
	if d.doc != nil {
		doc := d.source[offset(d.doc.Pos()):offset(d.Pos())]
		text.WriteString(strings.Replace(doc, "// "+name.local+" ", "// "+name.renamed()+" ", 1))
	}
	done := offset(d.Pos())
	replace := func(node ast.Node, with string) {
		text.WriteString(d.source[done:offset(node.Pos())] + with)
		done = offset(node.End())
	}
	ast.Inspect(d.Decl, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			local, importPath := d.importOf(node.X)
			if folder, ours := strings.CutPrefix(importPath, adapters); ours {
				replace(node, b.want(folder, node.Sel.Name))
			} else if importPath != "" {
				b.to.Import(local + " " + importPath)
			}
			return importPath == ""
		case *ast.Ident:
			if b.folders[name.folder][node.Name] != nil && d.isTopLevel(node) {
				replace(node, b.want(name.folder, node.Name))
			}
		}
		return true
	})
	return text.String() + d.source[done:offset(d.End())]
}

// isTopLevel reports whether id means something outside any function or struct.
func (d declaration) isTopLevel(id *ast.Ident) bool {
	return slices.Contains(d.file.Unresolved, id) || id.Obj != nil && id.Obj == d.file.Scope.Lookup(id.Name)
}

// importOf returns the package that x names, if it names one.
func (d declaration) importOf(x ast.Expr) (local, importPath string) {
	id, ok := x.(*ast.Ident)
	if !ok || !d.isTopLevel(id) {
		return "", ""
	}
	for _, spec := range d.file.Imports {
		importPath = strings.Trim(spec.Path.Value, `"`)
		if spec.Name != nil && spec.Name.Name == id.Name || spec.Name == nil && gen.PackageName(importPath) == id.Name {
			return id.Name, importPath
		}
	}
	return "", ""
}
