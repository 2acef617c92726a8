package compare

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

func eventful(t *testing.T) *Comparison {
	after := exact(six).drifted(1.2).slowed(1.5, "a").sized(110, "b").with(results.Wrong, "c").with(results.Skipped, "d")
	return compared(t, exact(six), after)
}

func TestText(t *testing.T) {
	contains(t, string(eventful(t).Text(document.Style{})),
		"4 regressions in 10 cells; 2 cells not fully compared.", "data a encode slower +50%, noise", "(1.00µs to 1.80µs)",
		"data b larger +10% (100B to 110B)", "data c no longer verified ok to wrong: the reason", "d, on data", "data +20%")
	contains(t, string(compared(t, exact(six[:1]), exact(six[:1])).Text(document.Style{})),
		"No regression in 2 cells.", "reference loop alone", "measure 4 or more serializers")
}

func TestMarkdownOpensWithTheVerdictAndFoldsTheRest(t *testing.T) {
	open, folded, _ := strings.Cut(string(eventful(t).Markdown()), "<details>")
	if !strings.HasPrefix(open, "## serbench: 4 regressions") || strings.Contains(open, "| e |") {
		t.Errorf("got\n%s", open)
	}
	contains(t, folded, "<summary>Unchanged (4)</summary>", "| data | e | encode | 1.00µs | 1.20µs |")
}

func TestMarkdownFitsInAComment(t *testing.T) {
	var rows []string
	for i := range 300 {
		rows = append(rows, "row"+strconv.Itoa(i))
	}
	out := compared(t, exact(rows, six...), exact(rows, six...).sized(200, rows[:100]...)).Markdown()
	if contains(t, string(out), "600 regressions", "more, which -f json lists"); len(out) > 65536 {
		t.Errorf("got %d bytes", len(out))
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const name = "=A1|</details>\x1b[2J"
	after := exact(six, name).with(results.Wrong, "a").edit(func(c *results.Cell) { c.Note = "want @octocat, got [x](y)\n# z" }, "a")
	c := compared(t, exact(six, name), after)
	contains(t, string(c.Markdown()), `=A1\|\</details\>`, `@<!---->octocat, got \[x\](y) \# z`)
	if lines, err := csv.NewReader(bytes.NewReader(c.CSV())).ReadAll(); err != nil || lines[1][0][0] != '\'' || lines[1][3] != "regression" {
		t.Errorf("got %q, %v", lines, err)
	}
	for _, out := range [][]byte{c.Text(document.Style{}), c.Markdown(), c.CSV()} {
		if bytes.ContainsRune(out, '\x1b') {
			t.Errorf("an escape sequence in\n%q", out)
		}
	}
}

func TestAMessageThatWasEmptyGrowsByNoPercentage(t *testing.T) {
	contains(t, string(compared(t, exact(six[:1]).sized(0), exact(six[:1])).Text(document.Style{})), "larger 0B to 100B")
}
