package worker

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
)

// tryPlainCall runs the library's plain calls on the row's values. Where they
// do worse, it finds the settings that the row's verdict rests on.
func (e *examiner) tryPlainCall() {
	plain := e.declared.Defaults
	if plain == "" || !e.verdict.Status.Timed() {
		return
	}
	t := e.trialOf("the plain call", plain)
	t.ownsMemory = !results.HasMode(e.row, results.ModeUnsafe)
	o := e.run(t)
	if o.fault != nil && o.fault.status == results.Skipped {
		e.verdict.add(results.Setting, results.Phrasef("whether this rests on a setting was not checked, since %s was not built", plain))
		return
	}
	if len(o.harms(e.verdict.Losses)) > 0 {
		lead := "ok only through"
		if e.verdict.Status == results.Lossy {
			lead = "it loses less through"
		}
		does := e.plainDoes(t, o, e.verdict.Losses)
		e.verdict.add(results.Setting, results.Phrasef("%s %s; the plain call %s", lead, e.settingsBehind(t, o, e.verdict.Losses), does))
	}
	if o.fault == nil && e.wantsEdges(e.verdict.Status) {
		e.tryPlainCallOnEdges(slices.Concat(e.verdict.Losses, o.lossKinds()))
	}
}

// plainDoes says how the plain call's outcome is worse than one with the known losses.
func (e *examiner) plainDoes(t trial, o outcome, known []codec.Loss) results.Phrase {
	var does []results.Phrase
	if o.fault != nil {
		does = append(does, results.Phrasef("%s: %s", verbs[o.fault.status], e.disclose(t, o.fault, e.dataFor(e.declared.Defaults))))
	} else if losses := o.newLosses(known); len(losses) > 0 {
		var lost []results.Phrase
		for _, loss := range losses {
			lost = append(lost, lossWords(loss))
		}
		does = append(does, results.Phrasef("is lossy: %s", joined(lost, ", ")))
	}
	if o.aliases {
		does = append(does, results.Phrasef("gives a value that points into its input"))
	}
	return joined(does, ", and ")
}

// verbs say what a call with each status does.
var verbs = map[results.Status]string{
	results.Wrong: "is wrong", results.Failed: "fails", results.Unsupported: "is refused",
	results.Crashed: "crashes", results.Timeout: "hangs", results.Skipped: "cannot be run",
}

// harms names each way in which an outcome is worse than one with the known losses.
func (o outcome) harms(known []codec.Loss) (harms []string) {
	if o.fault != nil {
		harms = append(harms, "fault")
	}
	if o.aliases {
		harms = append(harms, "alias")
	}
	for _, loss := range o.newLosses(known) {
		harms = append(harms, string(loss.Kind))
	}
	return harms
}

// settingsBehind leaves out each option in turn, on the values that the plain call's trial found harm in.
func (e *examiner) settingsBehind(t trial, plain outcome, known []codec.Loss) string {
	const smallBytes = 64 << 10
	if !plain.died {
		// A fault hides what other options do, so some more values go along where that is cheap.
		more := t.values[:min(sampled, len(t.values))]
		if e.view.model.MeanPayload(e.view.values[:1]) > smallBytes {
			more = nil
		}
		t.values = slices.Concat(plain.witnesses, more)
	}
	var needed, untried, spare []string
	unexplained := plain.harms(known)
	lead := t.name
	for _, name := range e.declared.Options {
		t.name, t.bind = lead+", without "+name, e.bindWithout(name)
		if t.bind == nil {
			untried = append(untried, name)
			continue
		}
		harms := e.run(t).harms(known)
		unexplained = slices.DeleteFunc(unexplained, func(harm string) bool { return slices.Contains(harms, harm) })
		if len(harms) > 0 {
			needed = append(needed, name)
		} else {
			spare = append(spare, name)
		}
	}
	switch {
	case len(needed) > 0 && (len(unexplained) == 0 || len(untried) == 0):
		return strings.Join(needed, " and ")
	case len(needed) > 0:
		return strings.Join(needed, " and ") + ", and perhaps " + strings.Join(untried, " or ")
	case len(untried) > 1:
		return "one or more of its settings (" + strings.Join(untried, "; ") + ")"
	case len(untried) == 1:
		return untried[0]
	case len(spare) > 0:
		return strings.Join(spare, " or ") // each stands in for another
	}
	return "how serbench calls it (see serbench list serializers " + results.SerializerOf(e.row) + ")"
}

// bindWithout returns nil for an option that cannot be left out at run time.
func (e *examiner) bindWithout(name string) func() (*binding, error) {
	variant := results.Variant(e.row)
	options := optionsOf(e.suite.variant(variant), e.suite.variant(results.SerializerOf(e.row)))
	i := slices.IndexFunc(options, func(o codec.Option) bool { return o.Name == name && o.Without != nil })
	if i < 0 {
		return nil
	}
	data := e.dataFor(e.declared.Defaults)
	bare := e.withoutValues(data)
	return func() (*binding, error) {
		c, err := options[i].Without(data.Type, data.Concrete)
		if err != nil {
			return nil, setupError{err}
		}
		return bare.bindCodec(variant, c, bare.view)
	}
}
