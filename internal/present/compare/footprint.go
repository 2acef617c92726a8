package compare

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// halfFootprints returns the rows that both runs timed, with a part of the footprint in one alone.
func (c *Comparison) halfFootprints() []string {
	var rows []string
	for _, cell := range c.Cells {
		if cell.timed() && slices.ContainsFunc(results.FootprintMetrics, func(metric string) bool {
			_, had := cell.Old.Values[metric]
			_, has := cell.New.Values[metric]
			return had != has
		}) {
			rows = append(rows, cell.Row)
		}
	}
	if rows == nil {
		return nil
	}
	return []string{some(rows)}
}
