package jsonfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

const whiteSpace = " \t\r\n"

var newline = []byte("\n")

// A span is a record as it stands in the file.
type span struct {
	text []byte
	line int
}

type splitter struct {
	text    []byte
	decoder *jsontext.Decoder

	line, counted int // the line at the offset counted
}

func newSplitter(text []byte) *splitter {
	return &splitter{text: text, decoder: jsontext.NewDecoder(bytes.NewBuffer(text)), line: 1}
}

// split passes each record of text to visit.
func split(text []byte, whole bool, visit func(span) error) error {
	s := newSplitter(text)
	first, err := s.next()
	if errors.Is(err, io.EOF) {
		return errors.New("it is empty; pass a file that holds JSON")
	}
	if err != nil {
		return err
	}
	// An array that others follow is a line of JSON Lines.
	if !whole && first.text[0] == '[' && len(s.rest()) == 0 {
		return newSplitter(text).elements(visit)
	}
	for record := first; err == nil; record, err = s.next() {
		if err := visit(record); err != nil {
			return err
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (s *splitter) elements(visit func(span) error) error {
	if _, err := s.decoder.ReadToken(); err != nil {
		return err
	}
	if s.decoder.PeekKind() == ']' {
		return errors.New("its array is empty; pass a file that holds at least one record")
	}
	for s.decoder.PeekKind() != ']' {
		record, err := s.next()
		if err != nil {
			return err
		}
		if err := visit(record); err != nil {
			return err
		}
	}
	return nil
}

// rest returns the text from the next token on.
func (s *splitter) rest() []byte {
	return bytes.TrimLeft(s.text[s.decoder.InputOffset():], whiteSpace)
}

func (s *splitter) next() (span, error) {
	start := len(s.text) - len(s.rest())
	value, err := s.decoder.ReadValue()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return span{}, cmp.Or(otherKind(s.text), s.explain(syntax, start))
	}
	if err != nil {
		return span{}, err
	}
	end := int(s.decoder.InputOffset())
	start = end - len(value)
	s.line += bytes.Count(s.text[s.counted:start], newline)
	s.counted = start
	return span{s.text[start:end], s.line}, nil
}

// explain words the error in the record that begins at start.
func (s *splitter) explain(syntax *jsontext.SyntacticError, start int) error {
	offset, cause := min(int(syntax.ByteOffset), len(s.text)), syntax.Err.Error()
	switch {
	case errors.Is(syntax, jsontext.ErrDuplicateName):
		cause = fmt.Sprintf("the key %.60q is repeated; remove or rename one, or its value would be lost", syntax.JSONPointer.LastToken())
	case errors.Is(syntax, io.ErrUnexpectedEOF):
		offset, cause = len(bytes.TrimRight(s.text, whiteSpace)), "the text ends in the middle of a value; complete or remove it"
	case cause == "invalid UTF-8":
		cause += "; save the file as UTF-8"
	case cause == "exceeded max depth":
		cause = errTooDeep.Error()
	case strings.HasPrefix(cause, "invalid character"):
		cause += "; make it strict JSON, which has no comments, trailing commas or NaN"
	}
	line, column := position(s.text, offset)
	if first, _ := position(s.text, start); first < line && start > 0 {
		cause += fmt.Sprintf(" (the record starts on line %d)", first)
	}
	return fmt.Errorf("line %d, column %d: %s", line, column, cause)
}

// position counts from 1, and columns in characters, as editors do.
func position(text []byte, offset int) (line, column int) {
	before := text[:offset]
	return bytes.Count(before, newline) + 1, utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
}

var (
	errTooDeep  = fmt.Errorf("the record is nested more than %d deep, the limit; pass a flatter part of it", maxDepth)
	errTooLarge = fmt.Errorf("the record is larger than %d MiB, the limit for one message; "+
		"pass the list that it holds as many records, for example with jq -c '.items[]'", maxRecord/mib)
)

// compact appends the record without its white space, and holds it to the limits.
func (s span) compact(out []byte) ([]byte, error) {
	depth := 0
	for i := 0; i < len(s.text); i++ {
		start := i
		switch s.text[i] {
		case ' ', '\t', '\r', '\n':
			continue
		case '"':
			for i++; s.text[i] != '"'; i++ {
				if s.text[i] == '\\' {
					i++
				}
			}
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		}
		if depth > maxDepth {
			return nil, fmt.Errorf("line %d: %w", s.line+bytes.Count(s.text[:i], newline), errTooDeep)
		}
		if len(out)+i-start >= maxRecord {
			return nil, fmt.Errorf("line %d: %w", s.line, errTooLarge)
		}
		out = append(out, s.text[start:i+1]...)
	}
	return out, nil
}
