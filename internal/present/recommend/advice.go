package recommend

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/present/requirement"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// Advice is the answer to some needs. It is also the JSON form.
type Advice struct {
	Winner     *string  `json:"winner"` // a row; nil if none qualifies
	Compressor string   `json:"compressor,omitempty"`
	Ties       []string `json:"ties"`                   // the rows that cannot be told from the winner
	Library    string   `json:"best_library,omitempty"` // if the winner is this project's own code
	Gain       float64  `json:"gain,omitempty"`         // how many times better the winner is than the baseline
	Setup      string   `json:"setup,omitempty"`        // the Go lines that set the winner up as it was measured

	// UntimedDropIns says which rows could replace the baseline, if they share a fault with it and so could not win.
	UntimedDropIns string `json:"untimed_drop_ins,omitempty"`

	Needs     Needs    `json:"needs"`
	Workloads []string `json:"workloads"`
	Warnings  []string `json:"warnings,omitempty"`

	Qualified []Choice     `json:"qualified,omitempty"` // each row at its best, the winner first
	Baseline  *Choice      `json:"baseline,omitempty"`  // whether it qualifies or not
	Below     *Crossover   `json:"below,omitempty"`
	Above     *Crossover   `json:"above,omitempty"`
	RuledOut  []Rejection  `json:"ruled_out,omitempty"` // the rows that score better than the winner
	Untimed   []Rejection  `json:"untimed,omitempty"`
	Relax     []Relaxation `json:"relax,omitempty"`

	standings ranking.Standings // of the rows that qualify
	row       results.Row       // the winner's
	library   results.Serializer
	switching []document.Note
	costs     []document.Note // the winner's under load, and its footprint
}

// A Crossover is a bandwidth past which another choice costs less than the winner.
type Crossover struct {
	Bandwidth float64 `json:"bytes_per_second"`
	Choice    Choice  `json:"choice"`
}

// A Rejection says why a row cannot win.
type Rejection struct {
	Row        string                  `json:"row"`
	Objections []requirement.Objection `json:"objections"`
	Choice     *Choice                 `json:"choice,omitempty"`
}

// A Relaxation is a least change to the needs that gives a winner.
type Relaxation struct {
	Drop   []string `json:"drop,omitempty"`
	Allow  []string `json:"allow,omitempty"`
	Choice Choice   `json:"choice"`
}

// Advise chooses among the rows of f. The needs must have been [Needs.Checked].
func Advise(f *results.File, n Needs) (*Advice, error) {
	s, err := newSurvey(f, n)
	if err != nil {
		return nil, err
	}
	qualified := slices.DeleteFunc(slices.Clone(s.priced), func(c contender) bool { return c.objections != nil })
	a := &Advice{Needs: s.Needs, Ties: []string{}, Untimed: s.untimed, standings: s.standings(qualified, n.Require)}
	for _, t := range s.question.Tables {
		a.Workloads = append(a.Workloads, t.Name)
	}
	if a.standings.Base.Measured() {
		a.Baseline = new(s.choice(a.standings.Base))
	}
	for _, e := range a.standings.Entries {
		a.Qualified = append(a.Qualified, s.choice(e))
	}
	if len(a.Qualified) == 0 {
		a.Relax = s.relaxations()
	} else {
		s.crown(a)
		a.switching = s.switching(a.Qualified[0], qualified)
		a.costs = slices.Concat(s.underLoad(*a.Winner), s.footprint(*a.Winner))
		s.findCrossovers(a)
		a.RuledOut = s.betterThan(a.standings.Entries[0])
	}
	a.UntimedDropIns, a.Warnings = s.untimedDropIns(), s.warnings(a)
	return a, nil
}

func (s *survey) crown(a *Advice) {
	winner := a.Qualified[0]
	a.Winner, a.Compressor, a.row = &winner.Row, winner.Compressor, s.contender(winner.Row).Row
	a.library = s.index.LibraryOf(a.row)
	a.library.Version, a.Setup = s.index.VersionOf(a.row), a.row.Setup
	for _, e := range a.standings.Ties() {
		a.Ties = append(a.Ties, e.Row)
	}
	if i := slices.IndexFunc(a.Qualified, func(c Choice) bool { return !results.IsOurs(c.Row) }); i > 0 {
		a.Library = a.Qualified[i].Row
	}
	if a.Baseline != nil && a.Baseline.Score > 0 && winner.Score > 0 {
		a.Gain = a.Baseline.Score / winner.Score
		if s.question.Goal.HigherIsBetter {
			a.Gain = 1 / a.Gain
		}
	}
}

func (s *survey) contender(row string) contender {
	return s.priced[slices.IndexFunc(s.priced, func(c contender) bool { return c.Name == row })]
}

// findCrossovers passes over a choice that no link would set apart from the winner.
func (s *survey) findCrossovers(a *Advice) {
	if s.Optimize != goalTime {
		return
	}
	const slowest, quickest = 1e-6, 1e21 // bytes per second
	winner, now := a.standings.Entries[0], cmp.Or(s.Bandwidth, quickest)
	for _, rival := range a.standings.Entries {
		for _, e := range a.standings.Ways(rival.Row) {
			// A rival is the next to win only if it has overtaken at the nearest crossover so far.
			switch {
			case e.Size*(1+ranking.Noise) < winner.Size && e.CPU.Mean > winner.CPU.Mean:
				if from := a.Below.or(slowest); s.question.Ahead(e, winner, from) {
					a.Below = &Crossover{s.question.Crossover(winner, e, from, now), s.choice(e)}
				}
			case e.Size > winner.Size && e.CPU.Faster(winner.CPU):
				if to := a.Above.or(quickest); s.question.Ahead(e, winner, to) {
					a.Above = &Crossover{s.question.Crossover(e, winner, now, to), s.choice(e)}
				}
			}
		}
	}
}

func (c *Crossover) or(bandwidth float64) float64 {
	if c == nil {
		return bandwidth
	}
	return c.Bandwidth
}

func (s *survey) betterThan(winner ranking.Entry) (all []Rejection) {
	for _, e := range s.standings(s.priced, s.Require).Entries {
		if s.question.Goal.Compare(e.Mean, winner.Mean) < 0 {
			all = append(all, Rejection{e.Row, s.contender(e.Row).objections, new(s.choice(e))})
		}
	}
	return all
}

// relaxations returns each smallest set of changes that lets a row in, with what then wins.
func (s *survey) relaxations() (all []Relaxation) {
	for _, c := range s.nearest(func(requirement.Objection) bool { return true }) {
		var r Relaxation
		for _, o := range c.objections {
			if o.Allow != "" {
				r.Allow = append(r.Allow, o.Allow)
			} else {
				r.Drop = append(r.Drop, o.Require)
			}
		}
		left := slices.DeleteFunc(slices.Clone(s.Require), func(name string) bool { return slices.Contains(r.Drop, name) })
		r.Choice = s.choice(s.standings([]contender{c}, left).Entries[0])
		all = append(all, r)
	}
	slices.SortFunc(all, func(a, b Relaxation) int { return s.question.Compare(a.Choice.entry, b.Choice.entry) })
	seen := map[string]bool{}
	return slices.DeleteFunc(all, func(r Relaxation) bool {
		again := seen[r.change()]
		seen[r.change()] = true
		return again
	})
}

func (s *survey) warnings(a *Advice) (all []string) {
	if s.index.Interrupted {
		all = append(all, "The run was interrupted, so some rows have fewer batches than planned, or none.")
	}
	if s.leftOut != nil {
		all = append(all, fmt.Sprintf("Only some rows were run on %s, so those times do not count unless -w picks them.", some(s.leftOut)))
	}
	if first := s.question.Tables[0]; first.UnderLoad() {
		all = append(all, "The times are CPU time a call, the collector's included, under "+first.Load.String()+".")
	}
	if s.question.Tables[0].OnLink() {
		all = append(all, "The times are those of the max link: by the wall clock, through a writer and a reader.")
	}
	for _, w := range s.question.Tables {
		for _, warning := range w.Warnings {
			all = append(all, requirement.On(s.question.Tables, w.Name)+warning)
		}
	}
	if outdated := report.Outdated(s.index.File, a.row); outdated != "" {
		all = append(all, a.row.Name+" was "+outdated+".")
	}
	if a.Winner != nil && a.Qualified[0].entry.Total.Batches() < 2 {
		all = append(all, "One batch is too few to tell times apart; measure again.")
	}
	return all
}
