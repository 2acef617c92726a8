package recommend

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
)

// rounded keeps three significant digits.
func rounded(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 3, 64), 64)
	return x
}

func number(x float64) string { return humanize.Commaf(rounded(x)) }

func withUnit(x float64, unit string) string {
	return strings.ReplaceAll(humanize.SI(rounded(x), unit), " ", "")
}

func duration(ns float64) string { return withUnit(ns/1e9, "s") }

func byteSize(size float64) string {
	if size < 1 {
		return number(size) + "B"
	}
	return withUnit(size, "B")
}

// Bandwidth shows bytes per second in a form that --bandwidth takes.
func Bandwidth(rate float64) string {
	if rate == 0 {
		return "max"
	}
	return withUnit(8*rate, "bit/s")
}

func some(names []string) string {
	const most = 5
	if len(names) > most+1 {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

func (c Choice) name() string {
	if c.Compressor == "" {
		return c.Row
	}
	return c.Row + " with " + c.Compressor
}

// mention is a name with what a reader must know before acting on it.
func (c Choice) mention() string {
	switch {
	case c.isOwn():
		return c.name() + " (not a library)"
	case c.Losses != nil:
		return c.name() + " (lossy)"
	}
	return c.name()
}

// show gives a choice's score with its unit.
func (n Needs) show(c Choice) string {
	switch n.Optimize {
	case goalSize:
		return byteSize(c.Size)
	case goalAllocs:
		return number(c.Allocs) + " allocs"
	}
	return duration(n.score(c))
}

func (n Needs) formula() string {
	work := "encode + decode"
	if n.Reads != 1 {
		work = fmt.Sprintf("encode + %g x decode", n.Reads)
	}
	switch {
	case n.Optimize == goalSize:
		return "the mean size of a message"
	case n.Optimize == goalAllocs:
		return "allocations in " + work
	case n.Optimize == goalCPU || n.Bandwidth == 0:
		return work
	}
	return fmt.Sprintf("%s + %g x transfer at %s (the write and each read)", work, n.crossings(), Bandwidth(n.Bandwidth))
}

func (r Relaxation) change() string {
	var parts []string
	if r.Drop != nil {
		parts = append(parts, "without "+strings.Join(r.Drop, " and "))
	}
	if r.Allow != nil {
		parts = append(parts, "with --allow "+strings.Join(r.Allow, ","))
	}
	return strings.Join(parts, ", and ")
}
