package shard

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/results"
)

// check returns why the parts are not exactly the shards of one run.
func check(parts []Part) error {
	names := map[int]string{}
	for _, p := range parts {
		if err := checkWhole(p); err != nil {
			return err
		}
		if found := mismatches(parts[0].File, p.File); len(found) > 0 {
			return fmt.Errorf("%s and %s are not shards of one run: they differ in %s; "+
				"run every shard with the same flags and the same build, and merge each architecture apart",
				parts[0].Name, p.Name, strings.Join(found, ", "))
		}
		if other, twice := names[p.Shard.Index]; twice {
			return fmt.Errorf("%s and %s are both shard %s; leave one out", other, p.Name, p.Shard)
		}
		names[p.Shard.Index] = p.Name
	}
	return checkNoneMissing(*parts[0].Shard, names)
}

func checkWhole(p Part) error {
	if p.Shard == nil {
		return fmt.Errorf("%s is a whole run, not a shard; merge takes what `serbench run --shard I/N --save FILE` wrote", p.Name)
	}
	if p.Interrupted {
		return fmt.Errorf("%s, shard %s, was interrupted; finish it on its machine with --resume, or run it again", p.Name, p.Shard)
	}
	var held []string
	for _, w := range p.Workloads {
		held = append(held, w.Name)
	}
	astray := func(s results.Share) bool { return s.Shard < 1 || s.Shard > p.Shard.Count }
	if !slices.Equal(slices.Compact(held), p.Shard.Workloads()) || len(p.Shard.Shares) == 0 || slices.ContainsFunc(p.Shard.Shares, astray) {
		return fmt.Errorf("%s does not hold the workloads of shard %s; merge the file as --save wrote it, and filter afterwards", p.Name, p.Shard)
	}
	return nil
}

func mismatches(a, b *results.File) []string {
	var found results.Differences
	found.Add("the number of shards", a.Shard.Count, b.Shard.Count)
	found.Add("platform", a.Machine.OS+"/"+a.Machine.Arch, b.Machine.OS+"/"+b.Machine.Arch)
	found.Add("Go", a.Machine.Go, b.Machine.Go)
	found.Add("serbench", a.Serbench, b.Serbench)
	found.AddSettings(a.Settings, b.Settings)
	found.Add("the time of a cell far behind, which --time overrules", a.Settings.Focus.Other, b.Settings.Focus.Other)
	found.Add("--check", a.Settings.Check, b.Settings.Check)
	found.Add("--footprint", a.Settings.Footprint, b.Settings.Footprint)
	found.Add("--baseline", a.Settings.Baseline, b.Settings.Baseline)
	found.Add("--timeout", a.Settings.Timeout, b.Settings.Timeout)
	found.Add("--memory-limit", a.Settings.MemoryLimit, b.Settings.MemoryLimit)
	found.Add("--throughput", strings.Join(a.Shard.Links, ","), strings.Join(b.Shard.Links, ","))
	found.Add("workloads", workloadNames(a.Shard), workloadNames(b.Shard))
	if !slices.EqualFunc(a.Rows, b.Rows, sameRow) || len(found) == 0 && !slices.Equal(a.Shard.Shares, b.Shard.Shares) {
		return append(found, "the rows selected")
	}
	for _, v := range results.ChangedVersions(a, b) {
		if v.Old != a.Machine.Go { // the standard library's is Go's, which is named already
			found.Add("the version of "+v.Serializer, v.Old, v.New)
		}
	}
	for i, row := range a.Rows {
		if other := b.Rows[i]; len(found) == 0 && row.Version != "" && other.Version != "" {
			found.Add("the version of "+row.Name, row.Version, other.Version)
		}
	}
	return found
}

// sameRow leaves out the version, which a shard knows only of the rows that it ran.
func sameRow(a, b results.Row) bool {
	a.Version, b.Version = "", ""
	return reflect.DeepEqual(a, b)
}

func workloadNames(s *results.Shard) string {
	var names []string
	for _, share := range s.Shares {
		names = append(names, share.Workload)
	}
	return strings.Join(names, ",")
}

func checkNoneMissing(s results.Shard, present map[int]string) error {
	var missing []string
	for index := 1; index <= s.Count; index++ {
		if _, ok := present[index]; !ok {
			missing = append(missing, strconv.Itoa(index)+"/"+strconv.Itoa(s.Count))
		}
	}
	switch len(missing) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("shard %s is missing; name its file too, or measure it with --shard %[1]s", missing[0])
	}
	return fmt.Errorf("shards %s are missing; name their files too, or measure them with --shard", english.WordSeries(missing, "and"))
}
