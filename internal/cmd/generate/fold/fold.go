// Package fold makes one small package out of generated packages that are near
// copies, so that the binary compiles less.
//
// It does in source what a linker does in machine code. It keeps the
// declarations that the packages' Codecs reach, and keeps one of any that are
// the same and refer to the same. No statement changes but for the names in it,
// so a row does the same work as in its own package.
package fold

import (
	"context"
	"fmt"
	"go/types"
	"regexp"
	"strings"
)

// Packages returns the source of a package whose Codecs has the Codecs of each
// of the packages. What they import from their own folders is folded too.
//
// Direct matches the whole name of each method that nothing calls through an
// interface or by reflection. Those may be dropped or renamed, as functions
// are; any other stays with its type. If it matches "init", those functions
// are dropped too.
func Packages(ctx context.Context, dir, name string, importPaths []string, direct string) ([]byte, error) {
	isDirect, err := regexp.Compile("^(" + direct + ")$")
	if err != nil {
		return nil, err
	}
	packages, err := load(ctx, dir, importPaths)
	if err != nil {
		return nil, err
	}
	p := split(packages, isDirect)
	var codecs []types.Object
	for _, pkg := range packages {
		if pkg.Path() != pkg.member {
			continue
		}
		list := pkg.Scope().Lookup("Codecs")
		if list == nil {
			return nil, fmt.Errorf("%s has no Codecs", pkg.Path())
		}
		codecs = append(codecs, list)
		p.reach(p.declOf[list])
	}
	for _, d := range p.inits {
		p.reach(d)
	}
	p.classify()
	return p.print(name, codecs)
}

func (p *program) reach(d *decl) {
	if d == nil || d.live {
		return
	}
	d.live = true
	for _, part := range d.pieces {
		p.reach(p.declOf[part.object])
	}
}

// classify gives one class to declarations that can stand for each other. It
// starts from their text, and splits a class for as long as its members refer
// to different classes. Recursive declarations therefore fold too.
func (p *program) classify() {
	count := p.partition(func(d *decl, key *strings.Builder) {
		for _, part := range d.pieces {
			key.WriteString(part.text + part.spelling() + "\x00")
		}
	})
	for before := 0; count > before; {
		before = count
		count = p.partition(func(d *decl, key *strings.Builder) {
			fmt.Fprint(key, d.class)
			for _, part := range d.pieces {
				if target := p.declOf[part.object]; target != nil {
					fmt.Fprint(key, " ", target.class)
				}
			}
		})
	}
}

// partition numbers the live declarations by their keys, and returns how many differ.
func (p *program) partition(write func(*decl, *strings.Builder)) int {
	classes := map[string]int{}
	next := map[*decl]int{}
	for _, d := range p.decls {
		if !d.live {
			continue
		}
		var key strings.Builder
		write(d, &key)
		if classes[key.String()] == 0 {
			classes[key.String()] = len(classes) + 1
		}
		next[d] = classes[key.String()]
	}
	for d, class := range next {
		d.class = class
	}
	return len(classes)
}
