package shard

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/serbench/serbench/internal/results"
)

var workloads = []Workload{{"a", 10, false}, {"b", 10, false}, {"c", 10, true}, {"d", 10, false}}

func TestSplitBalances(t *testing.T) {
	for _, tc := range []struct {
		probed, count int
		want          []int
	}{
		{0, 1, []int{1, 1, 1, 1}},
		{0, 2, []int{2, 2, 1, 2}},
		{20, 3, []int{2, 2, 1, 2}},
		{0, 3, []int{2, 3, 1, 2}},
		{0, 9, []int{2, 3, 1, 4}},
	} {
		var got []int
		for _, share := range Split(workloads, tc.probed, tc.count) {
			got = append(got, share.Shard)
		}
		if !slices.Equal(got, tc.want) {
			t.Errorf("%+v: got %v", tc, got)
		}
	}
}

// measured returns a run of the named workloads, each on two links.
func measured(probed bool, names ...string) *results.File {
	f := &results.File{
		Machine:     results.Machine{OS: "linux", Arch: "amd64", CPU: "Alpha", Go: "go1.26.0"},
		Rows:        []results.Row{{Name: "json", Serializer: "json"}},
		Serializers: []results.Serializer{{Name: "json", Version: "v1.0.0"}},
		Elapsed:     time.Duration(len(names)),
	}
	for _, name := range names {
		for _, link := range []string{"max", "100"} {
			f.Workloads = append(f.Workloads, results.Workload{Name: name, Conditions: results.Conditions{Link: results.Link{Name: link}}})
			f.Cells = append(f.Cells, results.Cell{Workload: name, Conditions: results.Conditions{Link: results.Link{Name: link}}, Row: "json"})
		}
	}
	if probed {
		f.Checks = []results.Check{{Row: "json", Probe: "nan"}}
	}
	return f
}

func shards(count int) (parts []Part) {
	for i := range count {
		s := results.Shard{Index: i + 1, Count: count, Shares: Split(workloads, 1, count)}
		f := measured(s.HasProbes(), s.Workloads()...)
		f.Shard = &s
		parts = append(parts, Part{string(rune('p'+i)) + ".json", f})
	}
	return parts
}

func TestMergeGivesTheWholeRun(t *testing.T) {
	for count := 1; count < 8; count++ {
		parts := shards(count)
		if count > 5 {
			parts[4].Machine.CPU = "one that timed nothing"
		}
		slices.Reverse(parts)
		got, err := Merge(parts)
		if diff := cmp.Diff(measured(true, "a", "b", "c", "d"), got); err != nil || diff != "" {
			t.Errorf("%d shards: %v\n%s", count, err, diff)
		}
	}
}

func TestEachWorkloadKeepsItsMachine(t *testing.T) {
	parts := shards(2)
	parts[0].Machine.CPU = "Beta"
	f, err := Merge(parts)
	if err != nil {
		t.Fatal(err)
	}
	if a, c := f.MachineOf(f.Workloads[0]), f.MachineOf(f.Workloads[4]); f.Machine.CPU != "Alpha and Beta" || a.CPU != "Alpha" || c.CPU != "Beta" {
		t.Errorf("the file has %v, a has %v and c has %v", f.Machine, a, c)
	}
}

func TestMergeRefuses(t *testing.T) {
	for want, spoil := range map[string]func(*results.File){
		"platform (linux/amd64 and linux/arm64)": func(f *results.File) { f.Machine.Arch = "arm64" },
		"Go (go1.26.0 and go1.27.0)":             func(f *results.File) { f.Machine.Go = "go1.27.0" },
		"serbench (none and v2)":                 func(f *results.File) { f.Serbench = "v2" },
		"version of json (v1.0.0 and v1.1.0)":    func(f *results.File) { f.Serializers[0].Version = "v1.1.0" },
		"--seed (0 and 7)":                       func(f *results.File) { f.Settings.Seed = 7 },
		"--check (false and true)":               func(f *results.File) { f.Settings.Check = true },
		"--throughput (none and max)":            func(f *results.File) { f.Shard.Links = []string{"max"} },
		"number of shards (3 and 4)":             func(f *results.File) { f.Shard.Count = 4 },
		"workloads (a,b,c,d and a,b,z,d)":        func(f *results.File) { f.Shard.Shares[2].Workload = "z" },
		"differ in the rows selected":            func(f *results.File) { f.Rows[0].Name = "gob" },
		"the rows selected;":                     func(f *results.File) { f.Shard.Shares[2].Rows = 5 },
		"q.json is a whole run":                  func(f *results.File) { f.Shard = nil },
		"q.json, shard 2/3, was interrupted":     func(f *results.File) { f.Interrupted = true },
		"q.json does not hold the workloads":     func(f *results.File) { f.Workloads = nil },
		"does not hold the workloads of shard 2": func(f *results.File) { f.Shard.Shares[2].Shard = 9 },
		"p.json and q.json are both shard 1/3":   func(f *results.File) { *f = *shards(3)[0].File },
	} {
		parts := shards(3)
		spoil(parts[1].File)
		if _, err := Merge(parts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestMergeNamesTheMissing(t *testing.T) {
	for want, parts := range map[string][]Part{"shard 1/3 is missing": shards(3)[1:], "shards 1/4, 3/4 and 4/4 are missing": shards(4)[1:2]} {
		if _, err := Merge(parts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
