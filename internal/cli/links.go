package cli

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/pflag"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

var errRate = errors.New(`give a rate in MiB/s, or with its unit, such as 250, 100MB/s or 1Gbit; "max" is no limit`)

// ratePattern splits "2.5 Gbit/s" into a number, a prefix and a unit.
var ratePattern = regexp.MustCompile(`^([0-9.]+) ?(?i:([kmgt]i?)?)((?i:bits?|bytes?)|b|B)?(?i:/s|ps)?$`)

// parseRate returns bytes per second. A bare number is in MiB/s, and a small b means bits.
func parseRate(text string) (float64, error) {
	if strings.EqualFold(text, "max") {
		return math.Inf(1), nil
	}
	parts := ratePattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, errRate
	}
	number, prefix, unit := parts[1], parts[2], parts[3]
	if prefix+unit == "" {
		prefix, unit = "Mi", "B"
	}
	amount, err := humanize.ParseBytes(number + prefix + "B")
	if err != nil || amount == 0 {
		return 0, errRate
	}
	inBits := strings.HasPrefix(strings.ToLower(unit), "bit") || strings.HasSuffix(text, "bps") || unit == "b" && strings.ToLower(prefix) != prefix
	switch {
	case inBits:
		return float64(amount) / 8, nil
	case unit == "" || unit == "b" && !strings.HasSuffix(prefix, "i"):
		return 0, fmt.Errorf("%q could be bits or bytes; write %s%sbit or %[2]s%[3]sB", text, number, strings.ToUpper(prefix))
	}
	return float64(amount), nil
}

func linkAt(rate float64) results.Link {
	if math.IsInf(rate, 1) {
		return results.Link{Name: "max"}
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(rate/ranking.Mebibyte, 'g', 6, 64), 64)
	return results.Link{Name: strconv.FormatFloat(rounded, 'f', -1, 64), Rate: rate}
}

// linksValue takes rates between commas, and adds up when the flag is repeated.
func linksValue(target *[]results.Link) pflag.Value {
	const slowest = 64 << 10 // a 4 MB value then takes a minute, each time
	return value[[]results.Link]{target, "RATES", func(text string) ([]results.Link, error) {
		links := *target
		for item := range strings.SplitSeq(text, ",") {
			rate, err := parseRate(strings.TrimSpace(item))
			if err != nil {
				return nil, err
			}
			if rate < slowest {
				return nil, errors.New("below 64KiB/s only the size counts; `serbench recommend --bandwidth` works that out without waiting")
			}
			if link := linkAt(rate); !slices.ContainsFunc(links, func(l results.Link) bool { return l.Name == link.Name }) {
				links = append(links, link)
			}
		}
		return links, nil
	}, func([]results.Link) string { return "" }}
}
