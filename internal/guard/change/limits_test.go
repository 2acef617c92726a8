package change

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// enumeration numbers names as iota does, unless one has a value: "Max=7".
func enumeration(names string) Constants {
	n := Names{}
	for i, entry := range strings.Fields(names) {
		name, value, given := strings.Cut(entry, "=")
		if n[name] = value; !given {
			n[name] = strconv.Itoa(i)
		}
	}
	return Constants{"shop.Kind": n}
}

func TestALimitIsToldFromAMemberWithSuchAName(t *testing.T) {
	for _, c := range []struct {
		before, after, members string
		notices                int
	}{
		{"Sum AggMin AggMax", "Sum AggMax AggMin", "AggMax AggMin Sum", 0},
		{"FirstName LastName", "LastName FirstName", "FirstName LastName", 0},
		{"Sum=1 AggMin=2 AggMax=4", "Sum=1 AggMin=4 AggMax=2", "AggMax AggMin Sum", 0},
		{"AggMin=min DefaultAgg=sum", "AggMin=least DefaultAgg=avg", "AggMin", 1},
		{"Red numColours", "Red Blue numColours", "Red", 0},
		{"Sum AggCount", "Sum Avg AggCount", "Sum", 1},
		{"Low High DefaultLevel=0 MaxLevel=1", "Low High Top DefaultLevel=1 MaxLevel=2", "High Low", 0},
		{"MinItems=1 MaxItems=100", "MinItems=1 MaxItems=200", "", 1},
	} {
		kept, _, moved := withoutLimits(enumeration(c.before), enumeration(c.after))
		if members := strings.Join(slices.Sorted(maps.Keys(kept["shop.Kind"])), " "); members != c.members || len(moved) != c.notices {
			t.Errorf("%s became %s: got the members %q and %d notices, want %q and %d", c.before, c.after, members, len(moved), c.members, c.notices)
		}
	}
}
