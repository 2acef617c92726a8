package guard

import (
	"context"
	"debug/buildinfo"
	"fmt"
	"maps"
	"slices"

	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/versions"
	"github.com/serbench/serbench/internal/results"
)

// version returns that of the row's library, or "" if it is not known.
func (b *build) version(ctx context.Context) string {
	plan := b.Plan
	plan.Workloads = nil
	f, err := runner.Run(ctx, plan, nil)
	if err != nil {
		return ""
	}
	i := slices.IndexFunc(f.Rows, func(r results.Row) bool { return r.Name == b.row.Name })
	return f.VersionOf(f.Rows[i])
}

// An Upgrade is a module, or "go", that the two sides link at different versions.
type Upgrade struct {
	Module string `json:"module"`
	Old    string `json:"old"`
	New    string `json:"new"`
}

// upgrades asks the executables, so that the report shows what ran and not what go.mod says.
func upgrades(before, after *build) (all []Upgrade, err error) {
	var linked [2]map[string]string
	for i, b := range []*build{before, after} {
		info, err := buildinfo.ReadFile(b.Plan.BuildOf(b.row.Name).Path)
		if err != nil {
			return nil, fmt.Errorf("reading the versions in the %s worker: %w", b.name, err)
		}
		linked[i] = map[string]string{"go": info.GoVersion}
		for _, m := range info.Deps {
			linked[i][m.Path] = versions.Spell(m)
		}
	}
	for _, module := range slices.Sorted(maps.Keys(linked[0])) {
		if now, kept := linked[1][module]; kept && now != linked[0][module] {
			all = append(all, Upgrade{module, linked[0][module], now})
		}
	}
	return all, nil
}
