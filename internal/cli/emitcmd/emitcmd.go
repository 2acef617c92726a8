// Package emitcmd is the command "serbench emit". It turns flags into a request for package try.
package emitcmd

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/build/emit"
	"github.com/serbench/serbench/internal/build/try"
	"github.com/serbench/serbench/internal/cli"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/worker"
)

// exitRefused is for a stale package, and for code that would not be safe.
const exitRefused = 1

type flags struct {
	emit.Selection
	rows                 []string
	dir                  string
	check, allowBreaking bool
}

// New returns the command, which generates and verifies with b.
func New(b try.Builder) cli.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "emit TARGET... -s ROW -o DIR",
		Short: "Write a package that encodes your types as one row does",
		Long: `Emit writes a Go package with MarshalT, AppendT and UnmarshalT for each type T, and verifies it. It times nothing.
TARGET is ./folder.Type or import/path.Type. The package keeps the types that earlier emits gave it.

Once a type changes, the package no longer compiles until you run go generate in it. Field numbers never move,
and a change that stored messages cannot survive is refused.

It exits 1 if it refuses the row or the change, or if --check finds the package stale.`,
		Example: `  serbench emit ./internal/order.Order -s vtprotobuf -o internal/orderwire
  serbench emit ./internal/order.Order -s vtprotobuf -o internal/orderwire --check
  serbench emit ./pkg.Event ./pkg.Reply -s cbor -o internal/wire`,
	}
	set := cmd.Flags()
	set.SortFlags = false
	set.StringSliceVarP(&f.rows, "serializers", "s", nil, "the `ROW` to emit (default the one that DIR has)")
	set.VarP(cli.FileName(&f.dir), "output", "o", "the package's `DIR`")
	set.BoolVar(&f.check, "check", false, "write nothing, and exit 1 if DIR is stale")
	set.BoolVar(&f.allowBreaking, "allow-breaking", false, "accept a change after which stored messages no longer read")
	set.Var(cli.FileName(&f.Data), "data", "verify on the JSON in this file, folder or glob, now and in later emits")
	set.StringVar(&f.Func, "func", "", "verify on the values that the function of this `NAME` returns, likewise")
	set.BoolVar(&f.MadeUp, "made-up", false, "verify on made-up values again")
	set.StringVar(&f.Was, "was", "", "the earlier `NAME` of a type that was renamed or moved")
	set.StringSliceVar(&f.Drop, "drop", nil, "take the type of this `NAME` out of the package, with its numbers")
	return cli.Command{
		Command:  cmd,
		Teaser:   "serbench emit ./pkg.T -s msgp -o wire     a package that adopts one row",
		NoTarget: "emit needs a type, as in `serbench emit ./internal/order.Order -s vtprotobuf -o internal/orderwire`",
		Act: func(s cli.Session, targets []string) error {
			f.Targets = targets
			err := f.run(s, b)
			if _, refused := errors.AsType[emit.Refusal](err); refused {
				return cli.Exit(exitRefused, err)
			}
			return err
		},
	}
}

func (f flags) request(s cli.Session) (r try.EmitRequest, err error) {
	if f.dir == "" {
		return r, errors.New("emit needs a folder for the package, as in -o internal/orderwire")
	}
	if len(f.rows) > 0 {
		rows, err := s.Select(catalog.Filter{Serializers: f.rows})
		if err != nil {
			return r, err
		}
		r.Rows = catalog.Names(rows)
	}
	if r.Package, err = emit.Open(f.dir); err != nil {
		return r, err
	}
	r.AllowBreaking = f.allowBreaking
	r.Types, err = r.Package.Targets(f.Selection)
	return r, err
}

func (f flags) run(s cli.Session, b try.Builder) error {
	r, err := f.request(s)
	if err != nil {
		return err
	}
	var change *emit.Change
	err = s.Do(func(ctx context.Context, progress func(phase, detail string, done float64)) (err error) {
		r.Progress = progress
		if change, err = b.PreparePackage(ctx, r); err != nil || f.check {
			return err
		}
		return change.Commit(ctx)
	}, f.dir+" is as it was")
	if err != nil {
		return err
	}
	s.Warn(change.Warnings...)
	paths := change.Paths()
	if f.check && len(paths) > 0 {
		return f.stale(r.Package, paths)
	}
	for _, note := range change.Notes {
		s.Say("%s", note)
	}
	if len(paths) == 0 {
		s.Say("%s is up to date", r.Package.ImportPath)
	} else {
		s.Say("changed %s in %s", english.Plural(len(paths), "file", ""), r.Package.ImportPath)
	}
	return nil
}

func (f flags) stale(p *emit.Package, paths []string) error {
	for i, path := range paths {
		paths[i], _ = filepath.Rel(p.Dir(), path) // both are absolute
	}
	return cli.Exit(exitRefused, fmt.Errorf("%s is stale in %s; run: %s", f.dir, worker.Listed(paths), p.Command(f.dir)))
}
