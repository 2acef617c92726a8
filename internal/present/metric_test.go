// Package present holds the tests that span its packages.
package present

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/present/compare"
	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/page"
	"github.com/serbench/serbench/internal/present/recommend"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/results"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func released(name string) *results.File {
	return must(results.Unpack(must(os.ReadFile("../results/testdata/" + name))))
}

func contains(t *testing.T, what string, text []byte, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(string(text)), " "), want) {
			t.Errorf("%s lacks %q:\n%s", what, want, text)
		}
	}
}

func pageData(f *results.File) []byte {
	packed := regexp.MustCompile(`data-results="([^"]*)"`).FindSubmatch(must(page.HTML(f)))[1]
	return must(io.ReadAll(must(gzip.NewReader(base64.NewDecoder(base64.RawURLEncoding, bytes.NewReader(packed))))))
}

func TestANewMetricTakesOneEntry(t *testing.T) {
	table := results.Metrics
	t.Cleanup(func() { results.Metrics = table })
	results.Metrics = append(slices.Clone(table), results.Metric{
		Name: "page_faults", Title: "page faults", Meaning: "in one call", Unit: results.Count, Exact: true, Adds: true,
	})
	// json is the slowest row in this file, and has the fewest.
	measured := func(ofJSON float64) *results.File {
		f := released("version1.json")
		for i, c := range f.Cells {
			if c.Status.Timed() {
				f.Cells[i].Set("page_faults", results.Value{Amount: map[bool]float64{true: ofJSON, false: 900}[c.Row == "json"]})
			}
		}
		return must(results.Parse(must(document.JSON(f))))
	}
	f := measured(37)

	contains(t, "CSV", report.CSV(f), ",page_faults data,json,encode,", ",37 data,json,decode,")
	contains(t, "the text", report.Text(f, document.Style{}), "page faults: in one call row encode decode", "json 37 37")
	contains(t, "Markdown", report.Markdown(f), "### page faults: in one call", "| json | 37 | 37 |")
	contains(t, "the page", pageData(f), `"title":"page faults: in one call"`, `[{"text":"json"},{"value":37,"unit":"count"}`)

	c := must(compare.Files(f, measured(74), compare.DefaultOptions()))
	contains(t, "compare", c.Text(document.Style{}), "2 regressions", "data json encode page faults worse +100% (37 to 74)")
	contains(t, "compare's CSV", c.CSV(), ",old_page_faults,new_page_faults", ",37,74")

	needs := must(recommend.Needs{Optimize: "page_faults", Reads: 2}.Checked())
	contains(t, "recommend", must(recommend.Advise(f, needs)).Document().Text(document.Style{}), "use json: 111 page faults")
}

// The files in testdata are what the last release that wrote version 1 made of its own files.
func TestVersion1GivesTheSameFigures(t *testing.T) {
	for _, name := range []string{"version1", "version1-options"} {
		want := strings.Fields(string(must(os.ReadFile("testdata/" + name + ".csv"))))
		got := report.CSV(released(name + ".json"))
		header, _, _ := strings.Cut(string(got), "\n")
		added := regexp.MustCompile(fmt.Sprintf(`(?m)(,[^,\n]*){%d}$`, strings.Count(header, ",")-strings.Count(want[0], ",")))
		if !slices.Equal(strings.Fields(added.ReplaceAllString(string(got), "")), want) {
			t.Errorf("%s gives other figures:\n%s", name, got)
		}
	}
}
