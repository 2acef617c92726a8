package try

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/serbench/serbench/internal/build/emit/numbers"
	"github.com/serbench/serbench/internal/results"
)

// Emitted is the package that the user's module has emitted for a row.
type Emitted struct {
	Numbers string // the path of its file of field numbers, within the module
	Stale   bool   // the type's fields have changed since
}

// useEmittedNumbers numbers the subject's fields as the row's emitted package does. It returns nil if there is none.
func (s *subject) useEmittedNumbers(row string) (*Emitted, error) {
	if s.Project.GOMOD == "" {
		return nil, nil
	}
	f, err := numbers.Find(os.DirFS(filepath.Dir(s.Project.GOMOD)), s.root.Type, row)
	if err != nil {
		return nil, fmt.Errorf("looking for field numbers: %w", err)
	} else if f == nil {
		return nil, nil
	}
	changes := f.ApplyTo(s.root.Type)
	s.notes = append(s.notes, "the field numbers of "+row+" are those of "+f.Path)
	return &Emitted{f.Path, len(changes.Notes)+len(changes.Breaks) > 0}, nil
}

// asEmitted also takes the row's twin for the real thing, as it is in emitted code.
func (s *subject) asEmitted(row string, tell func(Emitted)) (err error) {
	if s.emitted, err = s.useEmittedNumbers(row); s.emitted == nil {
		return err
	}
	tell(*s.emitted)
	return s.declareNoTwin(results.Variant(row))
}

// declareNoTwin tells the workers that a variant runs on what the user's own program runs on.
func (s *subject) declareNoTwin(variant string) error {
	declared := s.request.Declared[variant]
	declared.Twin = ""
	s.request.Declared[variant] = declared
	return s.request.Send(s.RunDir())
}
