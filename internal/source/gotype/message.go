package gotype

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// An Origin says whether a type is a protobuf message, by the tags of its fields, and who declared it.
type Origin int

// The origins.
const (
	NoMessage Origin = iota
	GeneratedMessage
	HandwrittenMessage // a generator added only its methods, as with the types of Kubernetes
)

// Origin reads the type's declaration, through any aliases.
func (t *Type) Origin() Origin { return t.originOf(t.target.root) }

func (t *Type) originOf(r ref) Origin {
	file, spec := t.declaration(r)
	if spec == nil {
		return NoMessage
	}
	if declared, ok := spec.Type.(*ast.StructType); ok && slices.ContainsFunc(declared.Fields.List, hasMessageTag) {
		if ast.IsGenerated(file) {
			return GeneratedMessage
		}
		return HandwrittenMessage
	}
	if !spec.Assign.IsValid() {
		return NoMessage
	}
	switch other := spec.Type.(type) {
	case *ast.Ident:
		return t.originOf(ref{r.pkg, other.Name})
	case *ast.SelectorExpr:
		return t.originOf(ref{t.imported(file, other.X), other.Sel.Name})
	}
	return NoMessage
}

func hasMessageTag(field *ast.Field) bool { return field.Tag != nil && IsMessageTag(field.Tag.Value) }

// IsMessageTag reports whether a struct tag is one that protobuf's generators write.
func IsMessageTag(tag string) bool {
	return strings.Contains(tag, `protobuf:"`) || strings.Contains(tag, `protobuf_oneof:"`)
}

// declaration returns nil for what it cannot find or read, which [Resolve] and the compiler report.
func (t *Type) declaration(r ref) (*ast.File, *ast.TypeSpec) {
	p := t.Packages[r.pkg]
	if p == nil {
		return nil, nil
	}
	for _, name := range p.GoFiles {
		text, _ := os.ReadFile(filepath.Join(p.Dir, name))
		if !bytes.Contains(text, []byte(r.name+" ")) {
			continue
		}
		file, _ := parser.ParseFile(token.NewFileSet(), name, text, parser.ParseComments|parser.SkipObjectResolution)
		for _, decl := range file.Decls {
			if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.TYPE {
				if i := slices.IndexFunc(group.Specs, func(s ast.Spec) bool { return s.(*ast.TypeSpec).Name.Name == r.name }); i >= 0 {
					return file, group.Specs[i].(*ast.TypeSpec)
				}
			}
		}
	}
	return nil, nil
}

// imported returns the path of the package that a file knows by a name, or "".
func (t *Type) imported(file *ast.File, name ast.Expr) string {
	ident, _ := name.(*ast.Ident)
	for _, spec := range file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value) // the file has compiled
		p := t.Packages[path]
		if spec.Name.String() == ident.String() || spec.Name == nil && p != nil && p.Name == ident.String() {
			return path
		}
	}
	return ""
}
