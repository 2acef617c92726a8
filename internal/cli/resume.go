package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/results"
)

// lastRun is what --resume takes for the last run, unless a file has that name.
const lastRun = "last"

// planFlags are those that the file of a resumed run overrules.
var planFlags = []string{
	"serializers", "modes", "features", "workloads", "full", "shard", "scale", "throughput", "compress", "baseline",
	"check", "time", "seed", "batches", "gomaxprocs", "ballast", "gc", "timeout", "memory-limit", "goroutines", "live-heap", "footprint",
}

// resumed returns the run that --resume names, and gives f that run's rows and settings, and its file to save to.
func (a *app) resumed(f *measureFlags) (*results.File, error) {
	var names []string
	if _, err := os.Stat(f.resume); f.resume != lastRun || err == nil {
		names, f.save = []string{f.resume}, cmp.Or(f.save, f.resume)
	}
	earlier, err := readResults(names)
	if err != nil {
		return nil, err
	}
	if len(earlier.Workloads) == 0 && earlier.Shard == nil {
		return nil, fmt.Errorf("%s holds only probes, which cannot be resumed; do `serbench check` again", earlier.name)
	}
	if i := slices.IndexFunc(planFlags, f.given); i >= 0 {
		a.say("warning: a resumed run keeps the plan and the settings in %s, whatever flags such as --%s say", earlier.name, planFlags[i])
	}
	if earlier.Serbench != version() {
		a.say("warning: serbench %s began this run, and %s may measure a row in another way", earlier.Serbench, version())
	}
	f.rows, f.settings = catalog.Filter{Serializers: catalog.Names(earlier.Rows)}, earlier.Settings
	return earlier.File, nil
}
