package trycmd

import (
	"context"

	"github.com/serbench/serbench/internal/build/try"
	"github.com/serbench/serbench/internal/cli"
	"github.com/serbench/serbench/internal/measure/runner"
)

// Versions lends "serbench run" the builder of try, for the rows that ask for a version.
func Versions(b try.Builder) cli.Builder {
	return func(ctx context.Context, plan runner.Plan, progress func(phase, detail string, done float64)) (cli.Built, error) {
		trial, err := b.PrepareBuiltIn(ctx, plan, progress)
		return cli.Built(trial), err
	}
}
