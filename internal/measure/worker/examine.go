package worker

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// An Inquiry asks for the checks beyond those of what is timed: the plain call,
// the declared type and edge values. They run in a worker of their own, where they
// cannot disturb the counts, and where no row has yet registered its types.
type Inquiry struct {
	Verdict Verdict          // so far; only its findings matter
	Deaths  map[string]Death // the trials that have ended a worker, by name
}

// A Death is how a trial ended a worker.
type Death struct {
	Status results.Status
	Cause  results.Phrase
}

// An examiner adds to a verdict. It takes the same steps in each worker, and
// passes over those that have ended one, so that no death hides a later finding.
type examiner struct {
	*subject
	row      string
	declared Declaration
	verdict  Verdict
	deaths   map[string]Death

	announce           func(trial string)
	alive, checkMemory func()
}

// needsExamining reports whether an examiner could add anything to v.
func (s *subject) needsExamining(row string, v Verdict) bool {
	if results.IsFloor(row) || v.Status == results.Skipped {
		return false
	}
	return v.Quotes || s.timesCopy(row) || s.wantsEdges(v.Status) || v.Status.Timed() && s.suite.declaration(row).Defaults != ""
}

// examine sends the verdict anew after each step.
func (s *subject) examine(request Request, send func(Event), checkMemory func()) {
	e := &examiner{
		subject: s, row: request.Row, declared: s.suite.declaration(request.Row),
		verdict: request.Inquiry.Verdict, deaths: request.Inquiry.Deaths,
		announce: func(trial string) { send(Event{Trial: trial}) },
		alive:    heartbeat(request.Settings.Timeout/4, send), checkMemory: checkMemory,
	}
	e.verdict.Remarks = slices.Clone(e.verdict.Remarks)
	for _, step := range []func(){e.tryPlainCall, e.discloseFault, e.tryDeclaredType, e.tryEdges} {
		step()
		send(Event{Verdict: &e.verdict})
	}
}

// trialOf returns a trial of a row on the workload's values.
func (e *examiner) trialOf(name, row string) trial {
	bare := e.withoutValues(e.view)
	bind := func() (*binding, error) { return bare.bind(row) }
	return trial{name: name, bind: bind, values: e.dataFor(row).values, public: e.suite.Public}
}

// withoutValues returns a subject that is quick to bind, and that gives view's type to libraries that reflect.
func (s *subject) withoutValues(view *dataSet) *subject {
	bare := func(d *dataSet) *dataSet { return &dataSet{Workload: d.Workload, model: d.model} }
	return &subject{suite: s.suite, settings: s.settings, data: bare(s.data), view: bare(view)}
}

// discloseFault puts what it can of a library's error into the note that is shared.
func (e *examiner) discloseFault() {
	if !e.verdict.Quotes {
		return
	}
	remark := e.verdict.Remarks[0]
	fault := &faultError{words: results.Private(remark.Full, remark.Text), quotes: true}
	e.verdict = Fault(e.verdict.Status, e.disclose(e.trialOf("the row", e.row), fault, e.dataFor(e.row)))
}

// joined puts a separator between phrases.
func joined(phrases []results.Phrase, separator string) results.Phrase {
	all := phrases[0]
	for _, p := range phrases[1:] {
		all = results.Phrasef("%s%s%s", all, separator, p)
	}
	return all
}
