// Package sampler is the part of emit that is linked with the emitted code, to make and to read stored messages.
package sampler

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/emit/stored"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Request asks one row to read messages or, if it has none, to make some.
type Request struct {
	Row         string
	Messages    []stored.Message
	MemoryLimit int64 // a length that is read from the wrong place can be huge
	ReplyFile   string
}

// A Reply answers a [Request].
type Reply struct {
	Faults []string // for each message of the request; empty if it reads as it did

	Declaration []string
	Made        []stored.Message
	WhyNone     string // if none was made
}

// Argument makes a program a sampler.
const Argument = "-sample"

// ServeIfAsked answers the request on standard input and ends the process, if that was started with [Argument].
// A row's types are the root, and then those that its interfaces hold.
func ServeIfAsked(codecs []codec.Generated, types map[string][]reflect.Type) {
	if !slices.Contains(os.Args[1:], Argument) {
		return
	}
	if err := serve(codecs, types); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func serve(codecs []codec.Generated, typesOfRows map[string][]reflect.Type) error {
	var request Request
	if err := json.NewDecoder(os.Stdin).Decode(&request); err != nil {
		return err
	}
	worker.LimitMemory(request.MemoryLimit)
	types := typesOfRows[request.Row]
	c := codecs[slices.IndexFunc(codecs, func(g codec.Generated) bool { return g.Variant == request.Row && g.Type == types[0] })].New()
	calls := stored.Calls{Type: types[0], Encode: c.Encode, Decode: c.Decode}
	reply := Reply{Faults: make([]string, len(request.Messages)), Declaration: stored.Declaration(types...)}
	for i, m := range request.Messages {
		if err := contained(func() error { return calls.RoundTrip(m) }); err != nil {
			reply.Faults[i] = err.Error()
		}
	}
	if len(request.Messages) == 0 {
		model, err := schema.Of(types[0])
		if err != nil {
			return err
		}
		reply.Made, reply.WhyNone = makeMessages(calls, model, types[1:])
	}
	data, err := json.Marshal(reply)
	if err != nil {
		return err
	}
	return os.WriteFile(request.ReplyFile, data, 0o600)
}

func contained(call func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return call()
}
