package cli

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/internal/present/document"
)

// selectProbes returns the probes that fit any pattern, in their own order; with no pattern, all.
// A schema change's name, such as add-field, stands for both of its readers.
func selectProbes(patterns []string) ([]string, error) {
	picked := map[string]bool{}
	for _, pattern := range patterns {
		found := false
		for _, g := range probe.Groups() {
			for _, name := range g.Probes {
				// To path.Match, * does not cross a slash.
				flat := strings.NewReplacer("/", ":")
				fits := func(s string) bool {
					matched, _ := path.Match(flat.Replace(strings.ToLower(pattern)), flat.Replace(s)) // a malformed glob fits nothing
					return matched
				}
				if fits(name) || fits(probe.Family(name)) || strings.EqualFold(pattern, g.Name) || strings.EqualFold(pattern, catalog.All) {
					picked[name], found = true, true
				}
			}
		}
		if !found {
			return nil, catalog.UnknownAmongMany("probe", pattern, probePatterns(), "serbench check --help")
		}
	}
	return slices.DeleteFunc(probe.Names(), func(name string) bool { return len(patterns) > 0 && !picked[name] }), nil
}

func probeFamilies(g probe.Group) []string {
	var families []string
	for _, name := range g.Probes {
		families = append(families, probe.Family(name))
	}
	return slices.Compact(families)
}

func probePatterns() []string {
	patterns := append(probe.Names(), catalog.All)
	for _, g := range probe.Groups() {
		patterns = append(append(patterns, g.Name), probeFamilies(g)...)
	}
	slices.Sort(patterns)
	return slices.Compact(patterns)
}

func listProbes() string {
	list := "The groups, and their probes:\n"
	for _, g := range probe.Groups() {
		list += document.Style{}.Paragraph(fmt.Sprintf("  %-8s", g.Name), strings.Join(probeFamilies(g), ", "))
	}
	return list + "\nEach schema change is two probes, such as add-field/old-reader and add-field/new-reader."
}
