package catalog

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// A version goes into a go.work and onto the go command's line, so nothing else passes.
var (
	moduleVersion = regexp.MustCompile(`^(latest|v\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?(\+incompatible)?)$`)
	goRelease     = regexp.MustCompile(`^go1\.\d+(\.|rc|beta)\d+$`)
)

// IsGoRelease reports whether a row's version is one of Go, and not of its module.
func IsGoRelease(version string) bool { return goRelease.MatchString(version) }

// selectVersions puts the rows with a version after the others, in the order in which f names the versions.
func (f Filter) selectVersions(rows []results.Row) ([]results.Row, error) {
	f.AnyVersion = false
	versions, patterns := []string{""}, map[string][]string{}
	for _, pattern := range f.Serializers {
		name, version, versioned := strings.Cut(pattern, "@")
		if versioned && (name == "" || !moduleVersion.MatchString(version) && !IsGoRelease(version)) {
			return nil, fmt.Errorf("%q is not a row with a version; write one as cbor@v2.5.0, cbor+array@latest or json@go1.27.3, in full and after the modes", pattern)
		}
		if !slices.Contains(versions, version) {
			versions = append(versions, version)
		}
		patterns[version] = append(patterns[version], name)
	}
	if len(versions) == 1 {
		return f.Select(rows)
	}
	var picked []results.Row
	for _, version := range versions {
		if f.Serializers = patterns[version]; f.Serializers == nil {
			continue
		}
		found, err := f.Select(rows)
		if err == nil && version != "" {
			f.sortAsNamed(found)
			found, err = atVersion(found, version)
		}
		if err != nil {
			return nil, err
		}
		picked = append(picked, found...)
	}
	return picked, nil
}

// sortAsNamed puts the rows in the order of the names that picked them, since the first may become the baseline.
func (f Filter) sortAsNamed(rows []results.Row) {
	position := func(row results.Row) int {
		picks := func(pattern string) bool { return len(matchRows([]results.Row{row}, pattern, lower(f.Modes))) > 0 }
		return slices.IndexFunc(lower(f.Serializers), picks)
	}
	slices.SortStableFunc(rows, func(a, b results.Row) int { return position(a) - position(b) })
}

// matchVersions is [matchRows] for a pattern that may end in a version. One that does not fits every version.
func matchVersions(rows []results.Row, pattern string, modes []string) []results.Row {
	name, version, versioned := strings.Cut(pattern, "@")
	return keep(matchRows(rows, name, modes), func(r results.Row) bool { return !versioned || match(version, results.ParseRow(r.Name).Version) })
}

func atVersion(rows []results.Row, version string) ([]results.Row, error) {
	libraries := keep(rows, func(r results.Row) bool { return !results.IsFloor(r.Name) })
	if len(libraries) == 0 {
		return nil, fmt.Errorf("%s is no library, and has no versions; leave out @%s", rows[0].Name, version)
	}
	for i := range libraries {
		libraries[i].Name += "@" + version
	}
	return libraries, nil
}
