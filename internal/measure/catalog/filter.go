package catalog

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// All stands for every mode, or every workload.
const All = "all"

// A Filter picks rows. Its names may be in any letter case.
type Filter struct {
	Serializers []string // names, row names or globs; none means every base row and the floors
	Modes       []string // adds the rows whose further modes are all among these
	Features    []string // keeps the rows that have all of these

	// AnyVersion says that rows can be built at any version, so that "cbor@v2.5.0" gives a new row.
	AnyVersion bool
}

// Select returns the rows that f picks, in their given order. It is an error
// for any name in f, or for f as a whole, to match nothing.
func (f Filter) Select(rows []results.Row) ([]results.Row, error) {
	if f.AnyVersion {
		return f.selectVersions(rows)
	}
	modes, features := lower(f.Modes), lower(f.Features)
	if err := checkNames("mode", modes, append(Modes(rows), All)); err != nil {
		return nil, err
	}
	if err := checkNames("feature", features, FeatureNames()); err != nil {
		return nil, err
	}
	named, err := namedRows(rows, lower(f.Serializers), modes)
	if err != nil {
		return nil, err
	}
	picked := keep(named, func(r results.Row) bool { return subset(features, r.Features) })
	switch {
	case len(picked) > 0:
		return picked, nil
	case len(features) == 0:
		return nil, fmt.Errorf("no row has only the modes %s; try --modes all", strings.Join(modes, ", "))
	case len(modes) == 0:
		// Features such as reuse belong to no base row.
		f.Modes = []string{All}
		return f.Select(rows)
	}
	return nil, fmt.Errorf("none of the selected rows has the features %s; ask for fewer, or see `serbench list features`",
		strings.Join(features, " and "))
}

// Named returns those of the picked rows that f asks for by a name, and not by a glob.
func (f Filter) Named(picked []results.Row) (names []string) {
	for _, row := range picked {
		byName := func(pattern string) bool {
			return !strings.ContainsAny(pattern, "*?[") && len(matchVersions([]results.Row{row}, pattern, []string{All})) > 0
		}
		if slices.ContainsFunc(lower(f.Serializers), byName) {
			names = append(names, row.Name)
		}
	}
	return names
}

// Warnings says which of the modes that f asks for add nothing for a serializer that it names.
func (f Filter) Warnings(picked []results.Row) (warnings []string) {
	for _, mode := range lower(f.Modes) {
		var lacking []string
		for _, name := range lower(f.Serializers) {
			own := keep(picked, func(r results.Row) bool { return strings.EqualFold(r.Serializer, name) })
			hasMode := func(r results.Row) bool { return slices.Contains(r.Modes, mode) }
			if mode != All && len(own) > 0 && !slices.ContainsFunc(own, hasMode) {
				lacking = append(lacking, name)
			}
		}
		if lacking != nil {
			warnings = append(warnings, fmt.Sprintf("there is no +%s row for %s; `serbench list serializers --modes all` has every row",
				mode, strings.Join(lacking, ", ")))
		}
	}
	return warnings
}

func namedRows(rows []results.Row, patterns, modes []string) ([]results.Row, error) {
	if len(patterns) == 0 {
		patterns = []string{"*"}
	}
	named := map[string]bool{}
	for _, pattern := range patterns {
		if err := checkGlob(pattern); err != nil {
			return nil, err
		}
		matched := matchVersions(rows, pattern, modes)
		if len(matched) == 0 && pattern != "*" {
			return nil, unknownRow(pattern, rows)
		}
		for _, r := range matched {
			named[r.Name] = true
		}
	}
	return keep(rows, func(r results.Row) bool { return named[r.Name] }), nil
}

func matchRows(rows []results.Row, pattern string, modes []string) []results.Row {
	byName := func(r results.Row) bool { return match(pattern, results.Unversioned(r.Name)) }
	byParts := func(r results.Row) bool { return matchParts(r, pattern, modes) }
	if strings.Contains(pattern, "+") {
		return keep(rows, func(r results.Row) bool { return byParts(r) || byName(r) })
	}
	// A glob such as *json* means serializers, and so their base rows. One
	// such as *unsafe* fits no serializer, and can only mean row names.
	if slices.ContainsFunc(rows, func(r results.Row) bool { return match(pattern, r.Serializer) }) {
		return keep(rows, byParts)
	}
	return keep(rows, byName)
}

// matchParts reports whether r has the pattern's serializer and modes, in any
// order, and no other modes than the added ones.
func matchParts(r results.Row, pattern string, added []string) bool {
	parts := strings.Split(pattern, "+")
	if !match(parts[0], r.Serializer) {
		return false
	}
	further := slices.Clone(r.Modes)
	for _, part := range parts[1:] {
		fits := func(mode string) bool { return match(part, mode) }
		if !slices.ContainsFunc(r.Modes, fits) {
			return false
		}
		further = slices.DeleteFunc(further, fits)
	}
	return slices.Contains(added, All) || subset(further, added)
}

func unknownRow(pattern string, rows []results.Row) error {
	serializer, _, hasModes := strings.Cut(results.Unversioned(pattern), "+")
	if own := keep(rows, func(r results.Row) bool { return strings.EqualFold(r.Serializer, serializer) }); len(own) > 0 {
		var hint string
		if strings.Contains(pattern, "@") {
			hint = "; only run and try build a version that -s names"
		}
		return fmt.Errorf("there is no row %q; the rows of %s are %s%s", pattern, serializer, strings.Join(Names(own), ", "), hint)
	}
	if hasModes {
		return UnknownAmongMany("row", pattern, Names(rows), "serbench list serializers --modes all")
	}
	var serializers []string
	for _, r := range rows {
		serializers = append(serializers, r.Serializer)
	}
	return UnknownAmongMany("serializer", pattern, slices.Compact(serializers), "serbench list serializers")
}

// match reports whether a lower-case name or glob fits a name in any case.
func match(pattern, name string) bool {
	name = strings.ToLower(name)
	matched, _ := path.Match(pattern, name) // a malformed glob is still a name
	return matched || pattern == name
}

func checkGlob(pattern string) error {
	if _, err := path.Match(pattern, ""); err != nil {
		return fmt.Errorf("%q is not a valid glob; close every [ with a ]", pattern)
	}
	return nil
}

func keep(rows []results.Row, wanted func(results.Row) bool) []results.Row {
	return slices.DeleteFunc(slices.Clone(rows), func(r results.Row) bool { return !wanted(r) })
}

func subset(some, all []string) bool {
	return !slices.ContainsFunc(some, func(s string) bool { return !slices.Contains(all, s) })
}

func lower(names []string) []string {
	lowered := make([]string, len(names))
	for i, name := range names {
		lowered[i] = strings.ToLower(name)
	}
	return lowered
}
