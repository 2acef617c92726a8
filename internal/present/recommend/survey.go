package recommend

import (
	"errors"
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// A survey is a results file seen under some needs.
type survey struct {
	Needs
	file      *results.File
	cells     map[[3]string]results.Cell  // by workload, row and op
	checks    map[[2]string]results.Check // by row and probe
	workloads []results.Workload          // those that count
	leftOut   []string                    // the names of the others
	priced    []*contender
	untimed   []Rejection
}

// A contender is a row that has times on every workload that counts.
type contender struct {
	results.Row
	plain      Choice
	compressed []Choice
	losses     []string
	objections []Objection
}

func newSurvey(f *results.File, n Needs) (*survey, error) {
	s := &survey{Needs: n, file: f, cells: map[[3]string]results.Cell{}, checks: map[[2]string]results.Check{}}
	for _, c := range f.Cells {
		s.cells[[3]string{c.Label(), c.Row, string(c.Op)}] = c
	}
	for _, c := range f.Checks {
		s.checks[[2]string{c.Row, c.Probe}] = c
	}
	rows := slices.DeleteFunc(slices.Clone(f.Rows), func(r results.Row) bool { return results.IsFloor(r.Name) })
	if err := s.chooseWorkloads(rows); err != nil {
		return nil, err
	}
	for _, row := range rows {
		s.enter(row)
	}
	return s, nil
}

func (s *survey) cell(w results.Workload, row string, op results.Op) results.Cell {
	return s.cells[[3]string{w.Label(), row, string(op)}]
}

func (s *survey) serializer(row string) results.Serializer {
	for _, lib := range s.file.Serializers {
		if lib.Name == results.SerializerOf(row) {
			return lib
		}
	}
	return results.Serializer{}
}

func (s *survey) chooseWorkloads(rows []results.Row) error {
	if len(s.file.Workloads) == 0 {
		return errors.New("it holds no times; name the results of `serbench run` or `serbench try`")
	}
	for _, w := range s.file.Workloads {
		ran := func(r results.Row) bool { return s.cell(w, r.Name, results.Decode).Status != "" }
		missed := func(r results.Row) bool { return s.jobObjections(r.Name) == nil && !ran(r) }
		switch {
		case w.Waits(): // its times hold a transfer already
		case s.EveryWorkload || !slices.ContainsFunc(rows, missed):
			s.workloads = append(s.workloads, w)
		default:
			s.leftOut = append(s.leftOut, w.Name)
		}
	}
	switch {
	case s.workloads != nil:
		return nil
	case s.leftOut != nil:
		return errors.New("no workload was run on all of its rows; pick one with -w")
	}
	return errors.New("its times include waiting for a link, which --bandwidth would count twice; " +
		"measure again without --throughput, or with max among its rates")
}

func (s *survey) enter(row results.Row) {
	c := &contender{Row: row}
	for _, w := range s.workloads {
		if o := s.whyUntimed(w, row.Name); o.Reason != "" {
			s.untimed = append(s.untimed, Rejection{Row: row.Name, Objections: []Objection{o}})
			return
		}
		if cell := s.cell(w, row.Name, results.Decode); cell.Status == results.Lossy {
			c.losses = append(c.losses, s.on(w, ": ")+cell.Note)
		} else if cell = s.cell(w, row.Name, results.Encode); cell.Status == results.Lossy {
			c.losses = append(c.losses, s.on(w, ": ")+cell.Note)
		}
	}
	if c.plain = s.price(c, ""); !c.plain.total.Measured() {
		s.untimed = append(s.untimed, Rejection{Row: row.Name, Objections: []Objection{{Reason: "not fully timed"}}})
		return
	}
	for _, compressor := range s.file.Settings.Compress {
		if choice := s.price(c, compressor); choice.total.Measured() {
			c.compressed = append(c.compressed, choice)
		}
	}
	c.objections = s.objections(c)
	s.priced = append(s.priced, c)
}

// on names a workload only if there are others.
func (s *survey) on(w results.Workload, after string) string {
	if len(s.workloads) == 1 {
		return ""
	}
	return "on " + w.Name + after
}

func (s *survey) whyUntimed(w results.Workload, row string) Objection {
	encode, decode := s.cell(w, row, results.Encode), s.cell(w, row, results.Decode)
	if encode.Status == results.Unsupported && decode.Status.Timed() {
		return Objection{Reason: "only reads"}
	}
	for _, c := range []results.Cell{encode, decode} {
		switch {
		case c.Status == "":
			return Objection{Reason: "not run", Detail: s.on(w, "")}
		case !c.Status.Timed():
			return Objection{Reason: string(c.Status), Detail: s.on(w, ": ") + c.Note}
		case s.Optimize == goalAllocs && c.Memory.Ops == 0:
			return Objection{Reason: "allocations not counted", Detail: s.on(w, "")}
		}
	}
	return Objection{}
}

// choices returns the ways to use a row under some requirements, best first.
func (s *survey) choices(c *contender, require []string) []Choice {
	all := []Choice{c.plain}
	if s.compressionHelps(require) {
		all = append(all, c.compressed...)
	}
	slices.SortFunc(all, s.compare)
	return all
}
