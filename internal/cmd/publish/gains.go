package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// A wording puts contrasts into words.
type wording struct {
	titles                [3]string             // of the two rows and of the outcome
	figure                func(contrast) string // where the second row is the faster
	faster, slower, level string                // the first takes a range of figures
}

// Codegen sets rows that use reflection against rows that generate code for the same format.
func (s *site) Codegen(all []pair) (string, error) {
	return s.tally(all, wording{
		titles: [3]string{"reflection", "generated code", ">speed-up"},
		figure: func(c contrast) string { return units.Ratio(c.gain()) },
		faster: "generated code is faster, by a factor of %s",
		slower: "reflection is faster",
		level:  "the two cannot be told apart",
	})
}

// Conversion sets each row of the base job against its native sibling, but for
// the serializers named, whose base rows convert nothing.
func (s *site) Conversion(except []string) (string, error) {
	var all []pair
	for _, native := range s.Full.on(results.ModeNative).Rows {
		if !slices.Contains(except, results.SerializerOf(native)) {
			all = append(all, pair{results.Without(native, results.ModeNative), native})
		}
	}
	if len(all) == 0 {
		return "", fmt.Errorf("%s has no native rows; measure it with --full", s.Full.path)
	}
	return s.tally(all, wording{
		titles: [3]string{"with conversion", "without", ">conversion's share"},
		figure: func(c contrast) string { return units.Percent(1 - 1/c.gain()) },
		faster: "conversion takes %s of the round trip",
		slower: "the native row is the slower",
		level:  "its cost cannot be told from the noise",
	})
}

// tally counts the pairs by their outcomes, and then lists them.
func (s *site) tally(all []pair, words wording) (string, error) {
	t := document.NewTable(words.titles[0], ">round trip", words.titles[1], ">round trip", words.titles[2], ">workloads")
	var gains []contrast
	outcomes := map[string]int{}
	const untimed = "the rows have no timed workload in common"
	for _, p := range all {
		if err := s.Full.require(s.Records, p.from, p.to); err != nil {
			return "", err
		}
		workloads := slices.DeleteFunc(slices.Clone(s.Records), func(w string) bool { return !s.Full.contrast(p, ranking.Trip, w).timed() })
		if len(workloads) == 0 {
			outcomes[untimed]++
			t.Add(document.Texts(p.from, "-", p.to, "-", notTimed, "none")...)
			continue
		}
		c, figure := s.Full.contrast(p, ranking.Trip, workloads...), "tie"
		switch {
		case c.faster():
			gains, figure = append(gains, c), words.figure(c)
		case c.slower():
			outcomes[words.slower]++
			figure = words.slower
		default:
			outcomes[words.level]++
		}
		t.Add(document.Row(c.from), duration(c.from.Mean), document.Row(c.to), duration(c.to.Mean), text(figure), count(len(workloads)))
	}
	won := fmt.Sprintf(words.faster, span(gains, words.figure))
	outcomes[won] = len(gains)
	var sentences []string
	for _, outcome := range []string{won, words.slower, words.level, untimed} {
		if n := outcomes[outcome]; n > 0 {
			sentences = append(sentences, fmt.Sprintf("In %d of %d pairs, %s.", n, len(all), outcome))
		}
	}
	return strings.Join(sentences, " ") + "\n\n" + plain(t), nil
}

// span gives the least and the greatest figure.
func span(trials []contrast, figure func(contrast) string) string {
	slices.SortFunc(trials, func(a, b contrast) int { return cmp.Compare(a.gain(), b.gain()) })
	if len(trials) == 0 {
		return ""
	}
	return strings.Join(slices.Compact([]string{figure(trials[0]), figure(trials[len(trials)-1])}), " to ")
}

// Champions sets the fastest safe row that generates code against the fastest that uses reflection.
func (s *site) Champions() (string, error) {
	var champions []ranking.Entry
	for _, feature := range []string{"reflect", "codegen"} {
		selection := s.Full.on("", s.Records...)
		selection.Rows = slices.DeleteFunc(selection.Rows, func(name string) bool {
			return !slices.ContainsFunc(s.Full.Rows, func(row results.Row) bool { return row.Name == name && slices.Contains(row.Features, feature) })
		})
		entries := selection.Standings().Entries
		if len(entries) == 0 {
			return "", fmt.Errorf("%s has no scored row with the feature %s; measure it with --full", s.Full.path, feature)
		}
		champions = append(champions, entries[0])
	}
	c, verdict := contrast{champions[0], champions[1]}, "cannot be told from"
	if c.faster() || c.slower() {
		verdict = "is " + c.speed() + " as"
	}
	reflected, generated := c.names()
	return fmt.Sprintf("Across formats, the top safe row with generated code, %s, %s the top one with reflection, %s.", generated, verdict, reflected), nil
}
