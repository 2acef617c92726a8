package cli

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// selectRows returns the rows that the flags pick. A [Command] may also be asked for the row
// "yours", which is in no catalog: only its target can tell whether there is such a row.
func (f measureFlags) selectRows(all []results.Row) ([]results.Row, error) {
	isYours := func(name string) bool { return strings.EqualFold(name, results.Yours) }
	filter, yours := f.rows, results.Row{Name: results.Yours, Serializer: results.Yours}
	if !f.hasTarget || !isYours(f.settings.Baseline) && !slices.ContainsFunc(filter.Serializers, isYours) {
		return filter.Select(all)
	}
	filter.Serializers = slices.DeleteFunc(slices.Clone(filter.Serializers), isYours)
	if len(filter.Serializers) == 0 && len(f.rows.Serializers) > 0 {
		return []results.Row{yours}, nil
	}
	rows, err := filter.Select(all)
	return append(rows, yours), err
}
