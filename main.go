// Serbench measures Go serializers fairly, and says what each one loses.
package main

import (
	"os"

	"github.com/serbench/serbench/generated/linked"
	"github.com/serbench/serbench/internal/build/try"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/cli"
	"github.com/serbench/serbench/internal/cli/emitcmd"
	"github.com/serbench/serbench/internal/cli/guardcmd"
	"github.com/serbench/serbench/internal/cli/trycmd"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/compress"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/serializer"
	"github.com/serbench/serbench/workload"
)

func main() {
	cache := workspace.Cache{Sources: sources}
	if !worker.Requested() {
		cache.Sweep()
	}
	recipes := serializer.Recipes()
	builder := try.Builder{Serializers: serializer.All(), Backends: serializer.Backends(), Recipes: recipes, Cache: cache}
	program := cli.Program{Suite: suite(), Defaults: catalog.DefaultWorkloads(), Commands: []cli.Command{trycmd.New(builder), emitcmd.New(builder), guardcmd.New(builder)}}
	program.Setup = func(row string) string { return recipes.Setup(row, nil) }
	program.Versions = trycmd.Versions(builder)
	os.Exit(program.Main())
}

func suite() worker.Suite {
	return worker.Suite{Workloads: workload.All(), Serializers: serializer.All(), Generated: linked.All(), Compressors: compress.All(), Public: true}
}
