// Package guardcmd is the command "serbench guard". It turns flags into a request for package guard.
package guardcmd

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/build/try"
	"github.com/serbench/serbench/internal/cli"
	"github.com/serbench/serbench/internal/guard"
	"github.com/serbench/serbench/internal/measure/runner"
)

// New returns the command, which makes its workers with b.
func New(b try.Builder) cli.Command {
	var r guard.Request
	gate := cli.GateFlags{Settings: runner.DefaultSettings(), Threshold: 0.1}
	gate.Settings.Time, gate.Settings.Batches = 360*time.Millisecond, 6
	cmd := &cobra.Command{
		Use:   "guard TARGET --against REF",
		Short: "Check that a change keeps old messages readable, and exit 1 if not",
		Long: `Guard builds your type, its libraries and your codec twice: as they are at a git ref, and in the
working tree. Each reads what the other wrote, and then they take turns on the clock.
TARGET is ./folder.Type, import/path.Type or a .proto file. The tree and the index stay untouched.

It exits 0 if the change is safe, 1 if it is not, and 2 if it could not tell.`,
		Example: `  serbench guard ./order.Order --against main -s cbor                   what is not yet merged
  serbench guard ./order.Order --against v1.4.0 --codec Encode,Decode   with your own functions
  serbench guard ./order.Order --against main -s json --data old.jsonl  and stored messages
  serbench guard ./order.Order --against main -s gob --allow-drop Note  a field that may go
  serbench guard api/order.proto --against main -o comment.md           for a pull request`,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&r.Against, "against", "", "the git `REF` of the code that runs today")
	flags.StringVar(&r.Source.Codec, "codec", "", "your own functions, as `Encode,Decode`")
	flags.Var(cli.FileName(&r.Source.Data), "data", "stored messages, or JSON to take values from: a file, a folder or a glob")
	flags.StringVar(&r.Source.Func, "func", "", "the `NAME` of a function that returns a slice of values")
	flags.BoolVar(&r.Source.Whole, "whole", false, "take a top-level JSON array as one message, not as many")
	flags.StringVar(&r.Source.Message, "message", "", "the `NAME` of the message, if the .proto file has several")
	flags.StringArrayVarP(&r.Source.Imports, "proto-path", "I", nil, "a `DIR` that the .proto file's imports start from; may be repeated")
	flags.BoolVar(&r.Source.Delimited, "delimited", false, "take each file of --data for a length-delimited protobuf stream")
	flags.StringSliceVar(&r.AllowDrop, "allow-drop", nil, "old `FIELDS` whose data may go, such as Note,Lines.Discount")
	gate.AddTo(cmd)
	return cli.Command{
		Command:  cmd,
		Teaser:   "serbench guard ./order.Order --against main -s cbor   do old messages still read?",
		NoTarget: "guard needs a type and a git ref, as in `serbench guard ./internal/order.Order --against main -s json`",
		Act: func(s cli.Session, args []string) error {
			if len(args) > 1 {
				return fmt.Errorf("guard takes one target, but also got %q; run it once for each", args[1])
			}
			r.Source.Target, r.Source.Seed = args[0], gate.Settings.Seed
			r.Settings, r.Threshold, r.ThresholdGiven = gate.Settings, gate.Threshold, flags.Changed("threshold")
			return run(s, b, gate, r)
		},
	}
}

func run(s cli.Session, b try.Builder, flags cli.GateFlags, r guard.Request) error {
	if r.Against == "" {
		return errors.New("guard needs the code to compare with; name a git ref, as in --against main")
	}
	gate, err := s.OpenGate(flags)
	if err != nil {
		return err
	}
	defer gate.Close()
	if err := checkData(gate, r); err != nil {
		return err
	}
	var report *guard.Report
	err = s.Do(func(ctx context.Context, progress func(phase, detail string, done float64)) (err error) {
		r.Rows, r.Progress = gate.Rows, progress
		report, err = guard.Run(ctx, b, r)
		return err
	}, "there is no verdict")
	if err != nil {
		return err
	}
	answer := report.Answer(gate.ShowsValues())
	switch err := gate.Write(answer); {
	case err != nil || answer.Safe:
		return err
	case answer.Verdict == guard.Unsafe:
		return cli.Exit(1, errors.New(answer.Summary()))
	}
	return errors.New(answer.Summary())
}

func checkData(gate cli.Gate, r guard.Request) error {
	if r.Source.Data == "" {
		return nil
	}
	data, err := r.Source.OpenData(r.Source.Data)
	if err != nil {
		return err
	}
	for _, file := range data.Files {
		if file.Path == "-" || !file.Info.Mode().IsRegular() {
			return errors.New("each side reads --data for itself, so a pipe will not do; write it to a file")
		}
		if err := gate.Spare(file.Info); err != nil {
			return err
		}
	}
	return nil
}
