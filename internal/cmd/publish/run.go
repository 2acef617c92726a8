package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

const notRun = "not run"

var bothOps = []results.Op{results.Encode, results.Decode}

// A run is a results file, without its floors. Workloads go by their labels.
type run struct {
	*ranking.Index
	path string
}

func load(root, path string) (*run, error) {
	data, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		return nil, fmt.Errorf("%w; run this in the module's root, with the files that %s says how to measure", err, pagePath)
	}
	f, err := results.Unpack(data)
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
	f.Cells = slices.DeleteFunc(f.Cells, func(c results.Cell) bool { return results.IsFloor(c.Row) })
	return &run{ranking.NewIndex(f), path}
}

// require fails unless each row was at least tried on each workload.
func (r *run) require(workloads []string, rows ...string) error {
	for _, w := range workloads {
		for _, row := range rows {
			if r.excuse(w, row) == notRun {
				return fmt.Errorf("%s has no row %s on the workload %s; measure it too, or take it out of the template", r.path, row, w)
			}
		}
	}
	return nil
}

// on selects a job's round trips on some workloads. Every job is set against the safe baseline.
func (r *run) on(job string, workloads ...string) ranking.Selection {
	s := r.Select(job)
	s.Baseline = r.BaselineIn("")
	for _, w := range workloads {
		s.Tables = append(s.Tables, r.Find(w))
	}
	return s
}

func (r *run) entry(row string, workloads ...string) ranking.Entry {
	return r.on("", workloads...).Price(row, "")
}

// excuse says why a row has no round trip, or is empty if it has one.
func (r *run) excuse(workload, row string) string {
	t := r.Find(workload)
	for _, op := range bothOps {
		if status := t.Cell(row, op).Status; !status.Timed() {
			return cmp.Or(string(status), notRun)
		}
	}
	if !t.Cost(row, ranking.Trip, results.MetricNamed(results.Time)).Measured() {
		return notTimed
	}
	return ""
}

func (r *run) orExcuse(workload, row string, figure document.Cell) document.Cell {
	if excuse := r.excuse(workload, row); excuse != "" {
		return text(excuse)
	}
	return figure
}
