package guard

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/serbench/serbench/internal/guard/change"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// A crossing is what both sides wrote and read.
type crossing struct {
	old, new change.Side
	stored   int // how many of the old side's messages are the user's own
	findings []change.Finding
}

// exchange has each side write its messages, and both read them all.
func (g guard) exchange(ctx context.Context, before, after *build) (c crossing, err error) {
	records, err := g.storedFor(before)
	if err != nil {
		return c, err
	}
	var stopped [2]results.Phrase
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		if c.old, err = before.write(ctx); err != nil {
			return fmt.Errorf("at %s: %w", g.Against, err)
		}
		for _, record := range records {
			c.old.Messages = append(c.old.Messages, change.Message{Message: worker.Message{Origin: change.Stored, Bytes: record.Data}, Name: record.Name})
		}
		stopped[0], err = pass(ctx, c.old.Messages, before, after, after)
		return err
	})
	group.Go(func() (err error) {
		if c.new, err = after.write(ctx); err != nil {
			return fmt.Errorf("in the working tree: %w", err)
		}
		stopped[1], err = pass(ctx, c.new.Messages, after, before, after)
		return err
	})
	if err := group.Wait(); err != nil {
		return c, err
	}
	for _, why := range stopped {
		if why.Full != "" {
			c.findings = append(c.findings, change.Finding{Severity: change.Unchecked, Kind: change.NotChecked, Text: why})
		}
	}
	c.findings = append(c.findings, rewrittenMethods(c.old.Model, before.packages, after.packages)...)
	c.countStored(records)
	if g.Source.Data != "" && c.stored == 0 {
		before.warnings = append(before.warnings, "--data is not in the format of "+before.row.Name+", so it gave values and no stored messages")
	}
	return c, nil
}

// ask has the build's row take part in an exchange.
func (b *build) ask(ctx context.Context, x worker.Exchange) (runner.Answer, error) {
	if x.Survey == nil {
		x.Survey = &worker.Survey{}
	}
	return b.Plan.Exchange(ctx, b.Plan.Workloads[0], b.row.Name, x)
}

// write returns the side with the messages that it writes.
func (b *build) write(ctx context.Context) (side change.Side, err error) {
	answer, err := b.ask(ctx, worker.Exchange{})
	if err == nil && answer.Finished() {
		if side.Model, err = schema.Decode(answer.Model); err != nil {
			return side, err
		}
		b.standIn = answer.StandIn
		side.Constants = constantsOf(side.Model, b.packages)
		origins := []worker.Origin{worker.FromSurvey, worker.FromValues}
		answer, err = b.ask(ctx, worker.Exchange{Write: origins, Values: true, Survey: side.Constants.Survey(side.Model)})
	}
	switch {
	case err != nil:
		return side, err
	case !answer.Finished():
		return side, fmt.Errorf("%s cannot run: %s", b.row.Name, answer.Unfinished.Full)
	case answer.ReadOnly:
		return side, fmt.Errorf("%s only reads; name the row that writes your messages", b.row.Name)
	}
	for _, m := range answer.Written {
		side.Messages = append(side.Messages, change.Message{Message: m})
	}
	return side, nil
}

// pass has messages read by their own side and by the other, and what those write again read once more.
// It says why, if some of that was not done.
func pass(ctx context.Context, messages []change.Message, own, other, newer *build) (stopped results.Phrase, err error) {
	type part func(*change.Message) *worker.Message
	written := func(m *change.Message) *worker.Message { return &m.Message }
	ownRead := func(m *change.Message) *worker.Message { return &m.Own }
	otherRead := func(m *change.Message) *worker.Message { return &m.Other }
	steps := []struct {
		reader   *build
		from, to part
		rewrite  bool
	}{
		{own, written, ownRead, own != newer},
		{other, written, otherRead, true},
		{own, ownRead, func(m *change.Message) *worker.Message { return &m.OwnAgain }, false},
		{newer, otherRead, func(m *change.Message) *worker.Message { return &m.OtherAgain }, false},
	}
	for i, step := range steps {
		if i == 2 && own == newer {
			continue // it wrote nothing again
		}
		var given []worker.Message
		var into []*worker.Message
		for j := range messages {
			m := &messages[j]
			// An empty message has no bytes, but a value that it came from.
			if from := step.from(m); !from.Failed() && (from.Value != nil || from.Origin == change.Stored) {
				given, into = append(given, *from), append(into, step.to(m))
			}
		}
		why, err := step.reader.read(ctx, given, into, step.rewrite)
		if err != nil {
			return stopped, err
		} else if why.Full != "" {
			stopped = results.Phrasef("%s code did not read all messages: %s", step.reader.name, why)
		}
	}
	return stopped, nil
}

// read gives a worker no more messages at a time than it can hold with ease.
func (b *build) read(ctx context.Context, given []worker.Message, into []*worker.Message, rewrite bool) (stopped results.Phrase, err error) {
	const mostBytes = 16 << 20
	for len(given) > 0 {
		count := 0
		for size := 0; count < len(given) && size < mostBytes; count++ {
			size += len(given[count].Bytes)
		}
		answer, err := b.ask(ctx, worker.Exchange{Read: given[:count], Rewrite: rewrite})
		for i, m := range answer.Read {
			*into[i] = m
		}
		if err != nil || !answer.Finished() {
			return answer.Unfinished, err
		}
		given, into = given[count:], into[count:]
	}
	return stopped, nil
}
