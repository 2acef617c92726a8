package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results/ranking"
)

const (
	baseline = "json" // what a Go program uses until it has a reason not to
	maxTies  = 3      // named in a verdict; the table has the rest
)

// answers names the fastest and the smallest row of the first job that has any.
func answers(m measured, jobs []string) []note {
	for _, job := range jobs {
		rivals := m.rivals(ranking.RoundTrip, job)
		if len(rivals) == 0 {
			continue
		}
		json := m.entries[ranking.RoundTrip][strings.TrimSuffix(baseline+"+"+job, "+")]
		return []note{fastest(m, rivals, json), smallest(m, rivals, json)}
	}
	return []note{{label: "unranked", text: "no serializer has a time for both encode and decode; the reasons are below", tone: caution}}
}

// fastest compares pairs, since a tier can chain rows that are far apart.
func fastest(m measured, rivals []ranking.Entry, json ranking.Entry) note {
	best := rivals[0]
	text := fmt.Sprintf("%s, %s per round trip", m.label(best.Row), duration(best.Mean))
	if best.Faster(json.Time) {
		text += fmt.Sprintf(", %s as fast as %s", ratio(json.Ratio), json.Row)
	}
	var ties []string
	for _, e := range rivals[1:] {
		if !best.Faster(e.Time) {
			ties = append(ties, m.label(e.Row))
		}
	}
	switch {
	case len(rivals) == 1:
		text += "; it has no rival here"
	case !best.HasInterval():
		text += "; one batch is too few to rank"
	case len(ties) > 0:
		text += "; tied with " + some(ties)
	}
	return note{"fastest", text, good}
}

func smallest(m measured, rivals []ranking.Entry, json ranking.Entry) note {
	bySize := slices.SortedStableFunc(slices.Values(rivals), func(a, b ranking.Entry) int {
		return cmp.Compare(m.size(a.Row), m.size(b.Row))
	})
	size := m.size(bySize[0].Row)
	text := fmt.Sprintf("%s, %s", m.label(bySize[0].Row), byteSize(size))
	if json.Measured() && size < m.size(json.Row) {
		text += fmt.Sprintf(", %s%% of the size of %s", amount(100*size/m.size(json.Row)), json.Row)
	}
	var ties []string
	for _, e := range bySize[1:] {
		if m.size(e.Row) == size {
			ties = append(ties, m.label(e.Row))
		}
	}
	if len(ties) > 0 {
		text += "; tied with " + some(ties)
	}
	return note{"smallest", text, good}
}

func some(names []string) string {
	if len(names) > maxTies+1 {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:maxTies], ", "), len(names)-maxTies)
	}
	return strings.Join(names, ", ")
}
