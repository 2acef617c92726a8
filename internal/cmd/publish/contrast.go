package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// A pair is a row, and the one that might take its place.
type pair struct{ from, to string }

// pairs reads pairs written as "from to".
func pairs(texts ...string) []pair {
	var all []pair
	for _, text := range texts {
		from, to, _ := strings.Cut(text, " ")
		all = append(all, pair{from, to})
	}
	return all
}

// A contrast is the entries of a pair.
type contrast struct{ from, to ranking.Entry }

func (r *run) contrast(p pair, work ranking.Work, workloads ...string) contrast {
	s := r.on("", workloads...).Doing(work)
	return contrast{s.Price(p.from, ""), s.Price(p.to, "")}
}

func (c contrast) timed() bool   { return c.from.Measured() && c.to.Measured() }
func (c contrast) faster() bool  { return c.to.Faster(c.from.Figure) }
func (c contrast) slower() bool  { return c.from.Faster(c.to.Figure) }
func (c contrast) gain() float64 { return c.from.Mean / c.to.Mean }

// speed says how the second row's time stands to the first's.
func (c contrast) speed() string {
	switch {
	case c.faster():
		return units.Ratio(c.gain()) + " as fast"
	case c.slower():
		return units.Ratio(1/c.gain()) + " as slow"
	}
	return "tie"
}

func (c contrast) bulk() string {
	change := math.Abs(c.to.Size - c.from.Size)
	switch {
	case c.to.Size < c.from.Size:
		return fmt.Sprintf("%s (%s) smaller", units.FewBytes(change), units.Percent(change/c.from.Size))
	case c.to.Size > c.from.Size:
		return fmt.Sprintf("%s (%s) larger", units.FewBytes(change), units.Percent(change/c.from.Size))
	}
	return "the same"
}

// wins says on which links the second row beats the first. The rate has two digits, since it divides by a difference of noisy times.
func (c contrast) wins() string {
	time, size := c.to.Versus(c.from)
	words := [3][3]string{{"always", "always", "above"}, {"on size alone", "tie", "loses on size"}, {"below", "never", "never"}}[1+time][1+size]
	if time*size < 0 {
		words += " " + units.Significant(ranking.BreakEven(c.from, c.to)/ranking.Mebibyte, 2) + " MiB/s"
	}
	return words
}

// Experiment has a line for each pair on each workload.
func (r *run) Experiment(workloads []string, all []pair) (string, error) {
	t := document.NewTable("workload", "row", "against", ">size", ">change", ">encode", ">decode", "encode wins", "decode wins")
	for _, w := range workloads {
		for _, p := range all {
			if err := r.require([]string{w}, p.from, p.to); err != nil {
				return "", err
			}
			encode, decode := r.contrast(p, ranking.Once(results.Encode), w), r.contrast(p, ranking.Once(results.Decode), w)
			figures := document.Texts(notTimed, "-", "-", "-", "-", "-")
			if encode.timed() && decode.timed() {
				figures = append([]document.Cell{length(encode.to.Size)},
					document.Texts(encode.bulk(), encode.speed(), decode.speed(), encode.wins(), decode.wins())...)
			}
			t.Add(append([]document.Cell{text(w), document.Row(encode.to), document.Row(encode.from)}, figures...)...)
		}
	}
	return plain(t), nil
}

// Findings has a sentence for each pair on one workload, as the items of a list.
func (r *run) Findings(workload string, all []pair) (string, error) {
	var items []string
	for _, p := range all {
		if err := r.require([]string{workload}, p.from, p.to); err != nil {
			return "", err
		}
		items = append(items, fmt.Sprintf("- On %s, %s", code(workload), r.contrast(p, ranking.Trip, workload).finding()))
	}
	return strings.Join(items, "\n"), nil
}

func (c contrast) names() (from, to string) {
	return code(document.Row(c.from).String()), code(document.Row(c.to).String())
}

func (c contrast) finding() string {
	from, to := c.names()
	if !c.timed() {
		return fmt.Sprintf("%s and %s were not both timed.", to, from)
	}
	size := fmt.Sprintf("%s is %s than %s", to, c.bulk(), from)
	if c.to.Size == c.from.Size {
		size = fmt.Sprintf("%s is the same size as %s", to, from)
	}
	if !c.faster() && !c.slower() {
		return size + ". Their round trips cannot be told apart."
	}
	return fmt.Sprintf("%s. Its round trip is %s.", size, c.speed())
}
