package results

import (
	"cmp"
	"fmt"
	"strings"
)

// Differences say how two runs differ, each as in "--seed (1 and 2)".
type Differences []string

// Add notes a difference, if a and b print differently.
func (d *Differences) Add(what string, a, b any) {
	if first, second := fmt.Sprint(a), fmt.Sprint(b); first != second {
		*d = append(*d, fmt.Sprintf("%s (%s and %s)", what, cmp.Or(first, "none"), cmp.Or(second, "none")))
	}
}

// AddSettings notes the differences in those settings that bear on what is measured.
func (d *Differences) AddSettings(a, b Settings) {
	d.Add("--seed", a.Seed, b.Seed)
	d.Add("--time", a.Time, b.Time)
	d.Add("--batches", a.Batches, b.Batches)
	d.Add("the length of a slice", a.Slice, b.Slice)
	d.Add("--gomaxprocs", a.Procs, b.Procs)
	d.Add("--ballast", a.Ballast, b.Ballast)
	d.Add("--gc", a.GC, b.GC)
	d.Add("timing each cell in its own process", a.Apart, b.Apart)
	d.Add("--scale", a.Scale, b.Scale)
	d.Add("the load", a.Loads(), b.Loads())
	d.Add("--compress", strings.Join(a.Compress, ","), strings.Join(b.Compress, ","))
}

// A VersionChange is a library that two runs linked in different versions.
type VersionChange struct {
	Serializer string `json:"serializer"`
	Module     string `json:"module"`
	Old        string `json:"old"`
	New        string `json:"new"`
}

// ChangedVersions covers the serializers that both files have.
func ChangedVersions(before, after *File) []VersionChange {
	var changes []VersionChange
	for _, a := range before.Serializers {
		for _, b := range after.Serializers {
			if a.Name == b.Name && a.Version != b.Version {
				changes = append(changes, VersionChange{b.Name, b.Module, a.Version, b.Version})
			}
		}
	}
	return changes
}
