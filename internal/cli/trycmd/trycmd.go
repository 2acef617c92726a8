// Package trycmd is the command "serbench try". It turns flags into a request for package try.
package trycmd

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/build/try"
	"github.com/serbench/serbench/internal/cli"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/protobuf"
)

type flags struct {
	source.Request
	peek, emit  string
	showType    bool
	defaultRows bool
}

// New returns the command, which makes its workers with b.
func New(b try.Builder) cli.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "try TARGET",
		Short: "Measure serializers on your own Go type, JSON sample or .proto file",
		Long: `Try measures every serializer on your type, schema compilers included, and reports as "run" does.
TARGET is ./folder.Type or import/path.Type. Run it inside your module, which it leaves untouched.

The values come from --data, from --func, or else are made up from the seed.

TARGET may also be a JSON or JSON Lines file, or "-" for standard input. A Go type is then inferred
from it, and no module is needed.

For a .proto file, or a Go type that was generated from one, it measures each protobuf library on your
own schema. --data then takes binary messages, a length-delimited stream of them, or protojson.`,
		Example: `  serbench try ./internal/order.Order                        on made-up values
  serbench try ./internal/order.Order --data orders.jsonl    on real ones
  serbench try './pkg.Page[Item]' --func Samples             on what a function returns
  serbench try ./pkg.Event --codec Encode,Decode             against your own functions
  serbench try ./pkg.Event --baseline cbor --data captures   on captured messages
  serbench try ./pkg.Event -s protobuf --emit eventpb        and keep the generated code
  serbench try response.json                                 with no Go code at all
  serbench try order.proto --message Order --data captures   each protobuf library`,
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			if f.showType {
				return cmd.Flags().Set("format", "txt") // a file's extension names no report here
			}
			return nil
		},
	}
	cmd.Flags().Var(cli.FileName(&f.Data), "data", `JSON, or the baseline's messages: a file, a folder, a glob or "-"`)
	cmd.Flags().BoolVar(&f.Lenient, "lenient", false, "warn of keys in --data that no field takes, and go on")
	cmd.Flags().StringVar(&f.Func, "func", "", "the `NAME` of a function that returns a slice of values")
	cmd.Flags().StringVar(&f.Codec, "codec", "", "your own functions, as `Encode,Decode`: the row \"yours\", and the baseline")
	cmd.Flags().StringVar(&f.Message, "message", "", "the `NAME` of the message, if the .proto file has several")
	cmd.Flags().StringArrayVarP(&f.Imports, "proto-path", "I", nil, "a `DIR` that the .proto file's imports start from; may be repeated")
	cmd.Flags().BoolVar(&f.Delimited, "delimited", false, "take each file of --data for a length-delimited protobuf stream")
	cmd.Flags().StringVar(&f.peek, "peek", "", "the `FIELD` that peek reads, such as Head.Time (default an id, or the first scalar)")
	cmd.Flags().StringVar(&f.emit, "emit", "", "write the schemas and converters to `DIR`")
	cmd.Flags().BoolVar(&f.Whole, "whole", false, "take a top-level JSON array as one message, not as many")
	cmd.Flags().BoolVar(&f.showType, "show-type", false, "print the type made from a JSON sample or a .proto file, and stop")
	return cli.Command{
		Command:  cmd,
		Teaser:   "serbench try ./internal/order.Order       every serializer on a type of your own",
		NoTarget: "try needs a type or a sample, as in `serbench try ./internal/order.Order` or `serbench try response.json`",
		Run: func(m cli.Measurement, target string) error {
			f.Target, f.Seed = target, m.Plan.Settings.Seed
			f.defaultRows = !cmd.Flags().Changed("serializers") && m.Plan.Resume == nil
			return f.run(m, b)
		},
	}
}

func (f flags) run(m cli.Measurement, b try.Builder) error {
	if f.Whole && f.Data == "" && !f.IsSample() {
		m.Warn("--whole does nothing without --data or a JSON sample")
	}
	if f.Delimited && f.Data == "" {
		m.Warn("--delimited does nothing without --data")
	}
	if f.Lenient && f.Data == "" {
		m.Warn("--lenient does nothing without --data")
	}
	s, err := source.Open(f.Request)
	if err != nil {
		return err
	}
	if s.Data != nil {
		for _, file := range s.Data.Files {
			if err := m.Spare(file.Info); err != nil {
				return err
			}
		}
	}
	switch {
	case f.showType && s.Message != nil:
		return m.Print(s.Message.Files[protobuf.PlainFile])
	case f.showType && s.Inferred == nil:
		return errors.New("--show-type prints the type made from a JSON sample or a .proto file, but the target names a Go type")
	case f.showType:
		m.Warn(s.Warnings...)
		return m.Print(s.Inferred)
	}
	return m.Run(func(ctx context.Context, progress func(phase, detail string, done float64)) (cli.Built, error) {
		trial, err := b.Prepare(ctx, try.Request{Source: s, Peek: f.peek, Emit: f.emit, Plan: m.Plan, DefaultRows: f.defaultRows, Progress: progress})
		return cli.Built(trial), err
	})
}
