package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/serbench/serbench/internal/measure/catalog"
)

// withTwoDashes rewrites -format as --format, since Go's own tools take either.
func withTwoDashes(root *cobra.Command, args []string) []string {
	takesValue := map[string]bool{"--help": false, "--version": false}
	collectFlags(root, takesValue)
	rewritten := append([]string{}, args...) // never nil, or cobra would read os.Args
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		if name, _, _ := strings.Cut(args[i], "="); isLongFlag("-"+name, takesValue) {
			rewritten[i] = "-" + args[i]
		}
		if takesValue[rewritten[i]] {
			i++
		}
	}
	return rewritten
}

func collectFlags(cmd *cobra.Command, takesValue map[string]bool) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		takesValue["--"+f.Name] = f.NoOptDefVal == ""
		if f.Shorthand != "" {
			takesValue["-"+f.Shorthand] = f.NoOptDefVal == ""
		}
	})
	for _, sub := range cmd.Commands() {
		collectFlags(sub, takesValue)
	}
}

// isLongFlag also accepts most of a flag's name, so that -workload is
// reported as a mistyped flag and not read as -w orkload.
func isLongFlag(name string, flags map[string]bool) bool {
	const enough = len("--work")
	for flag := range flags {
		if flag == name && strings.HasPrefix(flag, "--") || len(name) >= enough && strings.HasPrefix(flag, name) {
			return true
		}
	}
	return false
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		return catalog.UnknownAmongMany("flag", "--"+unknown.GetSpecifiedName(), names, cmd.CommandPath()+" --help")
	}
	if _, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return err
	}
	return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
}

// knownCommand rejects the argument of a command that takes only subcommands.
func knownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	// After a flag, a word unlike any command is more likely the flag's second name.
	cmd.SuggestionsMinimumDistance = 2
	if cmd.Flags().NFlag() == 0 || len(cmd.SuggestionsFor(args[0])) > 0 {
		return catalog.Unknown("command", args[0], subcommands(cmd))
	}
	return noArguments(cmd, args)
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	return fmt.Errorf("unexpected argument %q; join a flag's names with commas, quote its globs, or see `%s --help`",
		args[0], cmd.CommandPath())
}

// requireSubcommand makes it an error to leave a subcommand out, where cobra would exit 0.
func requireSubcommand(cmd *cobra.Command) {
	cmd.Args = knownCommand
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return fmt.Errorf("`%s` needs one of: %s", cmd.CommandPath(), strings.Join(subcommands(cmd), ", "))
	}
}

func subcommands(cmd *cobra.Command) []string {
	var names []string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			names = append(names, sub.Name())
		}
	}
	return names
}

// complete has the shell offer names for a flag, after a comma too.
func complete(cmd *cobra.Command, flag string, names []string) {
	// It fails only for a flag that does not exist, which the tests would show.
	_ = cmd.RegisterFlagCompletionFunc(flag, completeNames(names))
}

func completeNames(names []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		cut := strings.LastIndex(typed, ",") + 1
		var offers []string
		for _, name := range names {
			if strings.HasPrefix(name, strings.ToLower(typed[cut:])) {
				offers = append(offers, typed[:cut]+name)
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}
