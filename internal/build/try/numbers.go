package try

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/serbench/serbench/internal/build/emit/numbers"
	"github.com/serbench/serbench/internal/results"
)

// useEmittedNumbers numbers the subject's fields as the package that the user's module has emitted for the row does, if it has one.
func (s *subject) useEmittedNumbers(row string) (found bool, err error) {
	if s.Project.GOMOD == "" {
		return false, nil
	}
	f, err := numbers.Find(os.DirFS(filepath.Dir(s.Project.GOMOD)), s.root.Type, row)
	if err != nil {
		return false, fmt.Errorf("looking for field numbers: %w", err)
	}
	if f != nil {
		f.ApplyTo(s.root.Type)
		s.notes = append(s.notes, "the field numbers of "+row+" are those of "+f.Path)
	}
	return f != nil, nil
}

// asEmitted also takes the row's twin for the real thing, as it is in emitted code.
func (s *subject) asEmitted(row string) (err error) {
	if s.emitted, err = s.useEmittedNumbers(row); !s.emitted {
		return err
	}
	return s.declareNoTwin(results.Variant(row))
}

// declareNoTwin tells the workers that a variant runs on what the user's own program runs on.
func (s *subject) declareNoTwin(variant string) error {
	declared := s.request.Declared[variant]
	declared.Twin = ""
	s.request.Declared[variant] = declared
	return s.request.Send(s.RunDir())
}
