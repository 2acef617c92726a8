package try

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/serbench/serbench/internal/build/emit/numbers"
)

// useEmittedNumbers numbers the subject's fields as the package that the user's module has emitted for the row does, if it has one.
func (s *subject) useEmittedNumbers(row string) error {
	if s.Project.GOMOD == "" {
		return nil
	}
	f, err := numbers.Find(os.DirFS(filepath.Dir(s.Project.GOMOD)), s.root.Type, row)
	if err != nil {
		return fmt.Errorf("looking for field numbers: %w", err)
	}
	if f != nil {
		f.ApplyTo(s.root.Type)
		s.notes = append(s.notes, "the field numbers of "+row+" are those of "+f.Path)
	}
	return nil
}
