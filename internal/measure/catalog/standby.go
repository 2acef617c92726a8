package catalog

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// WithStandby adds to the picked rows the "+std" row of each base row among them, after that
// serializer's others. It returns the names of those that it added: they are wanted only where their
// base row cannot replace the baseline. It adds none if f names serializers.
func (f Filter) WithStandby(picked, all []results.Row) (rows []results.Row, standby []string) {
	if len(f.Serializers) > 0 {
		return picked, nil
	}
	names := Names(picked)
	for i, row := range picked {
		rows = append(rows, row)
		isLast := i+1 == len(picked) || picked[i+1].Serializer != row.Serializer
		std := results.RowName(row.Serializer, results.ModeStd)
		if !isLast || !slices.Contains(names, row.Serializer) || slices.Contains(names, std) {
			continue
		}
		if j := slices.IndexFunc(all, func(r results.Row) bool { return r.Name == std }); j >= 0 {
			rows, standby = append(rows, all[j]), append(standby, std)
		}
	}
	return rows, standby
}
