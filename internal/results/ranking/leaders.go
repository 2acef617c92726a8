package ranking

import (
	"math"
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// Fastest is how many of the base job's rows lead, however far behind the first they are.
const Fastest = 10

// Leaders returns the rows whose times an answer is likely to rest on, for each op of a table.
// It goes by the batches so far, and one is enough.
func (x *Index) Leaders(t Table) map[results.Op][]string {
	leaders := map[results.Op][]string{}
	for _, job := range x.Jobs() {
		for _, work := range []Work{Trip, Once(results.Encode), Once(results.Decode), Once(results.Peek)} {
			for _, row := range x.leadersOf(x.Select(job, t).Doing(work), job) {
				for op := range work {
					if !slices.Contains(leaders[op], row) {
						leaders[op] = append(leaders[op], row)
					}
				}
			}
		}
	}
	return leaders
}

// leadersOf returns those of one job and one kind of work.
func (x *Index) leadersOf(s Selection, job string) []string {
	var field []Entry
	for _, row := range s.Rows {
		if e := s.Price(row, ""); e.Measured() && !results.IsFloor(row) {
			field = append(field, e)
		}
	}
	slices.SortFunc(field, s.Compare)
	leaders := s.contenders(field)
	if len(s.Work) > 1 {
		leaders = append(leaders, s.contenders(s.dropIns(field))...)
	}
	if len(s.Work) > 1 && job == "" {
		leaders = append(leaders, field[:min(Fastest, len(field))]...)
		for _, narrowed := range slices.Concat(x.byNeed(field), bySize(field)) {
			if race := s.contenders(narrowed); len(race) > 1 { // a row that wins by far is in no doubt
				leaders = append(leaders, race...)
			}
		}
	}
	rows := []string{s.Baseline, results.Yours}
	for _, e := range leaders {
		rows = append(rows, e.Row)
	}
	return rows
}

// contenders returns the entries of a sorted field that could be its first.
func (s Selection) contenders(field []Entry) []Entry {
	const enoughBatches, reach = 4, 1.2 // with fewer batches an interval is too wide to rule anything out
	return those(field, func(e Entry) bool {
		if e.Batches() < enoughBatches {
			return e.Mean <= reach*field[0].Mean
		}
		return !s.Beats(field[0], e)
	})
}

func (s Selection) dropIns(field []Entry) []Entry {
	return those(field, func(e Entry) bool { return e.Row != s.Baseline && s.Tables[0].Compat(e.Row).Verdict.DropIn() })
}

// byNeed returns what is left of a field under each requirement that needs no probe.
func (x *Index) byNeed(field []Entry) [][]Entry {
	rows := map[string]results.Row{}
	for _, r := range x.Rows {
		rows[r.Name] = r
	}
	has := func(e Entry, feature string) bool { return slices.Contains(rows[e.Row].Features, feature) }
	return [][]Entry{
		those(field, func(e Entry) bool { return !e.Lossy }),
		those(field, func(e Entry) bool { return x.LibraryOf(rows[e.Row]).CrossLanguage }),
		those(field, func(e Entry) bool { return !has(e, "codegen") && !has(e, "manual") }),
		those(field, func(e Entry) bool { return has(e, "text") }),
	}
}

// bySize returns the fields of a slow link, which only the smallest rows can win:
// for each row that is smaller than all faster ones, the rows that are no larger.
func bySize(field []Entry) (fields [][]Entry) {
	smallest := math.Inf(1)
	for _, first := range field {
		if first.Size < smallest {
			smallest = first.Size
			fields = append(fields, those(field, func(e Entry) bool { return e.Size <= smallest }))
		}
	}
	return fields
}

func those(field []Entry, keep func(Entry) bool) []Entry {
	return slices.DeleteFunc(slices.Clone(field), func(e Entry) bool { return !keep(e) })
}
