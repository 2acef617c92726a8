// Package footprint measures what a row costs a program before it is warm.
//
// A row gets a package "calls" with its two functions, as "serbench emit" would write them, and two programs that call those:
//
//	small  has nothing else. Its size, its modules and its packages' start-up are set
//	       against those of an empty program that holds a value of the same type.
//	first  can also load a value and check a result. See package firstcall.
//
// All the rows of a workload are built before any is timed.
package footprint

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/recipe"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/results"
)

// A Site is a workload's type in a workspace, with the versions that some rows were timed at.
type Site struct {
	*workspace.Workspace
	Module gen.Target // a module that may import the type; it is left as it was found
	Main   string     // the import path of a package that lends firstcall's Main and Program

	Root   gen.Root
	Values string // the file with their snapshot, in the workspace's RunDir
	Dir    string // where the programs run

	// Bare is an overlay that takes all that is serbench's out of the type's package.
	Bare fileset.Set
}

// A Row says how to call one row's library, and where.
type Row struct {
	Site    *Site
	Variant string // whose code it runs

	Backend *gen.Backend // nil if it needs no generator
	Yours   *Yours       // set for the user's own code
}

// A Meter measures the footprints of one run.
type Meter struct {
	Recipes recipe.Book

	// Find returns how a row runs on a workload. Its error is why the row has no footprint.
	Find func(ctx context.Context, workload, row string) (Row, error)

	broken map[portKey]bool // what [Meter.breaks] has found
}

// Progress is told each step, with how much is done from 0 to 1. Several goroutines call it.
type Progress = func(phase, detail string, done float64)

// Measure adds the footprint of every timed row to a file. What goes wrong with a row costs only that row.
func (m *Meter) Measure(ctx context.Context, f *results.File, progress Progress) error {
	m.broken = map[portKey]bool{}
	var names []string
	for _, w := range f.Workloads {
		names = append(names, w.Name)
	}
	names = slices.Compact(names)
	for i, name := range names {
		step := func(phase, row string, done float64) {
			progress(phase, row+" on "+name, (float64(i)+done)/float64(len(names)))
		}
		if err := m.measureOn(ctx, f, name, step); err != nil {
			return err
		}
	}
	return nil
}

func (m *Meter) measureOn(ctx context.Context, f *results.File, workload string, progress Progress) error {
	programs := m.programsOf(ctx, f, workload)
	empties := map[*Site]*empty{}
	for _, p := range programs {
		if p.err == nil && empties[p.Site] == nil {
			defer p.Site.clear()
			empties[p.Site] = p.Site.buildEmpty(ctx, f.Settings)
		}
		if p.empty = empties[p.Site]; p.err == nil {
			p.err = p.empty.err
		}
	}

	var started atomic.Int32
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for _, p := range programs {
		group.Go(func() error {
			progress("building a program for", p.name, 0.9*float64(started.Add(1)-1)/float64(len(programs)))
			if p.err == nil {
				p.err = p.build(ctx, m.Recipes)
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	built := slices.DeleteFunc(slices.Clone(programs), func(p *program) bool { return p.err != nil })
	for site := range empties {
		progress("reading the packages of", "each row", 0.9)
		if err := m.inspect(ctx, site, built); err != nil {
			return cmp.Or(ctx.Err(), fmt.Errorf("listing the packages of the footprint's programs: %w", err))
		}
	}
	timeFirstCalls(ctx, built, f.Settings, func(row string, done float64) { progress("timing the first calls of", row, 0.9+done/10) })
	if ctx.Err() == nil {
		record(f, workload, programs)
	}
	return ctx.Err()
}

// programsOf returns one for each row that was timed on a workload.
func (m *Meter) programsOf(ctx context.Context, f *results.File, workload string) (programs []*program) {
	for _, row := range f.Rows {
		p := &program{name: row.Name, samples: map[results.Op][]results.Sample{}}
		for _, c := range f.Cells {
			if c.Workload == workload && c.Row == row.Name && hasFootprint(c) && !slices.Contains(p.ops, c.Op) {
				p.ops = append(p.ops, c.Op)
			}
		}
		if p.ops == nil {
			continue
		}
		if p.err = whyNoProgram(row.Name); p.err == nil {
			p.Row, p.err = m.Find(ctx, workload, row.Name)
		}
		programs = append(programs, p)
	}
	return programs
}

func hasFootprint(c results.Cell) bool {
	return c.Status.Timed() && c.Status != results.Floor && c.Op != results.Peek
}

func whyNoProgram(row string) error {
	for _, mode := range []string{results.ModeStream, results.ModeNative} {
		if results.HasMode(row, mode) {
			return fmt.Errorf("serbench writes no program for +%s; the row without it links the same library", mode)
		}
	}
	return nil
}

// record gives the workload the same figures under each of its conditions, none of which a new process has.
func record(f *results.File, workload string, programs []*program) {
	footprints := map[string]results.Footprint{}
	var emptyModules []string
	for _, p := range programs {
		if p.err != nil {
			p.found.Missing = p.err.Error()
		}
		footprints[p.name] = p.found
		if p.found.Built {
			emptyModules = append(emptyModules, p.empty.modules...)
		}
		for i := range f.Cells {
			if c := &f.Cells[i]; c.Workload == workload && c.Row == p.name && hasFootprint(*c) && p.found.Built {
				p.fill(c)
			}
		}
	}
	slices.Sort(emptyModules)
	for i, w := range f.Workloads {
		if w.Name == workload {
			f.Workloads[i].Footprints, f.Workloads[i].EmptyModules = footprints, slices.Compact(emptyModules)
		}
	}
}

func (p *program) fill(c *results.Cell) {
	c.Set(results.BinaryBytes, results.Value{Amount: float64(max(0, p.size-p.empty.size))})
	c.Set(results.Modules, results.Value{Amount: float64(len(p.found.Modules))})
	if samples := p.samples[c.Op]; p.err == nil && samples != nil {
		c.Set(results.FirstCall, results.Value{Samples: samples})
	}
}

// clear takes away the code and the executables. What it cannot remove goes with the workspace's next use.
func (s *Site) clear() {
	_, _ = os.RemoveAll(s.source("")), os.RemoveAll(s.scratch(""))
}
