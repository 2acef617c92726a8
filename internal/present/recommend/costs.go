package recommend

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/present/requirement"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
)

// remedyFor says how to get a run that has a metric.
func remedyFor(goal results.Metric, s results.Settings) string {
	switch {
	case slices.Contains(results.LoadMetrics, goal.Name) && s.Loads() == nil:
		return "it is measured under load, so run again with --goroutines N or --live-heap SIZE"
	case slices.Contains(results.FootprintMetrics, goal.Name) && !s.Footprint:
		return "run again with --footprint"
	}
	return "pick others with -w, or a run that measures it"
}

// whyNoFootprint is empty unless the goal is a part of the footprint.
func (s *survey) whyNoFootprint(row string) string {
	for _, t := range s.question.Tables {
		if why := t.Footprints[row].Missing; why != "" && slices.Contains(results.FootprintMetrics, s.Optimize) {
			return requirement.On(s.question.Tables, t.Name) + why
		}
	}
	return ""
}

// valuesOf returns the score that a row would have with each of these metrics as the goal.
func (s *survey) valuesOf(row string) map[string]float64 {
	values := map[string]float64{}
	for _, name := range slices.Concat(results.LoadMetrics, []string{results.RetainedBytes}, results.FootprintMetrics) {
		if figure := s.question.Typical(row, results.MetricNamed(name)); figure.Measured() {
			values[name] = figure.Mean
		}
	}
	return values
}

// figures words those of some metrics that a row has, each with the baseline's.
func (s *survey) figures(row string, metrics ...string) (parts []string) {
	own, base := s.valuesOf(row), s.valuesOf(s.question.Baseline)
	for _, name := range metrics {
		m := results.MetricNamed(name)
		value, ok := own[name]
		if !ok {
			continue
		}
		part := m.Title + " " + units.Format(value, m.Unit)
		if value, ok := base[name]; ok && row != s.question.Baseline {
			part += fmt.Sprintf(" (%s: %s)", s.question.Baseline, units.Format(value, m.Unit))
		}
		parts = append(parts, part)
	}
	return parts
}

func (s *survey) underLoad(row string) []document.Note {
	if !s.question.Tables[0].UnderLoad() {
		return nil
	}
	return document.Notes("under load", strings.Join(s.figures(row, results.GCShare, results.P99, results.RetainedBytes), ", "))
}

func (s *survey) footprint(row string) []document.Note {
	parts := s.figures(row, results.FootprintMetrics...)
	if parts == nil {
		return nil
	}
	text := strings.Join(parts, ", ")
	var traits []string
	for _, t := range s.question.Tables {
		traits = append(traits, report.Cautions(t.Footprints[row])...)
	}
	if traits != nil {
		text += ". It " + strings.Join(document.Distinct(traits), "; it ") + "."
	}
	return document.Notes("footprint", text)
}
