package catalog

import (
	"slices"

	"github.com/serbench/serbench/workload"
)

// DefaultWorkloads returns the names of the workloads that run when none is named.
func DefaultWorkloads() []string { return []string{"colorgroup", "data", "signedblock"} }

// WorkloadNames returns what stands for workloads: their names, their groups and [All].
func WorkloadNames(workloads []workload.Workload) []string {
	var names, groups []string
	for _, w := range workloads {
		names = append(names, w.Name)
		if w.Group != "" && !slices.Contains(groups, w.Group) {
			groups = append(groups, w.Group)
		}
	}
	return slices.Concat(names, groups, []string{All})
}

// SelectWorkloads returns the names of the workloads that the given names,
// globs and groups stand for, in the order in which they were asked for.
func SelectWorkloads(workloads []workload.Workload, patterns []string) ([]string, error) {
	var names []string
	for _, pattern := range lower(patterns) {
		found := false
		for _, w := range workloads {
			if pattern != All && pattern != w.Group && !match(pattern, w.Name) {
				continue
			}
			found = true
			if !slices.Contains(names, w.Name) {
				names = append(names, w.Name)
			}
		}
		if !found {
			return nil, Unknown("workload", pattern, WorkloadNames(workloads))
		}
	}
	return names, nil
}
