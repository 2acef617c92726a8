package results

import "slices"

// Only returns a copy of f that has just the named rows and workloads.
func (f *File) Only(rows, workloads []string) *File {
	part := *f
	part.Rows = keep(f.Rows, func(r Row) bool { return slices.Contains(rows, r.Name) })
	part.Serializers = keep(f.Serializers, func(s Serializer) bool {
		return slices.ContainsFunc(part.Rows, func(r Row) bool { return r.Serializer == s.Name })
	})
	part.Workloads = keep(f.Workloads, func(w Workload) bool { return slices.Contains(workloads, w.Name) })
	part.Checks = keep(f.Checks, func(c Check) bool { return slices.Contains(rows, c.Row) })
	part.Cells = keep(f.Cells, func(c Cell) bool { return slices.Contains(rows, c.Row) && slices.Contains(workloads, c.Workload) })
	return &part
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

// AnyTimed reports whether any cell has a time. The floors count only if the file has no other row.
func (f *File) AnyTimed() bool {
	onlyFloors := !slices.ContainsFunc(f.Rows, func(r Row) bool { return !IsFloor(r.Name) })
	return slices.ContainsFunc(f.Cells, func(c Cell) bool { return len(c.Samples) > 0 && (onlyFloors || c.Status != Floor) })
}
