package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/pflag"
)

// A value is a flag's value that is checked as it is parsed.
type value[T any] struct {
	target *T
	kind   string // stands for the value in help
	parse  func(string) (T, error)
	show   func(T) string
}

func (v value[T]) Type() string   { return v.kind }
func (v value[T]) String() string { return v.show(*v.target) }

func (v value[T]) Set(text string) error {
	parsed, err := v.parse(strings.TrimSpace(text))
	if err == nil {
		*v.target = parsed
	}
	return err
}

// namesValue takes names between commas, and adds up when the flag is repeated.
func namesValue(target *[]string) pflag.Value {
	return value[[]string]{target, "NAMES", func(text string) ([]string, error) {
		names := *target
		for name := range strings.SplitSeq(text, ",") {
			if name = strings.TrimSpace(name); name != "" {
				names = append(names, name)
			}
		}
		if len(names) == len(*target) {
			return nil, errors.New("give at least one name")
		}
		return names, nil
	}, func(names []string) string { return strings.Join(names, ",") }}
}

// A fileName is taken as it is, spaces and all, but is never empty.
type fileName struct{ target *string }

func (fileName) Type() string     { return "FILE" }
func (f fileName) String() string { return *f.target }

func (f fileName) Set(name string) error {
	if name == "" {
		return errors.New("give a file's name")
	}
	*f.target = name
	return nil
}

func durationValue(target *time.Duration) pflag.Value {
	return value[time.Duration]{target, "D", func(text string) (time.Duration, error) {
		d, err := time.ParseDuration(text)
		if err != nil || d < time.Microsecond || d > 24*time.Hour {
			return 0, errors.New("give a time from 1us to 24h with its unit, such as 150ms or 2s")
		}
		return d, nil
	}, time.Duration.String}
}

func countValue(target *int, least, most int) pflag.Value {
	return value[int]{target, "N", func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("give a whole number from %d to %d", least, most)
		}
		return n, nil
	}, strconv.Itoa}
}

func seedValue(target *uint64) pflag.Value {
	return value[uint64]{target, "N", func(text string) (uint64, error) {
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return 0, errors.New("give a whole number from 0 up that fits in 64 bits")
		}
		return n, nil
	}, func(n uint64) string { return strconv.FormatUint(n, 10) }}
}

func scaleValue(target *float64) pflag.Value {
	return value[float64]{target, "X", func(text string) (float64, error) {
		if x, err := strconv.ParseFloat(text, 64); err == nil && x > 0 && x <= 1000 {
			return x, nil
		}
		return 0, errors.New("give a number above 0 and up to 1000; 1 is the full size")
	}, func(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }}
}

func sizeValue(target *int64) pflag.Value {
	return value[int64]{target, "SIZE", func(text string) (int64, error) {
		n, err := humanize.ParseBytes(text)
		// A bare 16 is more likely to mean MiB than bytes, so neither is assumed.
		if err != nil || n > math.MaxInt64/8 || n > 0 && n < humanize.MByte {
			return 0, errors.New("give a size of 1MB or more with its unit, such as 16MiB or 2GiB")
		}
		return int64(n), nil
	}, showSize}
}

func showSize(n int64) string {
	return strings.NewReplacer(".0 ", "", " ", "").Replace(humanize.IBytes(uint64(n)))
}

func switchValue(target *bool) pflag.Value {
	words := map[string]bool{"on": true, "true": true, "off": false, "false": false}
	return value[bool]{target, "on|off", func(text string) (bool, error) {
		on, ok := words[strings.ToLower(text)]
		if !ok {
			return false, errors.New("give on or off")
		}
		return on, nil
	}, func(on bool) string { return map[bool]string{true: "on", false: "off"}[on] }}
}

// percentValue holds a share. A bare 10 could be 10% or ten times, and a bare
// 0.1 could be 10% or 0.1%: a gate that guessed wrong would do so in silence.
func percentValue(target *float64) pflag.Value {
	show := func(share float64) string { return strconv.FormatFloat(100*share, 'g', 10, 64) + "%" }
	return value[float64]{target, "P%", func(text string) (float64, error) {
		number, hasSign := strings.CutSuffix(text, "%")
		x, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		switch {
		case err != nil || x < 0 || math.IsNaN(x) || math.IsInf(x, 0):
			return 0, errors.New("give a percentage of 0 or more, such as 10% or 2.5%")
		case !hasSign && x != 0:
			return 0, fmt.Errorf("a bare number could be a percentage or a share; write %s or %s", show(x/100), show(x))
		}
		return x / 100, nil
	}, show}
}
