// Package gotype finds the Go type that a command line names, and says which names other code can reach.
package gotype

import (
	"context"
	"fmt"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/serbench/serbench/internal/source/project"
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

// A Target is a type, with any functions that give its values or serialize it, as the user wrote them.
type Target struct {
	Text, Func string
	Codec      [2]string // the encoder and the decoder, or neither

	root      ref
	arguments string // the type arguments in their brackets, with a %s for each of named
	named     []ref
	function  ref
	codec     [2]ref
}

// word matches a name among type arguments, with any path before it.
var word = regexp.MustCompile(`[\pL\pN_./\\~+-]+`)

// Parse reads a type such as ./pkg.Page[Item], and a function's name, which may be empty.
func Parse(target, function string) (Target, error) {
	t := Target{Text: target, Func: function}
	head, _, _ := strings.Cut(target, "[")
	var ok bool
	if t.root, ok = parseRef(head); !ok {
		return t, fmt.Errorf("%q does not name a type; write its package and its name, as in ./internal/order.Order or net/url.URL", target)
	}
	if t.root.pkg == "" {
		t.root.pkg = "."
	}
	t.arguments = word.ReplaceAllStringFunc(target[len(head):], func(text string) string {
		r, isRef := parseRef(text)
		if !isRef || types.Universe.Lookup(text) != nil {
			return text
		}
		t.named = append(t.named, r)
		return "%s"
	})
	_, err := parser.ParseExpr("T" + strings.ReplaceAll(t.arguments, "%s", "T"))
	if t.arguments != "" && (err != nil || !strings.HasSuffix(target, "]") || strings.ContainsAny(target[len(head):], "%(\"`")) {
		return t, fmt.Errorf("cannot read the type arguments of %q; write them as in Go, and quote the whole, as in './pkg.Page[Item]'", target)
	}
	t.function, ok = parseRef(strings.TrimSuffix(function, "()"))
	if !ok && function != "" {
		return t, fmt.Errorf("--func %q does not name a function; write it as Samples, order.Samples or ./internal/order.Samples", function)
	}
	return t, nil
}

// WithCodec returns t with the functions that text names, as in "Encode,Decode". It may be empty.
func (t Target) WithCodec(text string) (Target, error) {
	if text == "" {
		return t, nil
	}
	names := strings.Split(text, ",")
	if len(names) != len(t.Codec) {
		return t, fmt.Errorf("--codec %q must name two functions, the encoder and then the decoder, as in Encode,Decode", text)
	}
	for i, name := range names {
		var ok bool
		t.Codec[i] = strings.TrimSuffix(strings.TrimSpace(name), "()")
		if t.codec[i], ok = parseRef(t.Codec[i]); !ok {
			return t, fmt.Errorf("--codec: %q does not name a function; write it as Encode, wire.Encode or ./internal/wire.Encode, and wrap a method in a function", name)
		}
	}
	return t, nil
}

// isFunction reports whether r, which is one of t's own, is to be a function and not a type.
func (t *Target) isFunction(r *ref) bool {
	return r == &t.function || r == &t.codec[0] || r == &t.codec[1]
}

// refs returns the root first.
func (t *Target) refs() []*ref {
	refs := []*ref{&t.root}
	for i := range t.named {
		refs = append(refs, &t.named[i])
	}
	if t.Func != "" {
		refs = append(refs, &t.function)
	}
	if t.Codec[0] != "" {
		refs = append(refs, &t.codec[0], &t.codec[1])
	}
	return refs
}

// Project looks from the target's own folder if it names one, so that it need not be in the module of dir.
func (t Target) Project(ctx context.Context, dir string) (*project.Project, error) {
	if !isFolder(t.root.pkg) {
		return project.Find(ctx, dir)
	}
	dir = project.Absolute(dir, t.root.pkg)
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("there is no folder %s; write the package's folder, a dot and the type, as in ./internal/order.Order", t.root.pkg)
	}
	p, err := project.Find(ctx, dir)
	if err == nil && p.GOMOD == "" {
		return nil, fmt.Errorf("%s is not in a Go module; run try inside yours, or make one with `go mod init`", dir)
	}
	return p, err
}
