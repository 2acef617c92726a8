// Package command gives a [bench.Suite] serbench's command line: contained and
// interleaved timing, the probes, every report, and compare. It lacks only try.
// It links no serializer library.
package command

import (
	"fmt"
	"os"

	"github.com/serbench/serbench/bench"
	"github.com/serbench/serbench/internal/cli"
	"github.com/serbench/serbench/internal/cli/author"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/compress"
)

// Main carries out the process's command line, and exits. With no -w, it runs
// all of the suite's workloads or, if there are none, the three default ones.
//
// Each worker is this executable started again, so call Main early in main, always with the same suite.
func Main(s bench.Suite) {
	suite, defaults, err := author.Suite(s.Serializers, s.Generated, s.Workloads, catalog.DefaultWorkloads()...)
	if err != nil {
		fmt.Fprintln(os.Stderr, "serbench:", err)
		os.Exit(2)
	}
	suite.Compressors = compress.All()
	os.Exit(cli.Program{Suite: suite, Defaults: defaults}.Main())
}
