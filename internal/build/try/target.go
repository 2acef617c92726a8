package try

import (
	"fmt"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
)

// A ref is a name in a package, as the user wrote it.
type ref struct {
	pkg  string // a folder, an import path or a package's name; an import path once resolved
	name string
}

// parseRef splits at the last dot, since a path may have dots and a name has none.
func parseRef(text string) (ref, bool) {
	dot := strings.LastIndex(text, ".")
	r := ref{text[:max(dot, 0)], text[dot+1:]}
	return r, token.IsIdentifier(r.name) && !strings.HasPrefix(r.pkg, "-") && !strings.Contains(r.pkg, "...")
}

func isFolder(pkg string) bool {
	first, _, _ := strings.Cut(filepath.ToSlash(pkg), "/")
	return first == "." || first == ".." || filepath.IsAbs(pkg)
}

// A subject is everything of the user's that the command line names.
type subject struct {
	target    ref
	arguments string // the type arguments in their brackets, with a %s for each of named
	named     []ref
	function  *ref
}

// word matches a name among type arguments, with any path before it.
var word = regexp.MustCompile(`[\pL\pN_./\\~+-]+`)

func parseSubject(target, function string) (subject, error) {
	var s subject
	head, _, _ := strings.Cut(target, "[")
	var ok bool
	if s.target, ok = parseRef(head); !ok {
		return s, fmt.Errorf("%q does not name a type; write its package and its name, as in ./internal/order.Order or net/url.URL", target)
	}
	if s.target.pkg == "" {
		s.target.pkg = "."
	}
	s.arguments = word.ReplaceAllStringFunc(target[len(head):], func(text string) string {
		r, isRef := parseRef(text)
		if !isRef || types.Universe.Lookup(text) != nil {
			return text
		}
		s.named = append(s.named, r)
		return "%s"
	})
	_, err := parser.ParseExpr("T" + strings.ReplaceAll(s.arguments, "%s", "T"))
	if s.arguments != "" && (err != nil || !strings.HasSuffix(target, "]") || strings.ContainsAny(target[len(head):], "%(\"`")) {
		return s, fmt.Errorf("cannot read the type arguments of %q; write them as in Go, and quote the whole, as in './pkg.Page[Item]'", target)
	}
	if function != "" {
		r, ok := parseRef(strings.TrimSuffix(function, "()"))
		if !ok {
			return s, fmt.Errorf("--func %q does not name a function; write it as Samples, order.Samples or ./internal/order.Samples", function)
		}
		s.function = &r
	}
	return s, nil
}

// refs returns the target first.
func (s *subject) refs() []*ref {
	refs := []*ref{&s.target}
	for i := range s.named {
		refs = append(refs, &s.named[i])
	}
	if s.function != nil {
		refs = append(refs, s.function)
	}
	return refs
}

// typeIn returns the expression for the resolved type.
func (s *subject) typeIn(f *gen.File) string {
	var arguments []any
	for _, r := range s.named {
		arguments = append(arguments, f.Qualify(r.pkg, r.name))
	}
	return f.Qualify(s.target.pkg, s.target.name) + fmt.Sprintf(s.arguments, arguments...)
}

// anchor returns the package below which a module may import the most of the subject.
func (s *subject) anchor(packages packageSet) string {
	anchor, depth := "serbench.invalid", -1 // a standard package's path cannot prefix a module's
	for _, r := range s.refs() {
		if d := len(internalRoot(r.pkg)); d > depth && !packages[r.pkg].Standard {
			anchor, depth = r.pkg, d
		}
	}
	return anchor
}

// internalRoot returns the prefix that whoever imports a package must have.
func internalRoot(importPath string) string {
	i := strings.LastIndex("/"+importPath+"/", "/internal/")
	switch {
	case i < 0:
		return ""
	case i == 0:
		return "internal/" // the standard library's
	}
	return importPath[:i]
}

func mayImport(from, importPath string) bool {
	return strings.HasPrefix(from+"/", internalRoot(importPath))
}
