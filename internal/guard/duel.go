package guard

import (
	"context"
	"fmt"
	"math"

	"github.com/serbench/serbench/internal/guard/change"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
)

// A duel sets the costs of the old side against those of the new.
type duel struct {
	guard
	contenders [2]runner.Contender
	gated      bool // a cost past the threshold fails

	costs    []Cost
	findings []change.Finding
}

// newDuel gives both sides the same values: those that the old one wrote.
func (g guard) newDuel(before, after *build, outcome change.Outcome) *duel {
	return &duel{guard: g, gated: g.ThresholdGiven || !outcome.FieldsChanged, contenders: [2]runner.Contender{
		{Plan: before.Plan, Row: before.row.Name, Values: worker.Adoption{Messages: outcome.Common}},
		{Plan: after.Plan, Row: after.row.Name, Values: worker.Adoption{Messages: outcome.Common, Added: outcome.Added}},
	}}
}

func (d *duel) add(severity change.Severity, kind change.Kind, text results.Phrase) {
	d.findings = append(d.findings, change.Finding{Severity: severity, Kind: kind, Text: text})
}

func (d *duel) notChecked(text results.Phrase) { d.add(change.Unchecked, change.NotChecked, text) }

// addCost adds a finding that fails only if the duel is gated.
func (d *duel) addCost(severity change.Severity, kind change.Kind, format string, args ...any) {
	if !d.gated {
		severity = change.Notice
	}
	d.add(severity, kind, results.Phrasef(format, args...))
}

func (d *duel) run(ctx context.Context) error {
	if d.contenders[0].Values.Messages == nil {
		d.notChecked(results.Phrasef("nothing was timed, since there is no value that both sides read alike"))
		return nil
	}
	verdicts, ok, err := d.verify(ctx)
	if err != nil || !ok {
		return err
	}
	times, err := d.time(ctx)
	if err != nil && ctx.Err() == nil {
		d.notChecked(results.Phrasef("the timing did not finish: %s", results.Private(err.Error(), "a worker failed")))
		times, err = nil, nil
	}
	for _, t := range times {
		d.judgeTime(t)
	}
	d.judgeSize(verdicts[0].Size, verdicts[1].Size)
	for _, op := range ops {
		oldBytes, oldAllocs := verdicts[0].Memory[op].PerOp()
		newBytes, newAllocs := verdicts[1].Memory[op].PerOp()
		d.judgeMemory(op, results.MetricNamed(results.Allocs), oldAllocs, newAllocs)
		d.judgeMemory(op, results.MetricNamed(results.AllocBytes), oldBytes, newBytes)
	}
	return err
}

// verify reports whether both sides may be timed. It also shows what no exchange can, such as an encoder that reuses its last result.
func (d *duel) verify(ctx context.Context) (verdicts [2]worker.Verdict, ok bool, err error) {
	for i, c := range d.contenders {
		if verdicts[i], err = c.Verify(ctx); err != nil {
			return verdicts, false, fmt.Errorf("verifying %s: %w", c.Row, err)
		}
	}
	switch before, after := verdicts[0], verdicts[1]; {
	case !before.Status.Timed() && d.gated:
		d.notChecked(results.Phrasef("old code is %s, so nothing was timed: %s", before.Status, faultOf(before)))
	case !before.Status.Timed():
		d.add(change.Notice, change.NotChecked, results.Phrasef("old code is %s, so nothing was timed: %s", before.Status, faultOf(before)))
	case after.Status == results.Skipped:
		d.notChecked(results.Phrasef("new code was not verified: %s", faultOf(after)))
	case !after.Status.Timed():
		d.add(change.Fails, change.Unverified, results.Phrasef("new code is %s: %s", after.Status, faultOf(after)))
	default:
		return verdicts, true, nil
	}
	return verdicts, false, nil
}

func faultOf(v worker.Verdict) results.Phrase { return results.Private(v.Note, v.Remarks[0].Text) }

func (d *duel) judgeTime(t timing) {
	e := t.estimate()
	cost := Cost{Op: t.op, Metric: results.Time, Old: t.old(), Noise: math.Expm1(e.margin)}
	cost.New = cost.Old * math.Exp(e.change)
	d.costs = append(d.costs, cost)
	took := fmt.Sprintf("%s went from %s to %s (%s)", t.op, units.Duration(cost.Old), units.Duration(cost.New), units.Growth(cost.New/cost.Old))
	const unseen = 0.15 // noise that could hide so much more than the threshold leaves the verdict open
	switch threshold := math.Log1p(d.Threshold); {
	case e.change > threshold && e.change > e.margin:
		d.addCost(change.Fails, change.Slower, "%s, past the threshold of %s", took, units.Percent(d.Threshold))
	case d.gated && (e.change > max(threshold, layoutLuck) || e.change+e.margin > threshold+unseen):
		d.notChecked(results.Phrasef("%s, but the noise is %s; give it more --time, or a quieter machine", took, units.Percent(cost.Noise)))
	}
}

func (d *duel) judgeSize(before, after float64) {
	const mapOrder = 0.001 // which moves some sizes
	d.costs = append(d.costs, Cost{Metric: results.Size, Old: before, New: after})
	grew := fmt.Sprintf("a message went from %s to %s (%s)", units.Bytes(before), units.Bytes(after), units.Growth(after/before))
	switch {
	case after <= before*(1+mapOrder):
	case after > before*(1+d.Threshold):
		d.addCost(change.Fails, change.Larger, "%s, past the threshold of %s", grew, units.Percent(d.Threshold))
	default:
		d.addCost(change.Notice, change.Larger, "%s", grew)
	}
}

func (d *duel) judgeMemory(op results.Op, m results.Metric, before, after float64) {
	d.costs = append(d.costs, Cost{Op: op, Metric: m.Name, Old: before, New: after})
	if after > before && m.Differ(before, after) {
		d.addCost(change.Notice, change.Allocates, "%s %s went from %s to %s", op, m.Title, units.Format(before, m.Unit), units.Format(after, m.Unit))
	}
}
