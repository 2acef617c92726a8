package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/results/ranking"
)

const notTimed = "not timed"

// round keeps so many significant digits.
func round(x float64, digits int) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64)
	return x
}

// steady drops the last bits of x, which differ between architectures and could tip a rounding.
func steady(x float64) float64 { return round(x, 10) }

// significant writes a positive number to so many digits, without an exponent.
func significant(x float64, digits int) string {
	x = round(steady(x), digits)
	whole := int(math.Floor(steady(math.Log10(x)))) + 1
	return strconv.FormatFloat(x, 'f', max(digits-whole, 0), 64)
}

func withUnit(x float64, unit string, larger ...string) string {
	if len(larger) > 0 && steady(x) >= 999.5 {
		return withUnit(x/1000, larger[0], larger[1:]...)
	}
	return significant(x, 3) + unit
}

func duration(ns float64) string { return withUnit(ns, "ns", "µs", "ms", "s") }

func factor(x float64) string { return significant(x, 3) + "x" }

func percent(share float64) string { return significant(100*share, 2) + "%" }

// length keeps a small size to the byte, and a whole one whole.
func length(size float64) string {
	size = steady(size)
	if size >= 9999.5 {
		return withUnit(size, "B", "kB", "MB", "GB")
	}
	if size >= 100 {
		return fmt.Sprintf("%.0fB", size)
	}
	return strconv.FormatFloat(round(size, 3), 'f', -1, 64) + "B"
}

// withSpread adds the longer arm of t's interval, rounded up, to its text.
func withSpread(text string, t ranking.Time) string {
	if !t.HasInterval() {
		return text + " ±?"
	}
	return fmt.Sprintf("%s ±%.0f%%", text, math.Ceil(100*steady(t.High/t.Mean)-100))
}

func code(name string) string { return "`" + name + "`" }

// codes lists names in a sentence.
func codes(names []string) string {
	var quoted []string
	for _, name := range names {
		quoted = append(quoted, code(name))
	}
	return english.WordSeries(quoted, "and")
}

// table renders lines under titles, which are as for [report.NewTable].
func table(titles []string, lines [][]string) string {
	t := report.NewTable(titles...)
	t.Rows = lines
	return strings.TrimSuffix(string(t.Markdown()), "\n")
}

// numeric marks titles for [table] as those of numbers.
func numeric(titles []string) []string {
	var marked []string
	for _, title := range titles {
		marked = append(marked, ">"+title)
	}
	return marked
}

func folded(summary, body string) string {
	return "<details><summary>" + summary + "</summary>\n\n" + body + "\n\n</details>"
}
