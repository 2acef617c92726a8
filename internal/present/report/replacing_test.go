package report

import (
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// replacing has a row of each standing. The fastest of the baseline's format differs.
func replacing() *results.File {
	b := newBuilder()
	b.workload("Order")
	add := func(row string, ns, size float64, c results.Compatibility) {
		b.row(row, results.OK, "", ns, size)
		c.Baseline = "json"
		b.Cells[len(b.Cells)-2].Compat, b.Cells[len(b.Cells)-1].Compat = c, c
	}
	remark := func(kind results.RemarkKind, text string) []results.Remark {
		return []results.Remark{{Kind: kind, Text: text}}
	}
	add("json", 400, 100, results.Compatibility{Verdict: results.Identical})
	add("sonic", 100, 100, results.Compatibility{Verdict: results.Differs, Remarks: remark(results.Differing, `Live: json writes "true", it writes true`)})
	add("sonic+std", 125, 100, results.Compatibility{Verdict: results.Identical, Remarks: remark(results.Accepts, "trailing data: json refuses it, it accepts it")})
	add("goccy", 200, 98, results.Compatibility{Verdict: results.Equivalent, Remarks: remark(results.Spelling, "keys in another order")})
	add("jx", 50, 100, results.Compatibility{Remarks: remark(results.Warning, "the check did not finish")})
	add("benc", 20, 40, results.Compatibility{Migration: true})
	b.Rows[2].Setup = "import \"github.com/bytedance/sonic\"\n\nfunc init() {\n\tapi = sonic.ConfigStd\n}\n"
	b.Rows[3].Version, b.Rows[3].Newer = "v0.10.0", "v0.12.0"
	return &b.File
}

func TestTheAnswerBeginsWithWhatCanReplaceTheBaseline(t *testing.T) {
	saysInOrder(t, replacing(),
		"drop-in sonic+std, 375ns per round trip, 3.20x as fast as encoding/json. sonic+std is identical",
		`differs sonic: Live: json writes "true", it writes true`,
		"not checked jx",
		"migration benc, 60.0ns per round trip, 20.0x as fast as encoding/json, at 40% of its size",
		"api = sonic.ConfigStd",
		"jx not checked 8.00x",
		"instead sonic: sonic+std is a drop-in, and takes 25% more time",
		"accepts sonic+std: trailing data",
		"goccy: measured at v0.10.0; serbench has v0.12.0",
	)
}

func saysInOrder(t *testing.T, f *results.File, wants ...string) {
	t.Helper()
	text := string(Text(f, document.Style{}))
	rest := strings.Join(strings.Fields(text), " ")
	for _, want := range wants {
		_, after, found := strings.Cut(rest, want)
		if !found {
			t.Fatalf("%q is missing or out of order in:\n%s", want, text)
		}
		rest = after
	}
}

func TestADropInThatNeedsAGeneratorHasARunnerUp(t *testing.T) {
	f := replacing()
	f.Rows[2].Features, f.Rows[3].Setup = []string{"codegen"}, "import goccy"
	saysInOrder(t, f, "drop-in sonic+std", "`serbench emit -s sonic+std` writes", "drop-in with no generated code, goccy", "import goccy")
}

func TestDropInsThatShareTheBaselinesFaultAreNamed(t *testing.T) {
	f := replacing()
	for i, c := range f.Cells {
		if c.Compat.Verdict.DropIn() {
			f.Cells[i].Status, f.Cells[i].Note, f.Cells[i].Samples = results.Wrong, "Tax changed", nil
		}
	}
	saysInOrder(t, f, "read and write as encoding/json does: sonic+std, goccy", "encoding/json is itself wrong (Tax changed)")
}

func TestTheBaselinesOwnRemarksAreShown(t *testing.T) {
	f := replacing()
	f.Cells[1].Compat.Remarks = []results.Remark{{Kind: results.Warning, Text: "it writes more than was captured"}}
	saysInOrder(t, f, "compat json: it writes more than was captured")
}

func TestEveryJobIsSetAgainstTheBaselineItself(t *testing.T) {
	f := replacing()
	f.Rows[3].Name, f.Cells[6].Row, f.Cells[7].Row = "goccy+unsafe", "goccy+unsafe", "goccy+unsafe"
	saysInOrder(t, f, "may point into the input", "in place of encoding/json:", "goccy+unsafe equivalent 2.00x")
}

func TestASlowerFormatIsNoAnswer(t *testing.T) {
	f := replacing()
	f.Rebase("benc")
	for i, c := range f.Cells {
		f.Cells[i].Compat = results.Compatibility{Baseline: "benc", Migration: c.Row != "benc"}
	}
	saysInOrder(t, f, "migration no row of another format is clearly faster than benc")
}

func TestARowThatFailsHasItsSiblingNamed(t *testing.T) {
	f := replacing()
	for i := 2; i < 4; i++ {
		f.Cells[i].Status, f.Cells[i].Samples = results.Failed, nil
	}
	saysInOrder(t, f, "instead sonic: sonic+std is a drop-in, at 375ns per round trip")
}

func TestAnotherBaselineVoidsCompat(t *testing.T) {
	f := replacing()
	f.Rebase("goccy")
	if csv := string(CSV(f)); strings.Contains(csv, "identical") || !strings.Contains(csv, "measure again with --baseline goccy") {
		t.Errorf("verdicts against json stand against goccy:\n%s", csv)
	}
}

func TestARowWithAFaultOfItsOwnIsNotOfferedAsADropIn(t *testing.T) {
	f := replacing()
	for i, c := range f.Cells {
		if c.Compat.Verdict.DropIn() && c.Row != "json" {
			f.Cells[i].Status, f.Cells[i].Note, f.Cells[i].Samples = results.Wrong, "it points into its input", nil
		}
	}
	saysInOrder(t, f, "drop-in none: no row was shown")
}

func TestALeaderThatDiffersIsMarked(t *testing.T) {
	f := replacing()
	f.Rows, f.Cells = f.Rows[:4], f.Cells[:8]
	saysInOrder(t, f, "fastest sonic (differs), 300ns")
}

func TestWhatTheAnswerAndItsTiesLoseOnARewriteComesFirst(t *testing.T) {
	f := replacing()
	for i := 4; i < 8; i++ {
		f.Cells[i].Samples = f.Cells[4+i%2].Samples
		f.Cells[i].Compat.Remarks = []results.Remark{{Kind: results.Rewrite, Text: "the row drops an unknown field"}}
	}
	saysInOrder(t, f, "tied with", "but", "goccy", "the row drops an unknown field", "differs sonic", "fastest")
}

func TestEmitIsNotOfferedInPlaceOfGeneratedCode(t *testing.T) {
	f := replacing()
	f.Rows[0].Features, f.Rows[2].Features = []string{"codegen"}, []string{"codegen"}
	saysInOrder(t, f, "it needs generated code drop-in")
}
