// Generate writes the folder generated/: the code of every back end for the
// built-in workloads. Given the names of back ends, it runs only those.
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
	for _, backend := range serializer.Backends() {
		names = append(names, backend.Name)
		folders = append(folders, folderOf(backend.Name))
	}
	for _, name := range only {
		if !slices.Contains(names, name) {
			return fmt.Errorf("no back end is named %q; there are %s", name, strings.Join(names, ", "))
		}
	}
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for _, backend := range serializer.Backends() {
		if len(only) > 0 && !slices.Contains(only, backend.Name) {
			continue
		}
		group.Go(func() error {
			parent := parentOf(backend.Name)
			target := gen.Target{Dir: filepath.Join(dir, parent), ImportPath: path.Join(importPath, parent)}
			if err := backend.Run(ctx, target, types); err != nil {
				return fmt.Errorf("%s: %w", backend.Name, err)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}

	index, err := gen.Index(importPath, folders)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "generated.go"), index, 0o666)
}
