//go:build slow

package try

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

var emitTime = flag.Duration("emit.time", 150*time.Millisecond, "the measuring time of a cell")

const emittedMode = "emitted"

// BenchmarkSlowEmitted times each row and its emitted functions, in turns in one worker.
// A row with "+reuse" is set against Append. Run it with -benchtime 1x.
func BenchmarkSlowEmitted(b *testing.B) {
	u := newTill(b)
	rows := u.rows(catalog.Filter{Modes: []string{results.ModeReuse}})
	rows = slices.DeleteFunc(rows, func(row results.Row) bool { return slices.Contains(wrongOnOrder, results.Variant(row.Name)) })
	e := u.emission(rows, tillOrder)
	s, r := e.subjects[0], Request{Progress: e.progress}
	both := slices.Clone(rows)
	for _, row := range rows {
		row.Name = results.With(row.Name, emittedMode)
		both = append(both, row)
	}

	adapters, err := e.saveAdapters(0)
	u.must(err)
	f := gen.NewFile("renamed")
	f.Line("var Codecs = slices.Clone(%s)\n\nfunc init() {", f.Qualify(adapters.importPath, "Codecs"))
	for i, p := range e.sound() {
		name := results.With(p.Rows[0], emittedMode)
		f.Line("Codecs[%d].Variant = %q", i, name)
		s.request.Declared[name] = s.request.Declared[p.Rows[0]]
	}
	f.Line("}")
	adapters.importPath, err = s.save("renamed", f)
	u.must(err)
	adapters.variants = variantsOf(both[len(rows):])
	u.must(s.request.Send(s.RunDir()))
	generated, err := s.generate(b.Context(), u.backendsFor(variantsOf(rows)), r)
	u.must(err)
	build, _, err := u.link(b.Context(), s, slices.Concat(u.reflecting(variantsOf(rows)), generated, []part{adapters}), r)
	u.must(err)

	e.settings.Time = *emitTime
	file, err := runner.Run(b.Context(), runner.Plan{
		Workloads: []string{s.name}, Rows: both, Serializers: catalog.Serializers(u.Serializers, rows), Settings: e.settings, Builds: []runner.Build{build},
	}, nil)
	u.must(err)
	reportRatios(b, file, rows)
}

func reportRatios(b *testing.B, file *results.File, rows []results.Row) {
	nanoseconds := func(row string, op results.Op) float64 {
		for _, cell := range file.Cells {
			if cell.Row == row && cell.Op == op && cell.Status.Timed() {
				return ranking.Of(cell).Mean
			}
		}
		b.Errorf("%s was not timed", row)
		return 0
	}
	var ratios []float64
	slower := 0.0
	for _, row := range rows {
		for _, op := range []results.Op{results.Encode, results.Decode} {
			onlyReads := row.Serializer == "gjson" && op == results.Encode
			if onlyReads || results.TimedAs(row.Name, op) != row.Name {
				continue
			}
			own, emitted := nanoseconds(row.Name, op), nanoseconds(results.With(row.Name, emittedMode), op)
			mark := ""
			if emitted > 1.1*own {
				mark, slower = " over 10%", slower+1
			}
			ratios = append(ratios, emitted/own)
			fmt.Printf("%-28s %s %7.0f ns, emitted %7.0f ns: %.2f%s\n", row.Name, op, own, emitted, emitted/own, mark)
		}
	}
	slices.Sort(ratios)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ratios[len(ratios)/2], "median-ratio")
	b.ReportMetric(ratios[len(ratios)-1], "worst-ratio")
	b.ReportMetric(slower, "over-10%")
}
