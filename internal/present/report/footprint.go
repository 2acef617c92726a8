package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// footprints is the table of what only --footprint measures, the smallest program first.
func (j job) footprints() document.Section {
	t := plainTable("first encode", "first decode", "binary", "modules")
	t.Columns = append(t.Columns, document.NewTable("cgo", "unsafe", "processors").Columns...)
	var notes []document.Note
	first, binary := results.MetricNamed(results.FirstCall), results.MetricNamed(results.BinaryBytes)
	for _, e := range j.rivals {
		found, tried := j.Footprints[e.Row]
		if !tried {
			continue
		}
		line := []document.Cell{
			document.Row(e), j.cost(e.Row, ranking.Once(results.Encode), first), j.cost(e.Row, ranking.Once(results.Decode), first),
			j.cost(e.Row, ranking.Trip, binary), j.cost(e.Row, ranking.Trip, results.MetricNamed(results.Modules)),
		}
		for _, trait := range traits(found) {
			line = append(line, document.Text(trait))
		}
		t.Add(line...)
		if found.Missing != "" {
			notes = document.Gather(notes, about(e.Row, "not measured", document.Caution, found.Missing))
		}
	}
	last := map[bool]int{true: 1}
	slices.SortStableFunc(t.Lines, func(a, b []document.Cell) int {
		return cmp.Or(last[a[3].Absent]-last[b[3].Absent], cmp.Compare(a[3].Value, b[3].Value))
	})
	s := titled(strings.TrimSpace("footprint "+j.name)+": the first call in a new process, and what the row adds to an empty program", t)
	s.Notes = notes
	if j.EmptyModules != nil {
		s.Notes = append(s.Notes, document.Notes("free", "the type's own package links "+document.Some(j.EmptyModules, 5)+
			"; no row is charged for those modules or for their start-up")...)
	}
	return s
}

// traits words whether a row uses cgo, whether it uses unsafe, and which processors it favours. They are empty if that is not known.
func traits(f results.Footprint) [3]string {
	if !f.Built {
		return [3]string{}
	}
	cgo, unsafe := "no", "no"
	if f.NeedsCgo {
		cgo = "needs it"
	} else if f.Cgo != nil {
		cgo = "optional"
	}
	if slices.Equal(f.Unsafe, []string{results.GeneratedCode}) {
		unsafe = "our code"
	} else if f.Unsafe != nil {
		unsafe = "yes"
	}
	var processors []string
	if f.Assembly != nil {
		processors = append(processors, "assembly for "+strings.Join(f.Assembly, ", "))
	}
	if f.Excludes != nil {
		processors = append(processors, "not "+strings.Join(f.Excludes, ", "))
	}
	return [3]string{cgo, unsafe, cmp.Or(strings.Join(processors, "; "), "any")}
}

// Cautions says what a row's program needs or holds, in phrases that follow "it".
func Cautions(f results.Footprint) (phrases []string) {
	add := func(lead string, names []string) {
		if names != nil {
			phrases = append(phrases, lead+" "+strings.Join(names, ", "))
		}
	}
	if f.NeedsCgo {
		add("needs cgo for", f.Cgo)
	} else {
		add("uses cgo, unless that is off, in", f.Cgo)
	}
	add("uses unsafe in", f.Unsafe)
	add("has assembly for", f.Assembly)
	add("does not compile for", f.Excludes)
	return phrases
}

func footprintLegend(f *results.File) []document.Note {
	if !f.Settings.Footprint {
		return nil
	}
	return document.Notes("footprint", "A first call includes the start-up of the row's packages, by the wall clock. Binary is the growth of a stripped executable. "+
		"The standard library counts in neither modules nor unsafe; \"our code\" means that only the generated code uses unsafe. "+
		"Processors is among "+strings.Join(results.Architectures, ", ")+"; where a row has no assembly it runs portable Go, at another speed.")
}
