package main

import (
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

const notTimed = "not timed"

var text = document.Text[string]

func duration(ns float64) document.Cell { return document.Number(ns, results.Nanoseconds) }

func factor(x float64) document.Cell { return document.Number(x, results.Ratio) }

func length(size float64) document.Cell { return document.Number(size, results.Bytes) }

func count(n int) document.Cell { return document.Number(float64(n), results.Count) }

func code(name string) string { return "`" + name + "`" }

// codes lists names in a sentence.
func codes(names []string) string {
	var quoted []string
	for _, name := range names {
		quoted = append(quoted, code(name))
	}
	return english.WordSeries(quoted, "and")
}

// numeric marks titles for [document.NewTable] as those of numbers.
func numeric(titles []string) []string {
	var marked []string
	for _, title := range titles {
		marked = append(marked, ">"+title)
	}
	return marked
}

// folded renders a table under a summary that opens it, or plainly if there is none.
func folded(summary string, t document.Table) string {
	return strings.TrimSuffix(string(document.Document{{Title: summary, Folded: summary != "", Table: t}}.Markdown()), "\n")
}

func plain(t document.Table) string { return folded("", t) }
