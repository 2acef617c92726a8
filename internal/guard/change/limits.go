package change

import (
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// limitName matches the constants that may be no member of an enumeration: MaxStatus, numColours, KindCount.
var limitName = regexp.MustCompile(`^_?([Mm]ax|[Mm]in|[Nn]um|[Dd]efault|[Ll]ast|[Ff]irst)([A-Z_]|$)|[a-z_](Max|Min|Count|Default|Sentinel)$`)

// withoutLimits takes out the constants that may change, since messages do not hold them.
// That is a guess, so each exported one that has moved gets a notice.
func withoutLimits(before, after Constants) (keptBefore, keptAfter Constants, moved []Finding) {
	keptBefore, keptAfter = maps.Clone(before), maps.Clone(after)
	for _, key := range slices.Sorted(maps.Keys(before)) {
		was, now := before[key], after[key]
		isLimit := func(name, _ string) bool {
			return limitName.MatchString(name) && !was.hasMember(name) && !now.hasMember(name)
		}
		if now == nil {
			continue
		}
		keptBefore[key], keptAfter[key] = maps.Clone(was), maps.Clone(now)
		maps.DeleteFunc(keptBefore[key], isLimit)
		maps.DeleteFunc(keptAfter[key], isLimit)
		for _, name := range slices.Sorted(maps.Keys(was)) {
			if value, ok := now[name]; ok && value != was[name] && isLimit(name, value) && token.IsExported(name) && !was.hasAlias(name) {
				moved = append(moved, Finding{Severity: Notice, Kind: NotChecked, Text: results.Phrasef(
					"the constant %s was %s and is now %s; by its name it is a limit, but if messages hold it, they have lost their meaning", name, was[name], value)})
			}
		}
	}
	return keptBefore, keptAfter, moved
}

// hasMember reports whether a constant with the name of a limit is one of the enumeration, as in AggMin, AggMax, AggSum.
// A number is if the enumeration goes on after it, by one or by a bit.
func (n Names) hasMember(name string) bool {
	value, declared := n[name]
	if !declared || n.hasAlias(name) {
		return false
	}
	number, err := strconv.ParseInt(value, 10, 64)
	if err != nil {
		return !strings.Contains(strings.ToLower(name), "default")
	}
	isNamed := func(number int64) bool { return n.having(strconv.FormatInt(number, 10)) != nil }
	isBit := number > 0 && number&(number-1) == 0
	return isNamed(number+1) || isBit && isNamed(2*number)
}

// hasAlias reports whether a constant's value also has a name that is not a limit's.
func (n Names) hasAlias(name string) bool {
	return slices.ContainsFunc(n.having(n[name]), func(other string) bool { return !limitName.MatchString(other) })
}
