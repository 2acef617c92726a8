// Generate writes the folder generated/: the code of every back end for the
// built-in workloads. Given the names of back ends, it runs only those and
// the others of their families.
// It also records the generators' versions in internal/measure/versions.
//
// It imports neither that folder nor the command line, so stale output cannot stop it.
package main

//go:generate go run .

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/gen/roots"
	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/serializer"
	"github.com/serbench/serbench/workload"
)

const importPath = "github.com/serbench/serbench/generated"

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, only []string) error {
	goMod, err := exec.CommandContext(ctx, "go", "env", "GOMOD").Output()
	if err != nil {
		return fmt.Errorf("finding the module: %w", err)
	}
	root := filepath.Dir(strings.TrimSpace(string(goMod)))
	if err := writeVersions(ctx, root); err != nil {
		return err
	}
	dir := filepath.Join(root, "generated")
	types, err := roots.Of(slices.Concat(workload.All(), probe.Workloads()))
	if err != nil {
		return err
	}

	var names, folders []string
	linked := map[string][]gen.Backend{} // by folder
	for _, backend := range serializer.Backends() {
		names = append(names, backend.Name)
		folder := linkedFolder(backend)
		if linked[folder] == nil {
			folders = append(folders, folder)
		}
		linked[folder] = append(linked[folder], backend)
	}
	for _, name := range only {
		if !slices.Contains(names, name) {
			return fmt.Errorf("no back end is named %q; there are %s", name, strings.Join(names, ", "))
		}
	}
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for _, folder := range folders {
		if len(only) == 0 || slices.ContainsFunc(linked[folder], func(b gen.Backend) bool { return slices.Contains(only, b.Name) }) {
			group.Go(func() error { return write(ctx, dir, linked[folder], types) })
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return writeIndexes(dir, folders)
}

// write runs one back end, or all those of a family.
func write(ctx context.Context, dir string, backends []gen.Backend, types []gen.Root) error {
	for _, backend := range backends {
		parent := parentOf(backend.Name)
		target := gen.Target{Dir: filepath.Join(dir, parent), ImportPath: path.Join(importPath, parent)}
		if err := backend.Run(ctx, target, rootsFor(backend, types)); err != nil {
			return fmt.Errorf("%s: %w", backend.Name, err)
		}
	}
	if familyOf(backends[0]) == "" {
		return nil
	}
	return foldFamily(ctx, dir, backends)
}
