package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/results/ranking"
)

// missing stands in a table for what was not measured.
const missing = "-"

// threeDigits keeps three significant digits of a number from 1 up.
func threeDigits(x float64) string {
	switch {
	case x < 9.995:
		return fmt.Sprintf("%.2f", x)
	case x < 99.95:
		return fmt.Sprintf("%.1f", x)
	}
	return fmt.Sprintf("%.0f", x)
}

func scaled(x float64, units ...string) string {
	for len(units) > 1 && x >= 999.5 {
		x, units = x/1000, units[1:]
	}
	return threeDigits(x) + units[0]
}

func duration(ns float64) string { return scaled(ns, "ns", "µs", "ms", "s") }

func ratio(x float64) string { return threeDigits(x) + "x" }

// amount shows a mean count whole where it is whole, and one below 1 to two places.
func amount(x float64) string {
	switch {
	case x >= 9999.5:
		return scaled(x, "", "k", "M", "G")
	case x >= 99.95:
		return fmt.Sprintf("%.0f", x)
	case x < 0.95:
		return decimal(x, 2)
	}
	return decimal(x, 1)
}

func byteSize(x float64) string { return amount(x) + "B" }

// decimal rounds x to so many places and drops trailing zeros.
func decimal(x float64, places int) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', places, 64), "0"), ".")
}

// spread is the longer arm of the interval, rounded up.
func spread(t ranking.Time) string {
	if !t.HasInterval() {
		return "±?"
	}
	percent := math.Ceil(100 * (t.High/t.Mean - 1))
	if percent > 999 {
		return "±?"
	}
	return fmt.Sprintf("±%.0f%%", percent)
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
