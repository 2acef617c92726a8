package report

import (
	"fmt"
	"math"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// moves reports whether bytes on the move matter: on a link, or for large values.
func (j job) moves() bool { return j.OnLink() || j.has(results.PeakBytes) }

func (j job) rates() document.Section {
	if !j.moves() && j.file.Settings.Baseline == "" {
		return document.Section{}
	}
	t, title := plainTable("enc MB/s", "dec MB/s", "enc time", "dec time", "enc wins", "dec wins"), "rates, and time against "+j.base
	columns := []func(e, base ranking.Entry) document.Cell{megabytes, against, wins}
	if j.Waits() {
		t.Columns, columns = t.Columns[:5], columns[:2]
	} else {
		title += "; wins is on which links, in MiB/s"
	}
	for _, e := range j.rivals {
		line := []document.Cell{document.Row(e)}
		for _, column := range columns {
			for _, op := range bothOps {
				line = append(line, column(j.ops[op].Of(e.Row), j.ops[op].Of(j.base)))
			}
		}
		t.Add(line...)
	}
	return titled(title, t)
}

func megabytes(e, _ ranking.Entry) document.Cell {
	if !e.Measured() {
		return document.Missing
	}
	return document.Number(1e3*e.Size/e.Mean, results.Number)
}

func against(e, base ranking.Entry) document.Cell {
	if !e.Measured() || !base.Measured() {
		return document.Missing
	}
	return document.Number(e.Mean/base.Mean, results.Ratio)
}

// wins gives a break-even rate only where the difference in time is beyond the noise.
func wins(e, base ranking.Entry) document.Cell {
	if e.Row == base.Row || !e.Measured() || !base.Measured() {
		return document.Missing
	}
	time, size := e.Versus(base)
	if time*size < 0 {
		return document.Cell{Text: map[int]string{-1: "< ", 1: "> "}[size], Value: math.Abs(ranking.BreakEven(e, base)) / ranking.Mebibyte, Unit: results.Number}
	}
	return document.Text([]string{"all", "all", "tie", "none", "none"}[2+time+size])
}

// breakEvens says at which rates a smaller, slower row overtakes the fastest.
func (j job) breakEvens() (all []document.Note) {
	for _, op := range bothOps {
		reigns := j.ops[op].Reigns()
		if j.name != "" || !j.moves() || j.Waits() || len(reigns) < 2 {
			continue
		}
		steps := []string{fmt.Sprintf("%s: %s is first on a fast link", op, document.Row(reigns[0].Entry))}
		for i, reign := range reigns[1:] {
			step := fmt.Sprintf("%s below %s MiB/s", document.Row(reign.Entry), units.Number(reign.Below/ranking.Mebibyte))
			if !reigns[i].Faster(reign.Figure) {
				step += " (uncertain: their times tie)"
			}
			steps = append(steps, step)
		}
		all = append(all, document.Note{Label: "break-even", Text: strings.Join(steps, ", ")})
	}
	return all
}
