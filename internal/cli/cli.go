// Package cli is serbench's command line. Each command has a file of its own.
//
// Results go to standard output; progress, warnings and errors to standard error.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// The exit codes.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// An exitError ends the command with its code. Any other error is bad usage or input.
type exitError struct {
	code int
	error
}

// A Program is serbench's command line over one suite.
type Program struct {
	Suite    worker.Suite
	Defaults []string  // the workloads that run when none is named
	Commands []Command // beyond those that every program has

	// Setup, if set, returns the source that sets a row's library up.
	Setup func(row string) string

	// Versions builds the rows of a plan that ask for a version, and the programs for --footprint. Without it, run takes neither.
	Versions Builder
}

// Main is the whole of a process, and returns its exit code. The commands
// start this executable again for each worker.
func (p Program) Main() int {
	if worker.Requested() {
		return worker.Serve(p.Suite)
	}
	return p.app(os.Stdout, os.Stderr).execute(context.Background(), os.Args[1:])
}

// An app is what every command works with.
type app struct {
	suite          worker.Suite
	defaults       []string
	commands       []Command
	setup          func(row string) string
	versions       Builder
	stdout, stderr io.Writer
}

func (p Program) app(stdout, stderr io.Writer) *app {
	return &app{p.Suite, p.Defaults, p.Commands, p.Setup, p.Versions, stdout, stderr}
}

func (a *app) execute(ctx context.Context, args []string) int {
	root := a.rootCommand()
	root.SetArgs(withTwoDashes(root, args))
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	a.say("%v", err)
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.code
	}
	return exitUsage
}

func (a *app) rootCommand() *cobra.Command {
	root := a.runCommand()
	root.Use = "serbench"
	root.Long = `serbench measures Go serializers: speed, size and allocation. It proves each round trip
before timing it, says what a serializer silently changes, and never ranks inside the noise.

With no command, it does "serbench run".`
	root.Example = `  serbench                                  every serializer on three workloads
  serbench -s json,sonic,gob -w all         three serializers on every workload
  serbench report -o results.md             the last run again, as Markdown
  serbench list serializers sonic           what to know before choosing sonic`
	root.Version = version()
	root.Args = knownCommand
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(explainFlagError)
	root.SetVersionTemplate("serbench {{.Version}}\n")
	root.AddCommand(a.runCommand(), a.checkCommand(), a.recommendCommand(), a.reportCommand(),
		a.compareCommand(), a.mergeCommand(), a.listCommand(), a.dumpCommand())
	for _, c := range a.commands {
		root.AddCommand(a.adopt(c))
		root.Example += "\n  " + c.Teaser
	}
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "completion" {
			requireSubcommand(cmd)
		}
	}
	return root
}

// say writes one line to standard error.
func (a *app) say(format string, args ...any) {
	fmt.Fprintln(a.stderr, "serbench:", document.Clean(fmt.Sprintf(format, args...)))
}

func (a *app) warn(warnings []string) {
	for _, warning := range warnings {
		a.say("warning: %s", warning)
	}
}

// rows returns every row that can be measured.
func (a *app) rows() []results.Row {
	return append(catalog.Rows(a.suite.Serializers), catalog.Floors()...)
}

// interruptible returns a context that Ctrl-C cancels, in place of ending the process.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
}

// version is serbench's, also in a command of the user's that imports it.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append(info.Deps, &info.Main) {
			if m.Path == "github.com/serbench/serbench" && m.Replace == nil && m.Version != "" && m.Version != "(devel)" {
				return m.Version
			}
		}
	}
	return "devel"
}
