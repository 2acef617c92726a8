// Package recommend turns a results file and a user's [Needs] into a choice.
//
// Each row is priced once as it is and once with each compressor. What keeps a
// row from winning is kept as its objections, from which [Advise] also says why
// a better row lost and what to relax. Nothing here measures: [Lacking] names
// the probes that the caller should run first.
package recommend

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/internal/results"
)

// What can be minimised.
const (
	goalTime   = "time"
	goalSize   = "size"
	goalCPU    = "cpu"
	goalAllocs = "allocs"
)

// The requirements that are not the name of a probe.
const (
	exact         = "exact"
	evolution     = "evolution"
	noPanic       = "no-panic"
	crossLanguage = "cross-language"
	noCodegen     = "no-codegen"
	text          = "text"
)

// Needs are a user's constraints.
type Needs struct {
	Optimize  string   `json:"optimize"`
	Bandwidth float64  `json:"bytes_per_second"` // 0 for no limit
	Reads     float64  `json:"reads_per_write"`
	Rate      float64  `json:"writes_per_second,omitempty"`
	Require   []string `json:"require,omitempty"`
	Allow     []string `json:"allow,omitempty"`

	// EveryWorkload counts also the workloads that only some rows were run on.
	EveryWorkload bool `json:"-"`
}

// DefaultNeeds returns the least time for one write and one read over 1 Gbit/s.
func DefaultNeeds() Needs { return Needs{Optimize: goalTime, Bandwidth: 1e9 / 8, Reads: 1} }

// Goals returns what [Needs.Optimize] may be.
func Goals() []string { return []string{goalTime, goalSize, goalCPU, goalAllocs} }

// Allowances returns what [Needs.Allow] may hold.
func Allowances() []string {
	return []string{results.ModeUnsafe, results.ModeReuse, results.ModeStream}
}

// Requirements returns what [Needs.Require] may hold.
func Requirements() []string {
	names := []string{exact, evolution, noPanic, crossLanguage, noCodegen, text}
	for _, name := range probe.Names() {
		if !slices.Contains(names, probe.Family(name)) {
			names = append(names, probe.Family(name))
		}
		if name != probe.Family(name) {
			names = append(names, name)
		}
	}
	return names
}

// Checked returns n with its names as we spell them, each once, or says which is unknown.
func (n Needs) Checked() (Needs, error) {
	goal, err := known("goal", []string{n.Optimize}, Goals())
	if err != nil {
		return n, err
	}
	n.Optimize = goal[0]
	if n.Require, err = known("requirement", n.Require, Requirements()); err != nil {
		return n, err
	}
	if n.Allow, err = known("mode", n.Allow, Allowances()); err != nil {
		return n, fmt.Errorf("--allow: %w", err)
	}
	return n, nil
}

func known(kind string, typed, valid []string) (names []string, err error) {
	for _, name := range typed {
		if name = strings.ToLower(name); !slices.Contains(valid, name) {
			return nil, catalog.UnknownAmongMany(kind, name, valid, "serbench recommend --help")
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, nil
}

// crossings counts the write and each read, as with a cache or a queue between the two.
func (n Needs) crossings() float64 { return 1 + n.Reads }

// transfer returns the nanoseconds that a message of this size spends on the link.
func (n Needs) transfer(size float64) float64 {
	if n.Bandwidth == 0 {
		return 0
	}
	return 1e9 * n.crossings() * size / n.Bandwidth
}

// compressionHelps is false where compressing only adds cost, or would undo a requirement.
func (n Needs) compressionHelps(require []string) bool {
	return (n.Optimize == goalTime || n.Optimize == goalSize) && !slices.Contains(require, text)
}
