package recommend

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// Advice is the answer to some needs. It is also the JSON form.
type Advice struct {
	Winner     *string  `json:"winner"` // a row; nil if none qualifies
	Compressor string   `json:"compressor,omitempty"`
	Ties       []string `json:"ties"`                   // the rows that cannot be told from the winner
	Library    string   `json:"best_library,omitempty"` // if the winner is this project's own codec
	Gain       float64  `json:"gain,omitempty"`         // the baseline's score over the winner's

	Needs     Needs    `json:"needs"`
	Workloads []string `json:"workloads"`
	Warnings  []string `json:"warnings,omitempty"`

	Qualified []Choice     `json:"qualified,omitempty"` // each row at its best, the winner first
	Baseline  *Choice      `json:"baseline,omitempty"`  // encoding/json, whether it qualifies or not
	Below     *Crossover   `json:"below,omitempty"`
	Above     *Crossover   `json:"above,omitempty"`
	RuledOut  []Rejection  `json:"ruled_out,omitempty"` // the rows that score better than the winner
	Untimed   []Rejection  `json:"untimed,omitempty"`
	Relax     []Relaxation `json:"relax,omitempty"`

	about    results.Serializer // the winner's
	features []string
}

// A Crossover is a bandwidth past which another choice costs less than the winner.
type Crossover struct {
	Bandwidth float64 `json:"bytes_per_second"`
	Choice    Choice  `json:"choice"`
}

// A Rejection says why a row cannot win.
type Rejection struct {
	Row        string      `json:"row"`
	Objections []Objection `json:"objections"`
	Choice     *Choice     `json:"choice,omitempty"`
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
	a := &Advice{Needs: n, Ties: []string{}, Untimed: s.untimed}
	for _, w := range s.workloads {
		a.Workloads = append(a.Workloads, w.Name)
	}
	var open []Choice
	for _, c := range s.priced {
		if c.Name == baseline {
			a.Baseline = &c.plain
		}
		if choices := s.choices(c, n.Require); c.objections == nil {
			a.Qualified, open = append(a.Qualified, choices[0]), append(open, choices...)
		}
	}
	slices.SortFunc(a.Qualified, n.compare)
	if len(a.Qualified) == 0 {
		a.Relax = s.relaxations()
	} else {
		a.crown(a.Qualified[0])
		a.findCrossovers(open)
		a.RuledOut, a.about = s.betterThan(a.Qualified[0]), s.serializer(*a.Winner)
		a.features = f.Rows[slices.IndexFunc(f.Rows, func(r results.Row) bool { return r.Name == *a.Winner })].Features
	}
	a.Warnings = s.warnings(a)
	return a, nil
}

func (a *Advice) crown(winner Choice) {
	a.Winner, a.Compressor = &winner.Row, winner.Compressor
	for _, c := range a.Qualified[1:] {
		if !a.Needs.beats(winner, c) {
			a.Ties = append(a.Ties, c.Row)
		}
		if winner.isOwn() && !c.isOwn() {
			a.Library = cmp.Or(a.Library, c.Row)
		}
	}
	if a.Baseline != nil && a.Needs.score(winner) > 0 {
		a.Gain = a.Needs.score(*a.Baseline) / a.Needs.score(winner)
	}
}

// findCrossovers passes over a choice that no link would set apart from the winner.
func (a *Advice) findCrossovers(open []Choice) {
	if a.Needs.Optimize != goalTime {
		return
	}
	cost := func(c Choice) ranking.Cost { return ranking.Cost{Nanos: c.CPU, Bytes: a.Needs.crossings() * c.Size} }
	winner := a.Qualified[0]
	slices.SortFunc(open, a.Needs.compare)
	for _, c := range open {
		switch rate := ranking.BreakEven(cost(winner), cost(c)); {
		case c.Size*(1+ranking.Noise) < winner.Size && c.CPU > winner.CPU:
			if a.Below == nil || rate > a.Below.Bandwidth {
				a.Below = &Crossover{rate, c}
			}
		case c.Size > winner.Size && c.CPU < winner.CPU && c.cpu.Faster(winner.cpu):
			if a.Above == nil || rate < a.Above.Bandwidth {
				a.Above = &Crossover{rate, c}
			}
		}
	}
}

func (s *survey) betterThan(winner Choice) (all []Rejection) {
	for _, c := range s.priced {
		if best := s.choices(c, s.Require)[0]; s.score(best) < s.score(winner) {
			all = append(all, Rejection{c.Name, c.objections, &best})
		}
	}
	slices.SortFunc(all, func(a, b Rejection) int { return s.compare(*a.Choice, *b.Choice) })
	return all
}

// relaxations returns each smallest set of changes that lets a row in, with what then wins.
func (s *survey) relaxations() (all []Relaxation) {
	for _, c := range s.nearest(func(Objection) bool { return true }) {
		var r Relaxation
		for _, o := range c.objections {
			if o.Allow != "" {
				r.Allow = append(r.Allow, o.Allow)
			} else {
				r.Drop = append(r.Drop, o.Require)
			}
		}
		r.Choice = s.choices(c, slices.DeleteFunc(slices.Clone(s.Require), func(name string) bool { return slices.Contains(r.Drop, name) }))[0]
		all = append(all, r)
	}
	slices.SortFunc(all, func(a, b Relaxation) int { return s.compare(a.Choice, b.Choice) })
	seen := map[string]bool{}
	return slices.DeleteFunc(all, func(r Relaxation) bool {
		again := seen[r.change()]
		seen[r.change()] = true
		return again
	})
}

func (s *survey) warnings(a *Advice) (all []string) {
	if s.file.Interrupted {
		all = append(all, "The run was interrupted, so some rows have fewer batches than planned, or none.")
	}
	if s.leftOut != nil {
		all = append(all, fmt.Sprintf("Only some rows were run on %s, so those times do not count unless -w picks them.", some(s.leftOut)))
	}
	if s.workloads[0].OnLink() {
		all = append(all, "The times are those of the max link: by the wall clock, through a writer and a reader.")
	}
	for _, w := range s.workloads {
		for _, warning := range w.Warnings {
			all = append(all, s.on(w, ": ")+warning)
		}
	}
	if a.Winner == nil {
		return all
	}
	if a.Qualified[0].total.Batches() < 2 {
		all = append(all, "One batch is too few to tell times apart; measure again.")
	}
	if slices.Contains(s.Require, noPanic) && slices.ContainsFunc(probesOf(noPanic), func(name string) bool {
		return s.checks[[2]string{*a.Winner, name}].Outcome == results.OutcomeUnsupported
	}) {
		all = append(all, *a.Winner+" cannot carry the message that the damage probes use, so no-panic is untested for it.")
	}
	return all
}
