package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/results"
)

// addFootprintFlag adds nothing to an author's command, which has no sources to build from.
func (a *app) addFootprintFlag(cmd *cobra.Command, s *results.Settings) {
	if a.versions != nil {
		cmd.Flags().BoolVar(&s.Footprint, "footprint", false, "also build a program for each row: its first call, and the bytes and modules that it adds")
	}
}

// addFootprints comes last, so that whatever stops it loses nothing else.
func (m *measurement) addFootprints(ctx context.Context, f *results.File) error {
	if m.built.Footprints == nil {
		return errors.New("this command cannot measure footprints; use serbench itself")
	}
	return Session{app: m.app, progress: m.progress}.do(ctx, func(ctx context.Context, progress func(string, string, float64)) error {
		return m.built.Footprints(ctx, f, progress)
	}, "interrupted")
}
