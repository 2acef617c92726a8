package emit

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/emit/stored"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A Refusal says why code would not be safe. Any other error is bad usage or input.
type Refusal string

// Refusalf formats one.
func Refusalf(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

func (r Refusal) Error() string { return string(r) }

// An Outcome is what running one row's code on one type showed.
type Outcome struct {
	Row         string
	Verdict     worker.Verdict
	Declaration []string
	Faults      []string // for each of [Package.Messages]; empty if it reads as it did
	Made        []stored.Message
}

// Keep makes the history of the i-th type, from an outcome for each row. It adds new
// messages only if the type or the row has changed, so that emitting again changes nothing.
func (p *Package) Keep(i int, outcomes []Outcome) {
	r := &p.roots[i]
	emit := 1
	for _, m := range r.history.Messages {
		emit = max(emit, m.Emit+1)
	}
	var messages []stored.Message
	for _, o := range outcomes {
		readable := p.readable(i, o)
		messages = append(messages, readable...)
		changed := !slices.Equal(r.history.Declaration, o.Declaration) || !slices.Contains(p.Earlier.Rows, o.Row)
		if !changed && len(readable) > 0 && len(readable) == len(o.Faults) {
			continue
		}
		for _, m := range o.Made {
			if !slices.ContainsFunc(readable, func(old stored.Message) bool { return bytes.Equal(old.Data, m.Data) }) {
				m.Emit, m.Row = emit, o.Row
				messages = append(messages, m)
			}
		}
	}
	r.history = stored.History{Declaration: append([]string{}, outcomes[0].Declaration...), Messages: messages}
	for _, o := range outcomes {
		r.aliases = r.aliases || o.Verdict.Aliases || results.HasMode(o.Row, results.ModeUnsafe)
		for _, remark := range o.Verdict.Remarks {
			// Text has none of the user's values.
			switch remark.Kind {
			case results.Loss, results.Edge:
				r.losses = append(r.losses, remark.Text)
			case results.GoOnly:
				r.goOnly = remark.Text
			}
		}
	}
}

// readable returns the earlier messages that still read, and notes the first that does not.
func (p *Package) readable(i int, o Outcome) (messages []stored.Message) {
	noted := false
	for j, m := range p.Messages(i, o.Row) {
		if o.Faults[j] == "" {
			messages = append(messages, m)
		} else if !noted {
			noted = true
			p.changes.Breaks = append(p.changes.Breaks,
				fmt.Sprintf("%s misreads or rejects a message of emit %d of %s: %s", o.Row, m.Emit, p.roots[i].Name, o.Faults[j]))
		}
	}
	return messages
}

// Breakage returns a [Refusal] if some stored messages would not read as they did.
func (p *Package) Breakage() error {
	if len(p.changes.Breaks) == 0 {
		return nil
	}
	return Refusalf("stored messages would not survive this change, so nothing was written: %s; "+
		"undo the change, or convert the messages with a package in a new folder, or give them up by running serbench emit with --allow-breaking",
		strings.Join(p.changes.Breaks, "; "))
}
