package fold

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"strings"
)

// A program is the declarations of all the packages.
type program struct {
	decls  []*decl
	inits  []*decl
	declOf map[types.Object]*decl
	own    map[*types.Package]bool
}

// A decl is what is kept or dropped as a whole: a function, a direct method, a
// variable, a constant or a group of them with iota, or a type with its other methods.
type decl struct {
	member   string
	objects  []types.Object // what it declares
	receiver types.Object   // of a direct method
	pieces   []piece

	live  bool
	class int
}

// A span is source that belongs to a decl.
type span struct {
	decl   *decl
	prefix string
	node   ast.Node
	pkg    *checked
	file   file
}

func split(packages []*checked, isDirect *regexp.Regexp) *program {
	p := &program{declOf: map[types.Object]*decl{}, own: map[*types.Package]bool{}}
	var spans []span
	for _, pkg := range packages {
		p.own[pkg.Package] = true
		// Types come first, so that their methods find them.
		for f, group := range declarations[*ast.GenDecl](pkg) {
			spans = append(spans, p.splitGroup(pkg, f, group)...)
		}
		for f, function := range declarations[*ast.FuncDecl](pkg) {
			d := p.placeFunction(pkg, function, isDirect.MatchString(function.Name.Name))
			spans = append(spans, span{d, directives(function.Doc), function, pkg, f})
		}
	}
	for _, s := range spans {
		s.decl.pieces = append(s.decl.pieces, p.cut(s)...)
	}
	return p
}

func declarations[D ast.Decl](pkg *checked) func(func(file, D) bool) {
	return func(yield func(file, D) bool) {
		for _, f := range pkg.files {
			for _, declaration := range f.Decls {
				if d, ok := declaration.(D); ok && !yield(f, d) {
					return
				}
			}
		}
	}
}

func (p *program) declare(pkg *checked, names ...*ast.Ident) *decl {
	d := &decl{member: pkg.member}
	for _, name := range names {
		if name.Name != "_" && name.Name != "init" {
			d.objects = append(d.objects, pkg.info.Defs[name])
			p.declOf[pkg.info.Defs[name]] = d
		}
	}
	p.decls = append(p.decls, d)
	return d
}

func (p *program) splitGroup(pkg *checked, f file, group *ast.GenDecl) []span {
	if group.Tok == token.CONST && countsOn(group) {
		var names []*ast.Ident
		for _, spec := range group.Specs {
			names = append(names, spec.(*ast.ValueSpec).Names...)
		}
		return []span{{p.declare(pkg, names...), "", group, pkg, f}}
	}
	var spans []span
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			spans = append(spans, span{p.declare(pkg, spec.Name), "type ", spec, pkg, f})
		case *ast.ValueSpec:
			spans = append(spans, span{p.declare(pkg, spec.Names...), group.Tok.String() + " ", spec, pkg, f})
		}
	}
	return spans
}

// countsOn reports whether a constant takes its value from its place in the group.
func countsOn(group *ast.GenDecl) bool {
	for node := range ast.Preorder(group) {
		spec, _ := node.(*ast.ValueSpec)
		name, _ := node.(*ast.Ident)
		if spec != nil && spec.Values == nil || name != nil && name.Name == "iota" {
			return true
		}
	}
	return false
}

func (p *program) placeFunction(pkg *checked, function *ast.FuncDecl, direct bool) *decl {
	var receiver types.Object
	if function.Recv != nil {
		receiver = typeNameOf(pkg.info.Defs[function.Name].(*types.Func).Signature().Recv().Type())
		if !direct {
			return p.declOf[receiver]
		}
	}
	d := p.declare(pkg, function.Name)
	d.receiver = receiver
	if function.Name.Name == "init" && !direct {
		p.inits = append(p.inits, d)
	}
	return d
}

// typeNameOf returns the name of T or of *T, or nil.
func typeNameOf(t types.Type) types.Object {
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if named, ok := t.(interface{ Obj() *types.TypeName }); ok {
		return named.Obj()
	}
	return nil
}

// directives returns the lines of a comment that the compiler reads.
func directives(doc *ast.CommentGroup) (lines string) {
	if doc == nil {
		return ""
	}
	for _, comment := range doc.List {
		if strings.HasPrefix(comment.Text, "//go:") {
			lines += comment.Text + "\n"
		}
	}
	return lines
}
