package worker

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime/debug"

	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// check runs the trials of the request's probes, from the one numbered Batch on.
// It announces each, as a part with its input and no outcome, so that its death has a culprit.
func (s Suite) check(request Request, send func(Event)) error {
	send(Event{})
	var stale error // a fault of this build, which must not pass for one of the library
	subject := func(t reflect.Type) (probe.Codec, error) {
		c, err := s.probeCodec(request.Row, t)
		if _, ok := errors.AsType[skippedError](err); ok {
			stale = err
		}
		return c, err
	}
	for _, name := range request.Probes {
		trials, err := probe.Trials(name, subject, request.Settings.Seed)
		if err != nil {
			return err
		}
		for i := request.Batch; i < len(trials); i++ {
			trial := trials[i]
			if trial.NewProcess && i > request.Batch {
				return nil
			}
			tell := func(outcome results.Outcome, detail string) {
				part := results.CheckPart{Kind: string(trial.Kind), Outcome: outcome, Detail: detail}
				send(Event{Check: &results.Check{Probe: name, Parts: []results.CheckPart{part}}, Progress: float64(i+1) / float64(len(trials))})
			}
			tell("", trial.Input)
			f := runWithin(request.Settings.MemoryLimit, trial)
			if stale != nil {
				return stale
			}
			tell(f.Outcome, Brief(f.Detail))
		}
	}
	return nil
}

// runWithin ends the process if the trial allocates more than limit. One huge
// allocation takes no time, so [limitMemory] alone would miss it or blame a later trial.
func runWithin(limit int64, trial probe.Trial) probe.Finding {
	before := allocatedBytes()
	f := trial.Run()
	switch allocated := allocatedBytes() - before; {
	case allocated > limit:
		fmt.Fprintln(os.Stderr, OverLimit)
		os.Exit(2)
	case allocated > limit/16:
		debug.FreeOSMemory()
	}
	return f
}

// probeCodec goes through a binding, so that the probes call what is timed.
func (s Suite) probeCodec(row string, t reflect.Type) (probe.Codec, error) {
	data := &dataSet{Workload: workload.Workload{Type: t}}
	b, err := (&subject{suite: s, data: data, view: data}).bind(row)
	if err != nil {
		return probe.Codec{}, err
	}
	encode, decode := b.Encode, b.Decode
	if b.streams {
		encode, decode = b.encodeAsStream, b.decodeAsStream
	}
	buf := b.firstBuffer()
	return probe.Codec{
		ReadOnly: b.ReadOnly,
		Rewrite:  b.nativeRewrite(),
		Encode: func(v any) ([]byte, error) {
			input, err := b.inputOf(v)
			if err != nil {
				return nil, err
			}
			message, err := encode(buf, input)
			if err == nil && b.reuse {
				buf = message[:0]
			}
			return copyOf(message), err
		},
		Decode: func(message []byte) (any, error) {
			target := b.newTarget()
			if err := decode(message, target); err != nil {
				return nil, err
			}
			return b.valueOf(target)
		},
	}, nil
}

// nativeRewrite is nil for a library that has no type of its own, and for a stream, whose messages that type's calls do not read.
func (b *binding) nativeRewrite() func([]byte) ([]byte, error) {
	if b.Native == nil || b.streams {
		return nil
	}
	return func(message []byte) ([]byte, error) {
		m := b.Native.New()
		if err := b.Native.Decode(message, m); err != nil {
			return nil, fmt.Errorf("decode: %w", err)
		}
		return b.Native.Encode(nil, m)
	}
}

// encodeAsStream returns a stream of one message.
func (b *binding) encodeAsStream(_ []byte, input any) ([]byte, error) {
	var sent bytes.Buffer
	writer := bufio.NewWriter(&sent)
	err := errors.Join(b.Stream.NewEncoder(writer)(input), writer.Flush())
	return sent.Bytes(), err
}

// decodeAsStream then fills the reader's buffer anew, as the next message would.
func (b *binding) decodeAsStream(message []byte, target any) error {
	reader := bufio.NewReader(bytes.NewReader(message))
	err := b.Stream.NewDecoder(reader)(target)
	reader.Reset(&endless{again: []byte("other bytes")})
	_, _ = reader.Peek(reader.Size())
	return err
}
