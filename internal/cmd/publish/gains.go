package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// A trial is a pair's contrast over the records on which both rows were timed.
type trial struct {
	pair
	contrast  contrast
	workloads []string
}

func (t trial) gain() float64 { return t.contrast.from.Mean / t.contrast.to.Mean }

// A wording puts trials into words.
type wording struct {
	titles                [3]string          // of the two rows and of the outcome
	figure                func(trial) string // where the second row is the faster
	faster, slower, level string             // the first takes a range of figures
}

// Codegen sets rows that use reflection against rows that generate code for the same format.
func (s *site) Codegen(all []pair) (string, error) {
	return s.tally(all, wording{
		titles: [3]string{"reflection", "generated code", ">speed-up"},
		figure: func(t trial) string { return factor(t.gain()) },
		faster: "generated code is faster, by a factor of %s",
		slower: "reflection is faster",
		level:  "the two cannot be told apart",
	})
}

// Conversion sets each row of the base job against its native sibling, but for
// the serializers named, whose base rows convert nothing.
func (s *site) Conversion(except []string) (string, error) {
	var all []pair
	for _, native := range s.Full.rowsOf(results.ModeNative) {
		if !slices.Contains(except, results.SerializerOf(native)) {
			all = append(all, pair{results.Without(native, results.ModeNative), native})
		}
	}
	if len(all) == 0 {
		return "", fmt.Errorf("%s has no native rows; measure it with --full", s.Full.path)
	}
	return s.tally(all, wording{
		titles: [3]string{"with conversion", "without", ">conversion's share"},
		figure: func(t trial) string { return percent(1 - 1/t.gain()) },
		faster: "conversion takes %s of the round trip",
		slower: "the native row is the slower",
		level:  "its cost cannot be told from the noise",
	})
}

// tally counts the pairs by their outcomes, and then lists them.
func (s *site) tally(all []pair, words wording) (string, error) {
	var lines [][]string
	var gains []trial
	outcomes := map[string]int{}
	const untimed = "the rows have no timed workload in common"
	for _, p := range all {
		if err := s.Full.require(s.Records, p.from, p.to); err != nil {
			return "", err
		}
		t := trial{pair: p, workloads: s.Full.timedOn(s.Records, p.from, p.to)}
		if len(t.workloads) == 0 {
			outcomes[untimed]++
			lines = append(lines, []string{p.from, "-", p.to, "-", notTimed, "none"})
			continue
		}
		t.contrast = s.Full.overall(t.workloads, p)
		figure := "tie"
		switch {
		case t.contrast.faster():
			gains, figure = append(gains, t), words.figure(t)
		case t.contrast.slower():
			outcomes[words.slower]++
			figure = words.slower
		default:
			outcomes[words.level]++
		}
		lines = append(lines, []string{
			s.Full.label(p.from, t.workloads...), duration(t.contrast.from.Mean),
			s.Full.label(p.to, t.workloads...), duration(t.contrast.to.Mean), figure, strconv.Itoa(len(t.workloads)),
		})
	}
	won := fmt.Sprintf(words.faster, span(gains, words.figure))
	outcomes[won] = len(gains)
	var sentences []string
	for _, outcome := range []string{won, words.slower, words.level, untimed} {
		if n := outcomes[outcome]; n > 0 {
			sentences = append(sentences, fmt.Sprintf("In %d of %d pairs, %s.", n, len(all), outcome))
		}
	}
	titles := []string{words.titles[0], ">round trip", words.titles[1], ">round trip", words.titles[2], ">workloads"}
	return strings.Join(sentences, " ") + "\n\n" + table(titles, lines), nil
}

// span gives the least and the greatest figure.
func span(trials []trial, figure func(trial) string) string {
	slices.SortFunc(trials, func(a, b trial) int { return cmp.Compare(a.gain(), b.gain()) })
	if len(trials) == 0 {
		return ""
	}
	return strings.Join(slices.Compact([]string{figure(trials[0]), figure(trials[len(trials)-1])}), " to ")
}

// Champions sets the fastest safe row that generates code against the fastest that uses reflection.
func (s *site) Champions() (string, error) {
	entries, err := s.standings("")
	if err != nil {
		return "", err
	}
	var p pair
	if p.from, err = s.Full.fastestWith("reflect", entries); err != nil {
		return "", err
	}
	if p.to, err = s.Full.fastestWith("codegen", entries); err != nil {
		return "", err
	}
	verdict := "cannot be told from"
	if c := s.Full.overall(s.Records, p); c.faster() || c.slower() {
		verdict = "is " + c.speed() + " as"
	}
	return fmt.Sprintf("Across formats, the top safe row with generated code, %s, %s the top one with reflection, %s.",
		code(s.Full.label(p.to, s.Records...)), verdict, code(s.Full.label(p.from, s.Records...))), nil
}
