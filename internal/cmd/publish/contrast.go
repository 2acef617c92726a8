package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

const mebibyte = 1 << 20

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

// A contrast holds the times and the sizes of a pair.
type contrast struct {
	from, to         ranking.Time
	fromSize, toSize float64
}

func (r *run) contrast(workload string, p pair, op results.Op) contrast {
	return contrast{r.time(workload, p.from, op), r.time(workload, p.to, op), r.size(p.from, workload), r.size(p.to, workload)}
}

// overall contrasts round trips over workloads on which both rows were timed.
func (r *run) overall(workloads []string, p pair) contrast {
	return contrast{from: r.score(workloads, p.from)[0].Time, to: r.score(workloads, p.to)[0].Time}
}

func (c contrast) faster() bool { return c.to.Faster(c.from) }
func (c contrast) slower() bool { return c.from.Faster(c.to) }

// speed says how the second row's time stands to the first's.
func (c contrast) speed() string {
	switch {
	case c.faster():
		return factor(c.from.Mean/c.to.Mean) + " as fast"
	case c.slower():
		return factor(c.to.Mean/c.from.Mean) + " as slow"
	}
	return "tie"
}

func (c contrast) bulk() string {
	change := math.Abs(c.toSize - c.fromSize)
	switch {
	case c.toSize < c.fromSize:
		return fmt.Sprintf("%s (%s) smaller", length(change), percent(change/c.fromSize))
	case c.toSize > c.fromSize:
		return fmt.Sprintf("%s (%s) larger", length(change), percent(change/c.fromSize))
	}
	return "the same"
}

// wins says on which links the second row beats the first. A rate is given
// only where the difference in time is beyond the noise.
func (c contrast) wins() string {
	smaller, larger := c.toSize < c.fromSize, c.toSize > c.fromSize
	switch {
	case smaller && c.slower():
		return "below " + c.breakEven()
	case larger && c.faster():
		return "above " + c.breakEven()
	case c.faster():
		return "always"
	case c.slower():
		return "never"
	case smaller:
		return "on size alone"
	case larger:
		return "loses on size"
	}
	return "tie"
}

// breakEven has two digits, since it divides by a difference of two noisy times.
func (c contrast) breakEven() string {
	rate := ranking.BreakEven(ranking.Cost{Nanos: c.from.Mean, Bytes: c.fromSize}, ranking.Cost{Nanos: c.to.Mean, Bytes: c.toSize})
	return significant(rate/mebibyte, 2) + " MiB/s"
}

// Experiment has a line for each pair on each workload.
func (r *run) Experiment(workloads []string, all []pair) (string, error) {
	titles := []string{"workload", "row", "against", ">size", ">change", ">encode", ">decode", "encode wins", "decode wins"}
	var lines [][]string
	for _, w := range workloads {
		for _, p := range all {
			if err := r.require([]string{w}, p.from, p.to); err != nil {
				return "", err
			}
			line := []string{w, r.label(p.to, w), r.label(p.from, w)}
			if r.timed(w, p.from) && r.timed(w, p.to) {
				encode, decode := r.contrast(w, p, results.Encode), r.contrast(w, p, results.Decode)
				line = append(line, length(encode.toSize), encode.bulk(), encode.speed(), decode.speed(), encode.wins(), decode.wins())
			} else {
				line = append(line, notTimed, "-", "-", "-", "-", "-")
			}
			lines = append(lines, line)
		}
	}
	return table(titles, lines), nil
}

// Findings has a sentence for each pair on one workload, as the items of a list.
func (r *run) Findings(workload string, all []pair) (string, error) {
	var items []string
	for _, p := range all {
		if err := r.require([]string{workload}, p.from, p.to); err != nil {
			return "", err
		}
		items = append(items, fmt.Sprintf("- On %s, %s", code(workload), r.finding(workload, p)))
	}
	return strings.Join(items, "\n"), nil
}

func (r *run) finding(w string, p pair) string {
	from, to := code(r.label(p.from, w)), code(r.label(p.to, w))
	if !r.timed(w, p.from) || !r.timed(w, p.to) {
		return fmt.Sprintf("%s and %s were not both timed.", to, from)
	}
	c := r.contrast(w, p, ranking.RoundTrip)
	size := fmt.Sprintf("%s is %s than %s", to, c.bulk(), from)
	if c.toSize == c.fromSize {
		size = fmt.Sprintf("%s is the same size as %s", to, from)
	}
	if !c.faster() && !c.slower() {
		return size + ". Their round trips cannot be told apart."
	}
	return fmt.Sprintf("%s. Its round trip is %s.", size, c.speed())
}
