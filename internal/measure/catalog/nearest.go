package catalog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/dustin/go-humanize/english"
)

const (
	maxSuggested = 4
	maxListed    = 20
)

// Unknown returns the error for a name that is not among a few valid ones.
// It offers those that are close, or else says what there is.
func Unknown(kind, name string, valid []string) error { return UnknownAmongMany(kind, name, valid, "") }

// UnknownAmongMany is [Unknown] for names that may be too many to say. It then points to the command that lists them.
func UnknownAmongMany(kind, name string, valid []string, lister string) error {
	problem := fmt.Sprintf("unknown %s %q", kind, name)
	if strings.ContainsAny(name, "*?") {
		problem = fmt.Sprintf("no %s matches %q", kind, name)
	}
	name = strings.ToLower(strings.Trim(name, "*?"))
	distance := func(v string) int { return levenshtein.ComputeDistance(name, strings.ToLower(v)) }
	nearest := slices.SortedStableFunc(slices.Values(valid), func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	likely := slices.DeleteFunc(slices.Clone(nearest), func(v string) bool {
		isPart := len(name) >= 3 && strings.Contains(strings.ToLower(v), name)
		return !isPart && distance(v) > max(2, len(name)/4)
	})
	switch {
	case len(likely) > 0:
		return fmt.Errorf("%s; did you mean %s?", problem, english.WordSeries(likely[:min(len(likely), maxSuggested)], "or"))
	case lister == "" || len(valid) <= maxListed:
		return fmt.Errorf("%s; use %s", problem, english.WordSeries(valid, "or"))
	}
	return fmt.Errorf("%s; the nearest is %s, and `%s` shows them all", problem, english.WordSeries(nearest[:maxSuggested], "or"), lister)
}

func checkNames(kind string, names, valid []string) error {
	for _, name := range names {
		if !slices.Contains(valid, name) {
			return Unknown(kind, name, valid)
		}
	}
	return nil
}
