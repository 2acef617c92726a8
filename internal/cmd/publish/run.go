package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/aclements/go-moremath/stats"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

var bothOps = []results.Op{results.Encode, results.Decode}

// A run is a results file, indexed. It leaves out floors and peeks.
type run struct {
	*results.File
	path  string
	cells map[place]results.Cell
}

type place struct {
	workload, row string
	op            results.Op
}

func load(root, path string) (*run, error) {
	data, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		return nil, fmt.Errorf("%w; run this in the module's root, with the files that %s says how to measure", err, pagePath)
	}
	f, err := results.Parse(data)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", path, err)
	case f.Interrupted:
		return nil, fmt.Errorf("%s was interrupted; finish it with `serbench --resume %[1]s`", path)
	case f.Shard != nil:
		return nil, fmt.Errorf("%s is one shard of a run; join it to the others with `serbench merge`", path)
	case slices.ContainsFunc(f.Workloads, func(w results.Workload) bool { return w.Machine != nil }):
		return nil, fmt.Errorf("%s was merged from unlike machines, but the pages speak of one; measure it on one", path)
	}
	return index(f, path), nil
}

func index(f *results.File, path string) *run {
	f.Rows = slices.DeleteFunc(f.Rows, func(row results.Row) bool { return results.IsFloor(row.Name) })
	f.Cells = slices.DeleteFunc(f.Cells, func(c results.Cell) bool { return results.IsFloor(c.Row) || c.Op == results.Peek })
	r := &run{File: f, path: path, cells: map[place]results.Cell{}}
	for _, c := range f.Cells {
		r.cells[place{c.Label(), c.Row, c.Op}] = c
	}
	return r
}

func (r *run) has(workload string) bool {
	return slices.ContainsFunc(r.Workloads, func(w results.Workload) bool { return w.Label() == workload })
}

// require fails unless each row was at least tried on each workload.
func (r *run) require(workloads []string, rows ...string) error {
	for _, w := range workloads {
		for _, row := range rows {
			if _, ok := r.cells[place{w, row, results.Encode}]; !ok {
				return fmt.Errorf("%s has no row %s on the workload %s; measure it too, or take it out of the template", r.path, row, w)
			}
		}
	}
	return nil
}

// rowsOf returns the names of one job's rows.
func (r *run) rowsOf(job string) []string {
	var rows []string
	for _, row := range r.Rows {
		if results.Job(row.Name) == job {
			rows = append(rows, row.Name)
		}
	}
	return rows
}

func (r *run) time(workload, row string, op results.Op) ranking.Time {
	if op == ranking.RoundTrip {
		return r.time(workload, row, results.Encode).Plus(r.time(workload, row, results.Decode))
	}
	return ranking.Of(r.cells[place{workload, row, op}])
}

func (r *run) timed(workload, row string) bool {
	return r.time(workload, row, ranking.RoundTrip).Measured()
}

// timedOn returns those of the workloads on which all the rows have a round trip.
func (r *run) timedOn(workloads []string, rows ...string) []string {
	return slices.DeleteFunc(slices.Clone(workloads), func(w string) bool {
		return slices.ContainsFunc(rows, func(row string) bool { return !r.timed(w, row) })
	})
}

// excuse says why a row has no round trip.
func (r *run) excuse(workload, row string) string {
	for _, op := range bothOps {
		switch c, ok := r.cells[place{workload, row, op}]; {
		case !ok:
			return "not run"
		case !c.Status.Timed():
			return string(c.Status)
		}
	}
	return notTimed
}

// size returns the geometric mean of a row's sizes on workloads where it was timed.
func (r *run) size(row string, workloads ...string) float64 {
	var sizes []float64
	for _, w := range workloads {
		sizes = append(sizes, r.cells[place{w, row, results.Encode}].Size)
	}
	if len(sizes) == 1 {
		return sizes[0] // exactly, so that two sizes can be subtracted
	}
	return stats.GeoMean(sizes)
}

// mark returns the lossy mark if the row earned it on any of the workloads.
func (r *run) mark(row string, workloads ...string) string {
	for _, w := range workloads {
		for _, op := range bothOps {
			if r.cells[place{w, row, op}].Status == results.Lossy {
				return "~"
			}
		}
	}
	return ""
}

func (r *run) label(row string, workloads ...string) string { return row + r.mark(row, workloads...) }

// score ranks rows of one job over the workloads, and leaves out those that missed any.
func (r *run) score(workloads []string, rows ...string) []ranking.Entry {
	var part results.File
	for _, w := range workloads {
		part.Workloads = append(part.Workloads, results.Workload{Name: w})
	}
	for _, row := range rows {
		if len(r.timedOn(workloads, row)) < len(workloads) {
			continue
		}
		part.Rows = append(part.Rows, results.Row{Name: row})
		for _, w := range workloads {
			part.Cells = append(part.Cells, r.cells[place{w, row, results.Encode}], r.cells[place{w, row, results.Decode}])
		}
	}
	if len(part.Rows) == 0 {
		return nil
	}
	return ranking.Score(&part, results.Job(rows[0])).Entries
}
