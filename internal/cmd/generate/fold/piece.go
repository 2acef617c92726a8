package fold

import (
	"go/ast"
	"go/token"
	"go/types"
)

// A piece is some source text, and then perhaps a name that may change.
type piece struct {
	text   string
	object types.Object

	// embeds marks the start of an embedded field, which must keep its name if its type gets another.
	embeds bool
}

func (p piece) spelling() string {
	switch object := p.object.(type) {
	case nil:
		return ""
	case *types.PkgName:
		return object.Name() + " " + object.Imported().Path()
	case *types.Func:
		if object.Signature().Recv() == nil {
			return "" // two functions that differ only in their names are one
		}
	}
	return p.object.Name()
}

// cut splits a span at each name of a declaration or of an import.
func (p *program) cut(s span) []piece {
	info := s.pkg.info
	pieces, at := []piece{{text: s.prefix}}, s.node.Pos()
	replace := func(start, end token.Pos, object types.Object) {
		pieces = append(pieces, piece{text: s.file.between(at, start), object: object, embeds: start == end})
		at = end
	}
	ast.Inspect(s.node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Field:
			if object := p.embeddedType(info, node); object != nil {
				replace(node.Pos(), node.Pos(), object)
			}
		case *ast.SelectorExpr:
			qualifier, _ := node.X.(*ast.Ident)
			if imported, ok := info.Uses[qualifier].(*types.PkgName); ok && p.own[imported.Imported()] {
				replace(node.Pos(), node.End(), info.Uses[node.Sel])
				return false
			}
		case *ast.Ident:
			if object := p.objectOf(info, node); object != nil {
				replace(node.Pos(), node.End(), object)
			}
		}
		return true
	})
	return append(pieces, piece{text: s.file.between(at, s.node.End()) + "\n\n"})
}

// embeddedType returns the declaration that a struct's field embeds, or nil.
// Only there does one name both use a type and define a field.
func (p *program) embeddedType(info *types.Info, field *ast.Field) types.Object {
	if field.Names != nil {
		return nil
	}
	for node := range ast.Preorder(field.Type) {
		if name, ok := node.(*ast.Ident); ok && isField(info.Defs[name]) && p.declOf[info.Uses[name]] != nil {
			return info.Uses[name]
		}
	}
	return nil
}

// objectOf returns the import or the declaration that a name stands for, or nil.
func (p *program) objectOf(info *types.Info, name *ast.Ident) types.Object {
	object := info.Uses[name]
	if object == nil {
		object = info.Defs[name]
	}
	if function, ok := object.(*types.Func); ok {
		object = function.Origin()
	}
	if _, isImport := object.(*types.PkgName); isImport || p.declOf[object] != nil {
		return object
	}
	return nil
}

func isField(object types.Object) bool {
	variable, ok := object.(*types.Var)
	return ok && variable.IsField()
}
