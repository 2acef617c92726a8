package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// shardNotices say that a file is one shard of a run, or was merged from shards on unlike machines.
func shardNotices(f *results.File) []string {
	if f.Shard != nil {
		return []string{fmt.Sprintf("This is shard %s of a run; `serbench merge` joins it with the others.", f.Shard)}
	}
	var machines []results.Machine
	workloads := map[results.Machine][]string{}
	for _, w := range f.Workloads {
		m := f.MachineOf(w)
		if workloads[m] == nil {
			machines = append(machines, m)
		}
		workloads[m] = append(workloads[m], w.Name)
	}
	if len(machines) < 2 {
		return nil
	}
	lines := []string{"The workloads ran on unlike machines, so compare times only within one workload."}
	for _, m := range machines {
		lines = append(lines, fmt.Sprintf("%s, %s, %s clock: %s.",
			m.CPU, plural(m.Cores, "core", "cores"), m.Clock, strings.Join(slices.Compact(workloads[m]), ", ")))
	}
	return lines
}
