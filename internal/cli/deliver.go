package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"

	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
)

// shared returns f as it goes into whatever may be passed on.
func (m *measurement) shared(f *results.File) *results.File {
	if m.keepValues {
		return f.WithValues()
	}
	return f
}

// newJournal returns one that saves the unfinished run where the finished one will go.
func (m *measurement) newJournal() *runner.Journal {
	var warned sync.Once
	journal := &runner.Journal{Save: func(f *results.File) {
		if !f.AnyTimed() {
			return // an earlier file is worth more
		}
		err := keepLastRun(m.shared(f))
		if m.savesToFile() {
			err = m.save.writeJSON(m.shared(f))
		}
		if err != nil {
			warned.Do(func() {
				m.progress.clear()
				m.say("warning: if this run is killed it cannot be resumed: %v", err)
			})
		}
	}}
	if last, err := lastRunPath(); err == nil {
		journal.Dir = filepath.Join(filepath.Dir(last), "journal")
	}
	return journal
}

// savesToFile reports whether --save names something that can be written more than once.
func (m *measurement) savesToFile() bool { return m.save != nil && m.save.stream == nil }

// resumeHint says how to finish the run.
func (m *measurement) resumeHint() string {
	name := lastRun
	if m.savesToFile() {
		name = m.save.name
	}
	return fmt.Sprintf("the results hold what was measured until then, and --resume %s finishes them", name)
}

// deliver tries every output, so that one that fails loses no other.
// The report comes last, since a closed pipe ends the process.
func (m *measurement) deliver(f *results.File) error {
	keepErr := keepLastRun(m.shared(f))
	var saveErr error
	if m.save != nil {
		saveErr = m.save.writeJSON(m.shared(f))
	}
	if keepErr == nil && saveErr == nil {
		m.plan.Journal.Discard()
	}
	reported := m.shared(f)
	if m.output.format == formatText || m.output.format == formatCSV {
		reported = f.WithValues()
	}
	err := errors.Join(saveErr, m.output.writeReport(reported))
	if keepErr != nil {
		m.say("warning: this run could not be kept for `serbench report`: %v; --save keeps it elsewhere", keepErr)
	} else if err != nil {
		return fmt.Errorf("%w; `serbench report` still has this run", err)
	}
	return err
}
