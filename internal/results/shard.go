package results

import "fmt"

// MaxShards is the most parts that a run may be split into.
const MaxShards = 1000

// A Shard says which part of a run a file holds. It may hold no workload at all.
type Shard struct {
	Index int `json:"index"` // from 1
	Count int `json:"count"`

	// The plan of the whole run, which is the same in each of its shards.
	Shares []Share  `json:"shares"`
	Links  []string `json:"links,omitempty"`
}

// A Share is one workload of a run, and the shard that measures it.
type Share struct {
	Workload string `json:"workload"`
	Rows     int    `json:"rows"`
	Shard    int    `json:"shard"`
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// Workloads returns the names of those that this shard measures.
func (s Shard) Workloads() []string {
	var names []string
	for _, share := range s.Shares {
		if share.Shard == s.Index {
			names = append(names, share.Workload)
		}
	}
	return names
}

// HasProbes reports whether this is the one shard that runs the probes, if the run has them.
func (s Shard) HasProbes() bool { return s.Index == s.Count }
