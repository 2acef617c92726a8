// Package shard splits a run among machines, and joins their results again.
//
// A run is split by workload. Rows are only ever ranked within one workload,
// so those that are compared share a machine, and the machines need not be alike.
package shard

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// A Workload is what [Split] needs to know of one.
type Workload struct {
	Name  string
	Rows  int
	Large bool
}

// cost is in rows on a small workload. It depends on nothing measured, since
// every machine must come to the same split.
func (w Workload) cost() int {
	const large = 3 // one pass over a large value outlasts a cell's time
	if w.Large {
		return large * w.Rows
	}
	return w.Rows
}

// Split gives each workload to one of count shards: the costliest first, each
// to the shard that has the least so far. The last shard starts with the rows to probe.
func Split(workloads []Workload, probedRows, count int) []results.Share {
	loads := make([]int, count)
	loads[count-1] = probedRows
	shardOf := map[string]int{}
	costliestFirst := func(a, b Workload) int { return cmp.Compare(b.cost(), a.cost()) }
	for _, w := range slices.SortedStableFunc(slices.Values(workloads), costliestFirst) {
		lightest := slices.Index(loads, slices.Min(loads))
		loads[lightest] += w.cost()
		shardOf[w.Name] = lightest + 1
	}
	shares := make([]results.Share, len(workloads))
	for i, w := range workloads {
		shares[i] = results.Share{Workload: w.Name, Rows: w.Rows, Shard: shardOf[w.Name]}
	}
	return shares
}
