// Package units writes numbers for people. The page's script/numbers.js rounds in the same way.
package units

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// Format writes x in a unit.
func Format(x float64, unit results.Unit) string {
	switch unit {
	case results.Nanoseconds:
		return Duration(x)
	case results.Bytes:
		return Bytes(x)
	case results.Count:
		return Count(x)
	case results.Ratio:
		return Ratio(x)
	case results.Fraction:
		return Percent(x)
	}
	return Number(x)
}

// Duration writes nanoseconds, as in 1.20µs.
func Duration(ns float64) string { return scaled(ns, "ns", "µs", "ms", "s") }

// Bytes writes a size, as in 59.9B or 12.3kB.
func Bytes(x float64) string { return Count(x) + "B" }

// FewBytes is [Bytes] with three digits below 100, for a difference of two mean sizes.
func FewBytes(x float64) string {
	if x < 100 {
		return Decimal(Round(Steady(x), 3), 6) + "B"
	}
	return Bytes(x)
}

// Ratio writes a factor, as in 13.3x.
func Ratio(x float64) string { return Number(x) + "x" }

// Percent writes a share to two digits, as in 4.5%.
func Percent(share float64) string { return rounded(100*share, 2) + "%" }

// Growth writes a ratio as a change, as in +50% or -0.4%.
func Growth(ratio float64) string {
	if math.Abs(ratio-1) < 0.095 {
		return fmt.Sprintf("%+.1f%%", 100*(ratio-1))
	}
	return fmt.Sprintf("%+.0f%%", 100*(ratio-1))
}

// Count writes a mean count: whole where it is whole, and to two places below 1.
func Count(x float64) string {
	switch x = Steady(x); {
	case x >= 9999.5:
		return scaled(x, "", "k", "M", "G")
	case x >= 99.95:
		return Decimal(x, 0)
	case x < 0.95:
		return Decimal(x, 2)
	}
	return Decimal(x, 1)
}

// Number writes three significant digits, or every whole digit if there are more.
func Number(x float64) string { return rounded(x, 3) }

// Bandwidth writes bytes per second in a form that --bandwidth takes. 0 is no limit.
func Bandwidth(rate float64) string {
	if rate == 0 {
		return "max"
	}
	x, unit := inLargest(8*rate, []string{"bit/s", "kbit/s", "Mbit/s", "Gbit/s", "Tbit/s"})
	return strconv.FormatFloat(Round(x, 3), 'f', -1, 64) + unit
}

// Spread writes the longer arm of an interval, rounded up. A high of 0 is an unknown one.
func Spread(mean, high float64) string {
	percent := math.Ceil(100*Steady(high/mean) - 100)
	if high == 0 || percent > 999 {
		return "±?"
	}
	return "±" + Decimal(percent, 0) + "%"
}

// Decimal rounds x to so many places, and drops trailing zeros.
func Decimal(x float64, places int) string {
	text := strconv.FormatFloat(x, 'f', places, 64)
	if places == 0 {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// Significant writes x to exactly so many digits, without an exponent: 1234 to two is 1200.
func Significant(x float64, digits int) string { return rounded(Round(Steady(x), digits), digits) }

// Round keeps so many significant digits.
func Round(x float64, digits int) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64)
	return x
}

// Steady drops the last bits of x, which differ between architectures and could tip a rounding.
func Steady(x float64) float64 { return Round(x, 10) }

func rounded(x float64, digits int) string {
	x = Steady(x)
	if x == 0 {
		return "0"
	}
	whole := int(math.Floor(Steady(math.Log10(Round(math.Abs(x), digits))))) + 1
	return strconv.FormatFloat(x, 'f', max(digits-whole, 0), 64)
}

func scaled(x float64, units ...string) string {
	x, unit := inLargest(x, units)
	return Number(x) + unit
}

// inLargest takes units that each hold a thousand of the one before.
func inLargest(x float64, units []string) (float64, string) {
	for len(units) > 1 && Steady(x) >= 999.5 {
		x, units = max(x/1000, 1), units[1:]
	}
	return x, units[0]
}
