package report

import (
	"bytes"
	"encoding/csv"
	"flag"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/rivo/uniseg"
	"golang.org/x/perf/benchfmt"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

var (
	update  = flag.Bool("update", false, "rewrite the golden files")
	colours = regexp.MustCompile("\x1b\\[[0-9]+m")
	onTerm  = document.Style{Colour: true, Bars: true, Width: 200}
)

func TestGolden(t *testing.T) {
	checkGolden(t, map[string][]byte{
		"everything.txt":    Text(everything(), document.Style{}),
		"everything.term":   Text(everything(), onTerm),
		"everything.md":     Markdown(everything()),
		"everything.csv":    CSV(everything()),
		"interrupted.txt":   Text(interrupted(), document.Style{}),
		"interrupted.csv":   CSV(interrupted()),
		"interrupted.bench": Bench(interrupted()),
	})
}

func checkGolden(t *testing.T, outputs map[string][]byte) {
	t.Helper()
	for name, got := range outputs {
		path := filepath.Join("testdata", name)
		if *update {
			if err := os.WriteFile(path, got, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(strings.ReplaceAll(string(want), "\r\n", "\n"), string(got)); diff != "" {
			t.Errorf("%s differs; go test -update rewrites it:\n%s", name, diff)
		}
	}
}

func widthOf(style document.Style) int {
	if style.Width == 0 {
		return 100
	}
	return min(style.Width, 100)
}

func TestTextFits(t *testing.T) {
	for _, f := range []*results.File{everything(), interrupted(), awkward()} {
		for _, style := range []document.Style{{}, onTerm, {Bars: true, Width: 80}} {
			for line := range strings.Lines(colours.ReplaceAllString(string(Text(f, style)), "")) {
				if width := uniseg.StringWidth(line); width > widthOf(style) {
					t.Errorf("%+v: %d columns: %s", style, width, line)
				}
			}
		}
	}
}

func TestNarrowTextKeepsNamesWhole(t *testing.T) {
	if got := string(Text(everything(), document.Style{Width: 80})); !strings.Contains(got, " ugorji-msgpack+array+reuse+unsafe\n") {
		t.Errorf("the long name has no line of its own:\n%s", got)
	}
}

func TestBaseTablesHaveRoomForBars(t *testing.T) {
	b := newBuilder()
	b.workload("w")
	b.row("alecthomas-binary+raw", results.Lossy, "", 1234, 12345)
	if got := string(Text(&b.File, onTerm)); !strings.Contains(got, "███████") {
		t.Errorf("no bar in\n%s", got)
	}
}

func TestColourChangesNoText(t *testing.T) {
	coloured := colours.ReplaceAllString(string(Text(everything(), onTerm)), "")
	if diff := cmp.Diff(string(Text(everything(), document.Style{Bars: true})), coloured); diff != "" {
		t.Error(diff)
	}
}

func TestVerdictTiesOnlyWithRowsNearTheFastest(t *testing.T) {
	b := newBuilder()
	b.workload("w")
	b.row("aaaa", results.OK, "", 100, 1)
	b.row("bbbb", results.OK, "", 102, 2)
	b.row("json", results.OK, "", 104, 3)
	const want = "aaaa, 300ns per round trip, 1.04x as fast as json; tied with bbbb\n"
	if got := string(Text(&b.File, document.Style{})); !strings.Contains(got, want) {
		t.Errorf("want %q in\n%s", want, got)
	}
}

// says ignores where the lines of the text report break.
func says(t *testing.T, f *results.File, wants ...string) {
	t.Helper()
	text := string(Text(f, document.Style{}))
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
			t.Errorf("want %q in\n%s", want, text)
		}
	}
}

func TestConversionSaysWhichWayTheDifferenceGoes(t *testing.T) {
	b := newBuilder()
	b.workload("w")
	for row, ns := range map[string]float64{"a+raw": 100, "a+native+raw": 50, "b": 110, "b+native": 110, "c": 120, "c+native": 300} {
		b.row(row, results.OK, "", ns, 1)
	}
	says(t, &b.File, "a+raw 50%, b within noise, c none (native is slower)")
}

func TestAWorkloadWithoutCellsIsNotBlamedOnAnInterruption(t *testing.T) {
	f := everything()
	f.Workloads = append(f.Workloads, results.Workload{Name: "filtered"})
	says(t, f, "none of these rows was run on this workload")
}

func TestNoControlCharacters(t *testing.T) {
	f := awkward()
	json, err := document.JSON(f)
	if err != nil {
		t.Fatal(err)
	}
	for format, out := range map[string][]byte{"txt": Text(f, document.Style{}), "md": Markdown(f), "csv": CSV(f), "bench": Bench(f), "json": json} {
		if i := bytes.IndexAny(out, "\x1b\a\r\u009b\u202e"); i >= 0 {
			t.Errorf("%s has a control character after %q", format, out[max(0, i-20):i])
		}
	}
	back, err := results.Parse(json)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(f, back, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("escaping changed the JSON:\n%s", diff)
	}
}

func TestMarkdownIsEscaped(t *testing.T) {
	got := string(Markdown(awkward()))
	for _, markup := range []string{"<b>", "*x*", "[a](b)", "`c`", "a|b"} {
		if strings.Contains(got, markup) {
			t.Errorf("%s is not escaped", markup)
		}
	}
	if !strings.Contains(got, `\<b\>\*x\*\</b\>`) {
		t.Errorf("the text was lost:\n%s", got)
	}
}

func TestCSVStartsNoFormula(t *testing.T) {
	f := awkward()
	lines, err := csv.NewReader(bytes.NewReader(CSV(f))).ReadAll()
	if err != nil || len(lines) != 1+len(f.Cells) {
		t.Fatalf("got %d lines for %d cells, and %v", len(lines), len(f.Cells), err)
	}
	formula := regexp.MustCompile(`^\s*[-+=@]`)
	for _, line := range lines {
		for _, cell := range line {
			if formula.MatchString(cell) {
				t.Errorf("%q is a formula", cell)
			}
		}
	}
}

func TestBenchfmtReadsEverySample(t *testing.T) {
	for _, f := range []*results.File{everything(), awkward()} {
		reader := benchfmt.NewReader(bytes.NewReader(Bench(f)), "report")
		for _, c := range f.Cells {
			for _, s := range c.Samples {
				result := nextResult(t, reader)
				if result == nil {
					t.Fatalf("no line for %s", c.Row)
				}
				if _, parts := result.Name.Parts(); len(parts) != 3 || string(parts[2]) != "/"+string(c.Op) {
					t.Errorf("%s is not named for a row, a workload and %s", result.Name, c.Op)
				}
				bytes, allocs := c.Memory.PerOp()
				for unit, want := range map[string]float64{"sec/op": s.PerOp() / 1e9, "B/size": c.Size, "B/op": bytes, "allocs/op": allocs} {
					if got, ok := result.Value(unit); !ok || math.Abs(got-want) > 1e-6*want {
						t.Errorf("%s: got %v %s, want %v", result.Name, got, unit, want)
					}
				}
			}
		}
		if extra := nextResult(t, reader); extra != nil {
			t.Errorf("%s is no sample", extra.Name)
		}
	}
}

func nextResult(t *testing.T, reader *benchfmt.Reader) *benchfmt.Result {
	t.Helper()
	for reader.Scan() {
		switch record := reader.Result().(type) {
		case *benchfmt.SyntaxError:
			t.Fatal(record)
		case *benchfmt.Result:
			return record
		}
	}
	return nil
}

func TestRowsWithTheSameRemarkShareANote(t *testing.T) {
	zone, zero := results.Remark{Kind: results.Edge, Text: "not for a zone"}, results.Remark{Kind: results.Edge, Text: "not for the zero time"}
	b := newBuilder()
	b.workload("w")
	for i, remarks := range [][]results.Remark{
		{zone, {Kind: results.Setting, Text: "ok only through X"}}, {zone, zero}, {{Kind: results.Loss, Text: "nil became empty"}, zero},
	} {
		b.row([]string{"a", "b", "c"}[i], []results.Status{results.OK, results.OK, results.Lossy}[i], results.NoteOf(remarks), 100, 1)
		b.Cells[2*i].Remarks, b.Cells[2*i+1].Remarks = remarks, remarks
	}
	says(t, &b.File, "lossy c: nil became empty setting a: ok only through X edge a, b: not for a zone edge b, c: not for the zero time tier")
}

func TestATunedWinnerIsSaidToBeOurCode(t *testing.T) {
	b := newBuilder()
	b.workload("w")
	b.row("mus+tuned", results.OK, "", 10, 1)
	b.row("mus", results.OK, "", 80, 1)
	says(t, &b.File, "fastest mus+tuned (our code), 30.0ns")
}
