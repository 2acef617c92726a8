package typed

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// parseTime never picks the local zone, so the value is the same on every machine.
func parseTime(text string) (time.Time, error) {
	return time.ParseInLocation(time.RFC3339, text, time.UTC)
}

// FitsTime reports whether a time.Time gives back text to the letter.
func FitsTime(text string) bool {
	t, err := parseTime(text)
	if err != nil {
		return false
	}
	back, err := t.MarshalText()
	return err == nil && string(back) == text
}

// FitsFloat reports whether a float64 gives back the JSON number.
func FitsFloat(number string) bool {
	const safeDigits = 15
	if len(number) <= safeDigits && !strings.ContainsAny(number, "eE") {
		return true
	}
	f, err := strconv.ParseFloat(number, 64)
	return err == nil && spells(f, number)
}

// spells reports whether f, written out, has the value of the JSON number.
func spells(f float64, number string) bool {
	const floatDigits = 17
	if math.Signbit(f) != strings.HasPrefix(number, "-") {
		return false
	}
	if !strings.ContainsAny(number, ".eE") {
		// An integer must be exact, and stay so in the shortest form that encoders write.
		return strconv.FormatFloat(f, 'f', 0, 64) == number && strconv.FormatFloat(f, 'f', -1, 64) == number
	}
	want := decimalOf(number)
	if want == decimalOf(strconv.FormatFloat(f, 'e', -1, 64)) {
		return true
	}
	// Many programs print more digits than the shortest form: 0.10000000000000001 for 0.1.
	digits := len(want.digits)
	return digits <= floatDigits && want == decimalOf(strconv.FormatFloat(f, 'e', digits-1, 64))
}

// A decimal is the magnitude 0.digits × 10^exponent, with no zero at either end of the digits.
type decimal struct {
	digits   string
	exponent int64
}

func decimalOf(number string) decimal {
	mantissa, power, _ := strings.Cut(strings.ToLower(strings.TrimPrefix(number, "-")), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	digits := strings.TrimLeft(whole+fraction, "0")
	if digits == "" {
		return decimal{}
	}
	exponent, _ := strconv.ParseInt(power, 10, 32) // 0 if there is none; past any float's if out of range
	return decimal{strings.TrimRight(digits, "0"), exponent + int64(len(digits)-len(fraction))}
}
