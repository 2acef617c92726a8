package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// underLoad is the table of what only a run under load measures.
func (j job) underLoad() document.Section {
	t := plainTable("enc calls/s", "dec calls/s", "enc GC", "dec GC", "enc p99", "dec p99")
	for _, e := range j.rivals {
		line := []document.Cell{document.Row(e)}
		for _, metric := range []string{results.OpsPerSecond, results.GCShare, results.P99} {
			for _, op := range bothOps {
				line = append(line, j.cost(e.Row, ranking.Once(op), results.MetricNamed(metric)))
			}
		}
		if j.UnderLoad() {
			t.Add(line...)
		}
	}
	return titled("under load: the calls of all goroutines, the collector's share of the CPU, and the slowest call in 100", t)
}

// scaling has a section for each workload that was measured with several counts of goroutines.
func scaling(x *ranking.Index) (d document.Document) {
	for i, t := range x.Tables {
		if i == 0 || x.Tables[i-1].Name != t.Name {
			d = append(d, Scaling(x, t.Name)...)
		}
	}
	return d
}

// Scaling returns the section on one workload, if that was measured with several counts of goroutines.
func Scaling(x *ranking.Index, workload string) document.Document {
	tables := slices.DeleteFunc(slices.Clone(x.Tables), func(t ranking.Table) bool { return t.Name != workload || !t.UnderLoad() })
	if len(tables) < 2 {
		return nil
	}
	first := tables[0]
	s := document.Section{Level: 2, Title: first.Name + ": scaling", Table: scalingTable(x, tables)}
	s.Subtitle = fmt.Sprintf("round trips a second with %s, and then as a multiple of that", english.Plural(first.Load.Goroutines, "goroutine", ""))
	if cores := x.MachineOf(first.Workload).Cores; tables[len(tables)-1].Load.Goroutines > cores {
		text := fmt.Sprintf("this machine has %s, too few to tell how a row scales past %s", english.Plural(cores, "core", ""), english.Plural(cores, "goroutine", ""))
		s.Notes = []document.Note{{Label: warning, Tone: document.Caution, Text: text}}
	}
	return document.Document{s}
}

func scalingTable(x *ranking.Index, tables []ranking.Table) document.Table {
	var titles []string
	for _, t := range tables {
		titles = append(titles, fmt.Sprint(t.Load.Goroutines))
	}
	table := plainTable(titles...)
	for _, j := range jobsOn(x, tables[0]) {
		for _, e := range j.trip.Entries {
			first := tripsPerSecond(tables[0], e.Row)
			line := []document.Cell{document.Row(e), document.Positive(first, results.Count)}
			for _, t := range tables[1:] {
				line = append(line, document.Positive(tripsPerSecond(t, e.Row)/first, results.Ratio))
			}
			table.Add(line...)
		}
	}
	return table
}

func tripsPerSecond(t ranking.Table, row string) float64 {
	return t.Cost(row, ranking.Trip, results.MetricNamed(results.OpsPerSecond)).Mean
}

// pinning names the rows whose decoded values keep far more alive than most rows' do.
func pinning(jobs []job) (notes []document.Note) {
	const factor, least = 2, 64
	metric, work := results.MetricNamed(results.RetainedBytes), ranking.Once(results.Decode)
	var all []float64
	for _, j := range jobs {
		for _, e := range j.rivals {
			if kept := j.Cost(e.Row, work, metric); kept.Measured() {
				all = append(all, kept.Mean)
			}
		}
	}
	if all == nil {
		return nil
	}
	slices.Sort(all)
	usual := all[(len(all)-1)/2]
	var heavy []string
	for _, j := range jobs {
		for _, e := range j.rivals {
			if kept := j.Cost(e.Row, work, metric).Mean; kept > factor*usual+least {
				heavy = append(heavy, e.Row+" "+units.Bytes(kept))
			}
		}
	}
	text := "a decoded value keeps " + units.Bytes(usual) + " alive in the median row"
	if heavy == nil {
		return document.Notes("retained", text+", and at most "+units.Bytes(all[len(all)-1]))
	}
	return document.Notes("retained", text+", but far more in "+strings.Join(heavy, ", "))
}
