package guard

import (
	"go/ast"
	"go/format"
	"go/types"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/guard/change"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/project"
	"github.com/serbench/serbench/internal/source/schema"
)

// rewrittenMethods tells of the user's types whose values can be seen only through their own methods, if those have changed.
// A change to one direction shows in the exchange. One to both may cancel out, as when cents become euros.
func rewrittenMethods(model *schema.Type, before, after project.Packages) (findings []change.Finding) {
	for _, t := range model.All() {
		if t.Kind != schema.Opaque || !isLocal(before[t.PkgPath]) || !isLocal(after[t.PkgPath]) {
			continue
		}
		was, now := methodsOf(before[t.PkgPath], t.Name), methodsOf(after[t.PkgPath], t.Name)
		changed := func(prefixes ...string) bool {
			for name, text := range was {
				if now[name] != text && slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
					return true
				}
			}
			return false
		}
		if changed("Marshal", "Append", "GobEncode") && changed("Unmarshal", "GobDecode") {
			findings = append(findings, change.Finding{Severity: change.Unchecked, Kind: change.NotChecked, Text: results.Phrasef(
				"the methods that write and read %s have both changed, and it has no exported field to compare; test that old messages keep their meaning", t.Display)})
		}
	}
	return findings
}

// methodsOf returns the bodies of a type's methods by their names, with no comments and even spacing.
func methodsOf(p *project.Package, typeName string) map[string]string {
	bare := func(name string) string {
		name, _, _ = strings.Cut(strings.TrimPrefix(name, "*"), "[")
		return name
	}
	methods := map[string]string{}
	positions, files := parse(p)
	for _, file := range files {
		for _, declaration := range file.Decls {
			f, isFunc := declaration.(*ast.FuncDecl)
			if !isFunc || f.Recv == nil || f.Body == nil || bare(types.ExprString(f.Recv.List[0].Type)) != bare(typeName) {
				continue
			}
			var body strings.Builder
			_ = format.Node(&body, positions, f.Body) // it has parsed
			methods[f.Name.Name] = strings.Join(strings.Fields(body.String()), " ")
		}
	}
	return methods
}
