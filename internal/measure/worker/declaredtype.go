package worker

import (
	"bytes"
	"errors"
	"go/token"
	"math"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// timesCopy reports whether a row is timed on a copy of the type without its omitted fields.
func (s *subject) timesCopy(row string) bool { return s.dataFor(row) != s.data }

// tryDeclaredType runs the row on the type that the user declared. It is the
// one check here that can change the status, since that is the type they will use.
func (e *examiner) tryDeclaredType() {
	if !e.timesCopy(e.row) {
		return
	}
	bare := e.withoutValues(e.data)
	t := trial{name: "the declared type", public: e.suite.Public, bind: func() (*binding, error) { return bare.bind(e.row) }}
	values, notLoaded := e.loadedValues()
	t.values = values
	declared := e.run(t)

	switch {
	case !e.verdict.Status.Timed():
		if declared.fault == nil && e.onCopy(values).fault != nil {
			e.verdict = Fault(results.Skipped, results.Phrasef(
				"it carries the declared type, but not the copy without the left-out fields that would be timed: %s", e.verdict.Remarks[0].phrase()))
		}
		return
	case declared.fault != nil && e.refusesNilInterface(t):
		e.verdict.add(results.RealType, results.Phrasef("not tried on the declared type, where an interface that is always nil is refused: %s", declared.fault.words))
		return
	case declared.fault != nil:
		words := e.disclose(t, declared.fault, e.data)
		e.verdict = Fault(declared.fault.status, results.Phrasef("on the declared type, with its left-out fields and its methods: %s", words))
		return
	}
	for _, loss := range declared.newLosses(e.verdict.Losses) {
		e.verdict.lose(loss, results.Phrasef("on the declared type, %s", e.declared.explainLoss(loss)))
	}
	e.compareOutput(declared, e.onCopy(values))
	if notLoaded != nil {
		e.verdict.add(results.RealType, results.Phrasef("the declared type was tried with its left-out fields at zero: %s", faultOf(notLoaded).words))
	}
}

// loadedValues returns the values with their omitted fields as they were loaded, or else at zero and why.
func (e *examiner) loadedValues() ([]any, error) {
	if e.suite.Loaded == nil {
		return e.data.values, nil
	}
	var values []any
	err := e.attempt("loading the values again", func() (err error) {
		values, err = e.suite.Loaded()
		return err
	})
	if err != nil {
		return e.data.values, during("loading them again", err)
	}
	return values, nil
}

// ErrSlowToLoad is what [Suite.Loaded] returns to spare each row the wait.
const ErrSlowToLoad = skippedError("it takes too long")

// onCopy runs the row on the same values in the type that is timed.
func (e *examiner) onCopy(values []any) outcome {
	t := e.trialOf("the copy", e.row)
	err := e.attempt("copying the values", func() (err error) {
		t.values, err = e.data.model.CloneAs(e.view.Type, values)
		return err
	})
	if err != nil {
		return outcome{fault: faultOf(err)}
	}
	return e.run(t)
}

// refusesNilInterface reports whether the adapter turns the type down for an interface,
// which the copy lacks. That says nothing of what the library does with a nil one.
func (e *examiner) refusesNilInterface(t trial) bool {
	err := e.attempt("setting up for the declared type", func() error {
		_, err := t.bind()
		return err
	})
	if refusal, ok := errors.AsType[*codec.UnsupportedError](err); ok {
		for path, inner := range e.data.model.All() {
			if path == refusal.Field && inner.Kind == schema.Interface {
				return true
			}
		}
	}
	return false
}

// compareOutput tells of what the library writes for the declared type, and not for the copy.
func (e *examiner) compareOutput(declared, timed outcome) {
	if timed.fault != nil {
		return
	}
	var does []results.Phrase
	if math.Abs(declared.size-timed.size) >= 0.5 {
		does = append(does, results.Phrasef("takes %.0f bytes where the timed copy takes %.0f", declared.size, timed.size))
	}
	var written []string
	cameBack := e.data.model.SetOmitted(declared.decoded)
	for path, f := range e.data.model.LeftOut() {
		mentions := func(o outcome) int { return bytes.Count(bytes.ToLower(o.first), bytes.ToLower([]byte(f.Name))) }
		isNamed := token.IsExported(f.Name) && mentions(declared) > mentions(timed)
		if declared.size > timed.size && (isNamed || cameBack[f]) {
			written = append(written, path)
		}
	}
	if len(written) > 0 {
		does = append(does, results.Phrasef("also writes %s", Listed(written)))
	}
	if lacking := e.lackingMethods(); len(lacking) > 0 && len(does) > 0 {
		does = append(does, results.Phrasef("can call the methods of %s, which the copy lacks", Listed(lacking)))
	}
	if len(does) > 0 {
		e.verdict.add(results.RealType, results.Phrasef("on the declared type it %s", joined(does, ", and ")))
	}
}

// lackingMethods names the types that marshal themselves, and whose copies do not.
func (e *examiner) lackingMethods() (names []string) {
	kept := map[string]bool{}
	for _, t := range e.view.model.All() {
		kept[t.Display] = true
	}
	for _, t := range e.data.model.All() {
		if len(t.Forms) > 0 && !kept[t.Display] {
			names = append(names, t.Display)
		}
	}
	return names
}

// mostListed is how many fields a remark names.
const mostListed = 3

// Listed joins the first few names.
func Listed(names []string) string {
	if len(names) > mostListed {
		return strings.Join(names[:mostListed], ", ") + " and others"
	}
	return strings.Join(names, ", ")
}
