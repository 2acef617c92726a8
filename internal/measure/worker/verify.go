package worker

import (
	"bytes"
	"fmt"
	"unsafe"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// A verifier proves that a row does its job, and keeps the promises of its modes.
type verifier struct {
	*binding
	subject *subject
	row     string
	alive   func()

	originals []any    // copies of the values that the codec never sees
	messages  [][]byte // a copy of each value's bytes
	repeated  []byte   // the first value's bytes when encoded last
	change    schema.Change
	warnings  []string
	verdict   Verdict
}

func (v *verifier) run() (Verdict, error) {
	steps := []func() error{
		v.copyValues, v.encode, v.decode, v.decodeAlone, v.decodeAfterAnother, v.decodeFromPool,
		v.peek, v.countMemory, v.retained, v.together, v.valuesUnchanged, v.compress,
	}
	if results.IsFloor(v.row) {
		steps = []func() error{v.encode, v.countMemory}
	} else if v.streams {
		steps = []func() error{v.copyValues, v.stream, v.countMemory, v.retained, v.together, v.valuesUnchanged}
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return Verdict{}, err
		}
	}

	v.conclude()
	return v.verdict, nil
}

// conclude gives a row that has passed its status and its remarks.
func (v *verifier) conclude() {
	v.verdict.Status = results.OK
	if results.IsFloor(v.row) {
		v.verdict.Status = results.Floor
	}
	declared := v.subject.suite.declaration(v.row)
	for _, loss := range v.change.Losses {
		v.verdict.lose(loss, declared.explainLoss(loss))
	}
	say := func(kind results.RemarkKind, lead, text string) {
		if text != "" {
			v.verdict.add(kind, results.Phrasef("%s%s", lead, text))
		}
	}
	say(results.RealType, "", declared.Twin)
	say(results.GoOnly, "for Go readers only: ", v.GoOnly)
	say(results.Warning, "", v.Warning)
	for _, warning := range v.warnings {
		say(results.Warning, "", warning)
	}
}

func (v *verifier) copyValues() (err error) {
	v.originals, err = v.data.model.Clone(v.data.values)
	return err
}

// encode goes through the values twice and ends on the first, so that even
// a workload of one value shows what an encoder carries from call to call.
func (v *verifier) encode() error {
	var last []byte
	buf := v.firstBuffer()
	for i := range 2*len(v.inputs) + 1 {
		v.alive()
		i %= len(v.inputs)
		message, err := v.Encode(buf, v.inputs[i])
		if err != nil {
			return during("encode", err)
		}
		v.verdict.Reuses = overlap(last, message)
		if v.verdict.Reuses && !v.reuse {
			return wrongError("encode overwrites its last result, but the row is not +reuse")
		}
		if i == len(v.messages) {
			v.messages = append(v.messages, copyOf(message))
		}
		last = message
		if v.reuse {
			buf = message[:0]
		}
	}
	v.verdict.Size = meanLength(v.messages)
	v.verdict.First, v.repeated = v.messages[0], copyOf(last)
	return nil
}

func overlap(a, b []byte) bool {
	startA, startB := uintptr(unsafe.Pointer(unsafe.SliceData(a))), uintptr(unsafe.Pointer(unsafe.SliceData(b)))
	return len(a) > 0 && len(b) > 0 && startA < startB+uintptr(len(b)) && startB < startA+uintptr(len(a))
}

func (v *verifier) decodeAndCompare(b *binding, i int, input []byte) (target any, err error) {
	v.alive()
	target = b.newTarget()
	if err := b.Decode(input, target); err != nil {
		return nil, during("decode", err)
	}
	return target, v.compare(i, target)
}

func (v *verifier) compare(i int, target any, field ...*schema.Field) error {
	got, err := v.valueOf(target)
	if err != nil {
		return during("converting", err)
	}
	change := v.data.model.Compare(v.originals[i], got, field...)
	if err := wrongBy(change); err != nil {
		return err
	}
	v.change.Add(change)
	return nil
}

func (v *verifier) decode() error {
	var previous any
	for i, message := range v.messages {
		input := copyOf(message)
		target, err := v.decodeAndCompare(v.binding, i, input)
		if err != nil {
			return err
		}
		if err := v.checkInput(i, input, target); err != nil {
			return err
		}
		if i > 0 {
			if err := v.compare(i-1, previous); err != nil {
				return during("the next decode changed this one", err)
			}
		}
		previous = target
	}
	return nil
}

// checkInput finds out whether the decode changed its input or still points into it.
func (v *verifier) checkInput(i int, input []byte, target any, field ...*schema.Field) error {
	if !bytes.Equal(input, v.messages[i]) {
		return wrongError("decode changes its input")
	}
	scramble(input)
	err := contain(func() error { return v.compare(i, target, field...) })
	copy(input, v.messages[i])

	v.verdict.Aliases = v.verdict.Aliases || err != nil
	if err == nil || results.HasMode(v.row, results.ModeUnsafe) {
		return nil
	}
	lead := "the decoded value points into its input, but the row is not +unsafe"
	if results.HasMode(v.row, results.ModeDefaults) {
		lead = "the plain call's value points into its input, and changes when that buffer is used again"
	}
	return &faultError{status: results.Wrong, words: results.Phrasef("%s: %s", lead, faultOf(err).words)}
}

// decodeAlone gives a later message, as a timed loop makes them, to a codec
// that has seen no other.
func (v *verifier) decodeAlone() error {
	fresh, err := v.subject.bind(v.row)
	if err != nil {
		return err
	}
	if _, err := v.decodeAndCompare(fresh, 0, v.repeated); err != nil {
		return during("a later message does not decode alone", err)
	}
	// Decoders forgive trailing bytes, so a buffer that is never cleared shows only in the length.
	if first, later := len(v.messages[0]), len(v.repeated); first > 0 && later >= 2*first {
		return wrongError(fmt.Sprintf("encoding a value again grew it from %d to %d bytes", first, later))
	}
	return nil
}

// decodeAfterAnother finds a decoder that keeps memory which it has handed
// out, even where the workload's values are all the same.
func (v *verifier) decodeAfterAnother() error {
	others, err := v.data.model.Clone(v.originals[:1])
	if err != nil {
		return err
	}
	v.data.model.Disturb(others[0])
	target, err := v.decodeAndCompare(v.binding, 0, copyOf(v.messages[0]))
	if err != nil {
		return err
	}
	// The other value is not the workload's, so the row need not be able to carry it.
	_ = contain(func() error {
		input, err := v.inputOf(others[0])
		if err != nil {
			return err
		}
		message, err := v.Encode(nil, input)
		if err != nil {
			return err
		}
		return v.Decode(copyOf(message), v.newTarget())
	})
	if err := v.compare(0, target); err != nil {
		return during("the next decode changed this one", err)
	}
	return nil
}

func (v *verifier) peek() error {
	if v.Peek == nil {
		return nil
	}
	field, err := v.data.model.Lookup(v.data.Peek)
	for i := 0; err == nil && i < len(v.messages); i++ {
		v.alive()
		input, target := copyOf(v.messages[i]), v.newTarget()
		if err = v.Peek(input, target); err == nil {
			err = v.compare(i, target, field...)
		}
		if err == nil {
			err = v.checkInput(i, input, target, field...)
		}
	}
	if err != nil {
		return during("peek", err)
	}
	return nil
}

func (v *verifier) countMemory() error {
	v.verdict.Memory = map[results.Op]results.Memory{}
	for op, does := range map[results.Op]bool{results.Encode: !v.ReadOnly, results.Decode: true, results.Peek: v.Peek != nil} {
		if !does {
			continue
		}
		memory, err := countMemory(v.loop(op, v.messages), len(v.inputs), v.alive)
		if err == nil && v.verdict.Size >= LargeValue {
			err = v.peak(op)
		}
		if err != nil {
			return during(string(op), err)
		}
		v.verdict.Memory[op] = memory
	}
	return nil
}

// peak takes a new codec, since a used one holds on to its buffers.
func (v *verifier) peak(op results.Op) error {
	fresh, err := v.subject.bind(v.row)
	if err != nil {
		return err
	}
	run := fresh.loop(op, v.messages)
	peak, err := peakOf(func() error { return run(0, 1) }, v.subject.collectionInterval())
	if peak > 0 {
		v.verdict.set(results.PeakBytes, float64(peak), op)
	}
	return err
}

// valuesUnchanged protects the rows that share these values while being timed.
func (v *verifier) valuesUnchanged() error {
	for i, value := range v.data.values {
		if err := wrongBy(v.data.model.Compare(v.originals[i], value)); err != nil {
			return during("encode changes the value it is given", err)
		}
	}
	return nil
}
