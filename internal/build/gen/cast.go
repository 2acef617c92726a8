package gen

import (
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

// castable reports whether w is a twin that lies in memory as its source does.
func (l *Layout) castable(w *Wire) bool {
	return l.dialect.Twin && w.every(func(w *Wire) bool {
		if w.Record != nil {
			return w.Record.Role == Box || w.Record.Role == Plain && inDeclaredOrder(w.Record)
		}
		return w.Kind == w.Source.Kind && !w.Required
	}, map[*Record]bool{})
}

// inDeclaredOrder is false once [Layout.SortFields] has moved a field.
func inDeclaredOrder(r *Record) bool {
	return slices.IsSortedFunc(r.Fields, func(a, b *Field) int { return slices.Compare(a.Source.Index, b.Source.Index) })
}

// assignable reports whether Go itself converts between w and its source.
func assignable(w *Wire) bool {
	same := func(inner *Wire) bool {
		return inner == nil || inner.Verbatim || assignable(inner) && inner.Kind == inner.Source.Kind && isPredeclared(inner.Source)
	}
	if w.Verbatim || w.Source.Kind.IsScalar() && w.Kind.IsScalar() {
		return true
	}
	return w.Record == nil && !w.Required && w.Kind == w.Source.Kind && same(w.Key) && same(w.Elem)
}

func isPredeclared(t *schema.Type) bool {
	return t.Name == "" || t.PkgPath == "time" && t.Name == "Time"
}
