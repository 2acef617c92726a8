package cli

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/present/recommend"
	"github.com/serbench/serbench/internal/present/requirement"
	"github.com/serbench/serbench/internal/present/units"
)

func addNeedsFlags(cmd *cobra.Command, n *recommend.Needs, goals []string) {
	flags := cmd.Flags()
	flags.SortFlags = false
	show := func(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }
	flags.Var(namesValue(&n.Require), "require", "what the winner must meet; see above")
	flags.Var(namesValue(&n.Allow), "allow", "let rows with these modes win: "+strings.Join(recommend.Allowances(), ", "))
	flags.StringVar(&n.Optimize, "optimize", n.Optimize, "the `GOAL`: "+strings.Join(goals, ", "))
	flags.Var(value[float64]{&n.Bandwidth, "RATE", parseBandwidth, units.Bandwidth}, "bandwidth", "of the link, such as 100Mbit, 50MB/s or max")
	flags.Var(value[float64]{&n.Reads, "N", parseReads, show}, "reads-per-write", "how often each message is read")
	flags.Var(value[float64]{&n.Rate, "N", parseWrites, show}, "rate", "writes per second, for cores and GB per day: 5000, 20k, 3M/day")
	complete(cmd, "require", requirement.Names())
	complete(cmd, "allow", recommend.Allowances())
	complete(cmd, "optimize", goals)
}

// parseBandwidth returns 0 for no limit.
func parseBandwidth(text string) (float64, error) {
	rate, err := parseRate(text)
	if math.IsInf(rate, 1) {
		return 0, nil
	}
	return rate, err
}

func parseReads(text string) (float64, error) {
	if n, err := strconv.ParseFloat(text, 64); err == nil && n >= 0 && n <= 1e9 {
		return n, nil
	}
	return 0, errors.New("give a number from 0 to 1e9, such as 10 or 0.5")
}

// parseWrites returns writes per second.
func parseWrites(text string) (float64, error) {
	count, period, _ := strings.Cut(text, "/")
	seconds := map[string]float64{"": 1, "s": 1, "sec": 1, "min": 60, "h": 3600, "hour": 3600, "day": 86400}[period]
	n, err := strconv.ParseFloat(strings.NewReplacer("k", "e3", "K", "e3", "M", "e6").Replace(count), 64)
	if err == nil && seconds > 0 && n > 0 && n <= 1e15 {
		return n / seconds, nil
	}
	return 0, errors.New("give the writes per second, or per min, h or day, such as 5000, 20k/s or 3M/day")
}
