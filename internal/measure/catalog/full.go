package catalog

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// FewOnLarge returns, by large workload, those of the rows that a full run takes there. All would take hours.
func FewOnLarge(rows []results.Row, workloads []workload.Workload) map[string][]results.Row {
	few := keep(rows, func(r results.Row) bool {
		return len(r.Modes) == 0 || slices.Equal(r.Modes, []string{"codegen"}) || r.Serializer == "codec1248" && results.Job(r.Name) == ""
	})
	only := map[string][]results.Row{}
	for _, w := range workloads {
		if w.Group == "large" {
			only[w.Name] = few
		}
	}
	return only
}
