// Package catalog says which rows there are, and picks rows and workloads by
// the names that a user types.
package catalog

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
)

// Rows returns every row of the serializers: each variant, and that variant
// under the reuse, native and stream policies where it allows them.
func Rows(serializers []codec.Serializer) []results.Row {
	var rows []results.Row
	for _, s := range serializers {
		for _, v := range s.Variants {
			for _, policy := range policies(v) {
				modes := slices.Concat(v.Modes, policy)
				slices.Sort(modes)
				rows = append(rows, results.Row{
					Name:       results.RowName(s.Name, modes...),
					Serializer: s.Name,
					Modes:      modes,
					Features:   rowFeatures(s, v, modes),
					Settings:   rowSettings(s, v),
				})
			}
		}
	}
	return rows
}

func rowSettings(s codec.Serializer, v codec.Variant) []string {
	if slices.Contains(v.Modes, results.ModeDefaults) {
		return v.Settings
	}
	return slices.Concat(s.Settings, v.Settings)
}

func policies(v codec.Variant) [][]string {
	all := [][]string{nil}
	if v.Reuse {
		all = append(all, []string{results.ModeReuse})
	}
	if v.Native {
		all = append(all, []string{results.ModeNative})
	}
	if v.Reuse && v.Native {
		all = append(all, []string{results.ModeNative, results.ModeReuse})
	}
	if v.Stream {
		all = append(all, []string{results.ModeStream})
	}
	return all
}

// Floors returns the rows that serialize nothing.
func Floors() []results.Row {
	return []results.Row{
		{Name: results.FloorNoop, Serializer: results.FloorNoop},
		{Name: results.FloorCopy, Serializer: results.FloorCopy},
	}
}

// Serializers describes those of the serializers that have one of the rows.
// It leaves Version empty, since only the worker knows what it has linked.
func Serializers(serializers []codec.Serializer, rows []results.Row) []results.Serializer {
	var described []results.Serializer
	for _, s := range serializers {
		if slices.ContainsFunc(rows, func(r results.Row) bool { return r.Serializer == s.Name }) {
			described = append(described, results.Serializer{
				Name:          s.Name,
				Module:        s.Module,
				Format:        s.Format,
				Licence:       s.Licence,
				CrossLanguage: s.CrossLanguage,
				Notes:         s.Notes,
			})
		}
	}
	return described
}

// Modes returns the modes that any of the rows has, in alphabetical order.
func Modes(rows []results.Row) []string {
	var modes []string
	for _, r := range rows {
		modes = append(modes, r.Modes...)
	}
	slices.Sort(modes)
	return slices.Compact(modes)
}

// Names returns the names of the rows.
func Names(rows []results.Row) []string {
	names := make([]string, len(rows))
	for i, r := range rows {
		names[i] = r.Name
	}
	return names
}
