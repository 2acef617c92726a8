package main

import (
	"encoding/json"
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/page"
	"github.com/serbench/serbench/internal/present/recommend"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/results"
)

func TestFastestRanksOneJobOverAllWorkloads(t *testing.T) {
	s := twoWorkloads(t)
	expect(t, "--:|\n| 1 | fast | 200ns | 1.00x | 4.00x | 20B |\n| 1 | near\\~ | 202ns | 1.01x ±3% | 3.96x | 30B |\n"+
		"| 2 | json | 800ns | 4.00x ±3% | 1.00x | 100B |\n\nNo score", ": `partial`.")(s.Fastest("", 5))
	expect(t, "| fast |", "The other 2, starting with the rest of tier 1<", "| near")(s.Fastest("", 1))
	expect(t, "--:|\n| 1 | fast+unsafe | 100ns | 1.00x | 8.00x | 20B |")(s.Fastest("unsafe", 5))
	_, err := s.Fastest("reuse", 5)
	expectError(t, err, `no row of the job "reuse"`)
}

func TestAllKeepsJobsApart(t *testing.T) {
	expect(t, "All 7 rows", "| base | 1 | fast | 200ns | 100ns | 400ns |", "| base | - | partial | no score | 50.0ns | wrong |",
		"| native | 1 | fast+native | 150ns |", "| native | 2 | near+native |", "| unsafe | 1 | fast+unsafe |",
	)(twoWorkloads(t).All([]string{"a", "b"}))
}

func TestWinnersSizesAndUntimedRows(t *testing.T) {
	s := twoWorkloads(t)
	expect(t, "| a | partial | 50.0ns | 8.00x | fast ≈ near | 10B |\n| b | fast ≈ near\\~ | 400ns | 4.00x | fast | 40B |")(s.Winners(s.Records))
	expect(t, "| near | 10B | 90B\\~ |\n| partial | 20B | wrong |")(s.Sizes(s.Records), nil)
	expect(t, "|---|\n| b | wrong | partial |\n\n")(s.Full.Untimed(), nil)
	_, err := s.Winners([]string{"c"})
	expectError(t, err, "no row json on the workload c")
}

func TestCodegenCountsEachDirection(t *testing.T) {
	// json against partial is over workload a alone: 400 to 50.
	expect(t, "In 2 of 4 pairs, generated code is faster, by a factor of 4.00x to 8.00x. In 1 of 4 pairs, reflection is faster. "+
		"In 1 of 4 pairs, the two cannot be told apart.\n", "| json | 400ns | partial | 50.0ns | 8.00x | 1 |",
	)(twoWorkloads(t).Codegen(pairs("json partial", "json fast", "fast json", "fast near")))
	_, err := twoWorkloads(t).Codegen(pairs("json renamed"))
	expectError(t, err, "no row renamed")
}

func TestChampionsFollowTheData(t *testing.T) {
	for _, c := range []struct{ reflect, codegen, want string }{
		{"json", "fast", "`fast`, is 4.00x as fast as the top one with reflection, `json`."},
		{"fast", "json", "`json`, is 4.00x as slow as the top one with reflection, `fast`."},
		{"fast", "near", "`near~`, cannot be told from the top one with reflection, `fast`."},
	} {
		s := twoWorkloads(t)
		for i, row := range s.Full.Rows {
			s.Full.Rows[i].Features = map[string][]string{c.reflect: {"reflect"}, c.codegen: {"codegen"}}[row.Name]
		}
		expect(t, c.want)(s.Champions())
	}
}

func TestConversionIsAShareOfTheBaseRow(t *testing.T) {
	s := twoWorkloads(t, figure{"a", "partial+native", 0, 0, 0, results.Failed}, figure{"b", "partial+native", 5, 5, 5, ok})
	expect(t, "In 1 of 3 pairs, conversion takes 25% of the round trip. In 1 of 3 pairs, its cost cannot be told from the noise. "+
		"In 1 of 3 pairs, the rows have no timed workload in common.\n",
		"| fast | 200ns | fast+native | 150ns | 25% | 2 |", "| partial | - | partial+native | - | not timed | none |")(s.Conversion(nil))
	expect(t, "In 1 of 1 pairs, conversion takes 25% of the round trip.\n")(s.Conversion([]string{"near", "partial"}))
}

func TestExperimentsSayWhichWayEachDifferenceGoes(t *testing.T) {
	const ms = time.Millisecond
	// One MiB for 10 ms breaks even at 100 MiB/s.
	r := fixture(
		figure{"w", "raw", 20 * ms, 20 * ms, 4 * mebibyte, ok}, figure{"w", "small", 30 * ms, 10 * ms, 3 * mebibyte, ok},
		figure{"w", "big", 15 * ms, 45 * ms, 5 * mebibyte, ok}, figure{"w", "same", 20 * ms, 12 * ms, 4 * mebibyte, ok},
		figure{"w", "less", 20 * ms, 20 * ms, 4*mebibyte - 2, results.Lossy}, figure{"w", "broken", 0, 0, 0, results.Wrong},
	)
	all := pairs("raw small", "raw big", "raw same", "raw less", "less raw", "raw broken")
	expect(t,
		"| w | small | raw | 3.15MB | 1.05MB (25%) smaller | 1.50x as slow | 2.00x as fast | below 100 MiB/s | always |",
		"| w | big | raw | 5.24MB | 1.05MB (25%) larger | 1.33x as fast | 2.25x as slow | above 200 MiB/s | never |",
		"| w | same | raw | 4.19MB | the same | tie | 1.67x as fast | tie | always |",
		"| 2B (0.000048%) smaller | tie | tie | on size alone | on size alone |",
		"| tie | tie | loses on size | loses on size |",
		"| w | broken | raw | not timed | - |",
	)(r.Experiment([]string{"w"}, all))
	expect(t,
		"- On `w`, `small` is 1.05MB (25%) smaller than `raw`. Their round trips cannot be told apart.\n",
		"`big` is 1.05MB (25%) larger than `raw`. Its round trip is 1.50x as slow.\n",
		"`same` is the same size as `raw`. Its round trip is 1.25x as fast.\n",
		"`less~` is 2B", "`broken` and `raw` were not both timed.",
	)(r.Findings("w", all))
}

func TestLinkTablesAndCommands(t *testing.T) {
	const ms = time.Millisecond
	s := twoWorkloads(t)
	s.Links = fixture(
		figure{"w@max", "gob", 2 * ms, 2 * ms, 2 * mebibyte, ok}, figure{"w@100", "gob", 22 * ms, 22 * ms, 2 * mebibyte, ok},
		figure{"w@max", "tiny", 6 * ms, ms, mebibyte, ok}, figure{"w@100", "tiny", 16 * ms, 11 * ms, mebibyte, ok},
		figure{"w@max", "none", 0, 0, 0, results.Skipped}, figure{"w@100", "none", 0, 0, 0, results.Skipped},
	)
	expect(t, "| op | row | size | max | 100 | beats gob |",
		"| encode | gob | 2.10MB | 2.00ms ±0% (1) | 22.0ms ±0% (2) | - |",
		"| encode | tiny | 1.05MB | 6.00ms ±0% (2) | 16.0ms ±0% (1) | below 250 MiB/s |",
		"| encode | none | - | skipped | skipped | - |",
		"| decode | tiny | 1.05MB | 1.00ms ±0% (1) | 11.0ms ±0% (1) | always |",
	)(s.Links.LinkTables("gob"))
	s.Links.Settings = results.Settings{Time: ms, Batches: 6, Scale: 0.5}
	expect(t, "-w w --throughput max,100 ", "-s gob,tiny,none ", "--time 1ms --batches 6 --scale 0.5 --save")(s.Commands(), nil)

	_, err := newSite(s.Full, fixture(figure{"w@100", "gob", ms, ms, 1, ok}))
	expectError(t, err, "lacks w@max")
	_, err = newSite(s.Links, s.Full)
	expectError(t, err, "was measured through links")
}

func TestChartIsEscapedAndToScale(t *testing.T) {
	s := twoWorkloads(t, figure{"a", "<b>&", 200, 600, 50, ok}, figure{"b", "<b>&", 1200, 2000, 200, ok})
	s.Full.Machine.CPU = "</text>"
	text, err := s.execute("chart.tmpl")
	// fast fills the 370 pixels at 4x, and json has a quarter of them.
	expect(t, ">fast<", `width="370"`, ">4.00x<", `width="30"`, ">20%<", ">json<", `width="93"`, `width="150"`, ">100%<")(text, err)
	var svg struct {
		Title  string   `xml:"title"`
		Labels []string `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte(text), &svg); err != nil || svg.Title == "" || !slices.Contains(svg.Labels, "<b>&") {
		t.Errorf("got %+v, %v", svg, err)
	}
	if strings.Contains(text, "fast+") || strings.Contains(text, "partial") {
		t.Error("the chart has a row of another job, or one that missed a workload")
	}
}

func TestSpeedIsAgainstTheFilesBaseline(t *testing.T) {
	s := twoWorkloads(t)
	s.Full.Settings.Baseline = "near"
	expect(t, "speed against near", "| a | partial | 50.0ns | 2.02x |")(s.Winners(s.Records))
	expect(t, "speed against near", "| 1 | fast+unsafe | 100ns | 1.00x | 2.02x |")(s.Fastest("unsafe", 5))
	expect(t, "Go serializers against near")(s.execute("chart.tmpl"))
}

// In this file, the mean of encode plus the mean of decode would put lopsided first, at 2 x 100ns.
// Its round trips take 1010ns, and those of even 600ns.
func TestEveryViewNamesTheSameWinner(t *testing.T) {
	s, err := newSite(fixture(
		figure{"a", "lopsided", 10, 1000, 10, ok}, figure{"b", "lopsided", 1000, 10, 10, ok},
		figure{"a", "even", 300, 300, 20, ok}, figure{"b", "even", 300, 300, 20, ok},
		figure{"a", "json", 900, 900, 90, ok}, figure{"b", "json", 900, 900, 90, ok},
		figure{"a", "gob", 600, 600, 40, ok}, figure{"b", "gob", 600, 600, 40, ok},
	), fixture())
	if err != nil {
		t.Fatal(err)
	}
	f := s.Full.File
	f.Settings.Baseline = "gob"
	words := func(text []byte) string { return strings.Join(strings.Fields(string(text)), " ") }
	expect(t, "a fastest even, 600ns per round trip, 2.00x as fast as gob smallest lopsided, 10B, 25% of the size of gob",
		"overall", "1 even 600ns")(words(report.Text(f, document.Style{})), nil)
	expect(t, "speed against gob", "| 1 | even | 600ns | 1.00x | 2.00x |")(s.Fastest("", 1))
	expect(t, "| a | even | 600ns | 2.00x | lopsided | 10B |")(s.Winners(s.Records))
	html, err := page.HTML(f)
	expect(t, "even, 600ns per round trip, 2.00x as fast as gob")(string(html), err)
	for goal, want := range map[string]string{
		"cpu": "use even: 600ns against 1.20µs for gob, a gain of 2.00x", "size": "use lopsided: 10B against 40B for gob",
	} {
		advice, err := recommend.Advise(f, recommend.Needs{Optimize: goal, Reads: 1})
		if err != nil {
			t.Fatal(err)
		}
		expect(t, want)(words(advice.Document().Text(document.Style{})), nil)
	}
}

func TestOnlyAWholeRunOnOneMachineIsPublished(t *testing.T) {
	for want, spoil := range map[string]func(*results.File){
		"--resume":        func(f *results.File) { f.Interrupted = true },
		"serbench merge":  func(f *results.File) { f.Shard = &results.Shard{Index: 1, Count: 2} },
		"unlike machines": func(f *results.File) { f.Workloads[0].Machine = &results.Machine{CPU: "Beta"} },
	} {
		f, dir := twoWorkloads(t).Full.File, t.TempDir()
		spoil(f)
		data, err := json.Marshal(f)
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, "f.json"), data, 0o600); err != nil {
			t.Fatal(err)
		}
		_, err = load(dir, "f.json")
		expectError(t, err, want)
	}
}

func TestOnlyTheMarkedBlockIsReplaced(t *testing.T) {
	readme := "before\n" + blockStart + "old\n" + blockEnd + "after\n"
	got, err := withBlock(unixLines(strings.ReplaceAll(readme, "\n", "\r\n")), "new\n")
	if want := strings.Replace(readme, "old", "new", 1); err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	_, err = withBlock("before\n"+blockStart+"after\n", "new\n")
	expectError(t, err, "has no place for the results")
}
