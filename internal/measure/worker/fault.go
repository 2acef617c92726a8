package worker

import (
	"errors"
	"fmt"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// A faultError is why a row does not work, in words that have a form without a user's values.
type faultError struct {
	status results.Status
	words  results.Phrase
	loss   codec.Loss // set if a row's Causes may explain it
	quotes bool       // a library's own text is in the full words only
}

func (e *faultError) Error() string { return e.words.Full }

// A wrongError is a wrong result, as against a failure to give one. It holds no values.
type wrongError string

func (e wrongError) Error() string { return string(e) }

// A skippedError is no fault of the library's. It holds no values.
type skippedError string

func (e skippedError) Error() string { return string(e) }

// A setupError came before the library saw any value, so it holds none.
type setupError struct{ error }

func (e setupError) Unwrap() error { return e.error }

// A panicError is a panic that was contained.
type panicError struct{ cause any }

func (e panicError) Error() string { return fmt.Sprintf("panic: %v", e.cause) }

// contain turns a panic in a serializer into an error.
func contain(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = panicError{cause}
		}
	}()
	return work()
}

// faultOf takes the text of any error that it does not know for private.
func faultOf(err error) *faultError {
	if fault, ok := errors.AsType[*faultError](err); ok {
		return fault
	}
	public := func(status results.Status, err error) *faultError {
		return &faultError{status: status, words: results.Phrasef("%s", Brief(err.Error()))}
	}
	if unsupported, ok := errors.AsType[*codec.UnsupportedError](err); ok {
		return public(results.Unsupported, unsupported) // it tells of a type
	}
	if wrong, ok := errors.AsType[wrongError](err); ok {
		return public(results.Wrong, wrong)
	}
	if skipped, ok := errors.AsType[skippedError](err); ok {
		return public(results.Skipped, skipped)
	}
	if setup, ok := errors.AsType[setupError](err); ok {
		return public(results.Failed, setup)
	}
	instead := "an error"
	if _, ok := errors.AsType[panicError](err); ok {
		instead = "a panic"
	}
	words := results.Private(Brief(err.Error()), instead+" (its text may quote your data)")
	return &faultError{status: results.Failed, words: words, quotes: true}
}

// during puts a step's name before an error. A refusal needs none.
func during(step string, err error) error {
	fault := *faultOf(err)
	if fault.status != results.Unsupported {
		fault.words = results.Phrasef("%s: %s", step, fault.words)
	}
	return &fault
}

// wrongBy returns the fault of a change of meaning, or nil if there is none.
func wrongBy(change schema.Change) error {
	if change.Wrong == "" {
		return nil
	}
	words := results.Private(shortened(change.Wrong), shortened(change.Summary))
	return &faultError{status: results.Wrong, words: words, loss: change.Cause}
}

// Brief fits a library's message, which may quote a whole input, into a note.
func Brief(message string) string { return shortened(strings.Join(strings.Fields(message), " ")) }

func shortened(text string) string {
	const limit = 300
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit]) + "..."
	}
	return text
}
