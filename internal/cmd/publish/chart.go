package main

import (
	"math"
	"slices"
	"strconv"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
)

// The chart's measures, in pixels. The template has those across it.
const (
	chartTop   = 84
	chartFoot  = 46
	barPitch   = 16
	speedWidth = 370
	sizeWidth  = 150
)

// A chart has one bar for each serializer. Its text is not yet escaped.
type chart struct {
	Height int
	Bars   []bar
}

type bar struct {
	Y           int
	Label, Tier string // Tier is set on the first bar of each
	Shaded      bool   // every other tier is
	Baseline    bool
	Speed, Size gauge
}

type gauge struct {
	Width int
	Text  string
}

// Chart draws the safe rows that have no modes, in the tiers that the page gives them.
func (s *site) Chart() (chart, error) {
	all, err := s.standings("")
	if err != nil {
		return chart{}, err
	}
	var bars []bar
	var speeds, sizes []float64
	tier, shaded := 0, false
	for _, e := range all.Entries {
		if len(results.ParseRow(e.Row).Modes) > 0 {
			continue
		}
		b := bar{Y: chartTop + barPitch*len(bars), Label: document.Row(e).String(), Baseline: e.Row == all.Baseline}
		if e.Tier != tier {
			tier, shaded, b.Tier = e.Tier, !shaded, strconv.Itoa(e.Tier)
		}
		speed, size := all.Base.Mean/e.Mean, e.Size/all.Base.Size
		b.Shaded, b.Speed.Text, b.Size.Text = shaded, units.Ratio(speed), strconv.Itoa(whole(100*size))+"%"
		bars, speeds, sizes = append(bars, b), append(speeds, speed), append(sizes, size)
	}
	for i := range bars {
		bars[i].Speed.Width, bars[i].Size.Width = width(speeds, i, speedWidth), width(sizes, i, sizeWidth)
	}
	return chart{Height: chartTop + barPitch*len(bars) + chartFoot, Bars: bars}, nil
}

// width scales one of the values, so that the greatest fills the room.
func width(values []float64, i int, room float64) int {
	return max(whole(room*values[i]/slices.Max(values)), 1)
}

func whole(x float64) int { return int(math.Round(units.Steady(x))) }
