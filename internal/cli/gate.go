package cli

import (
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// GateFlags are those of a [Command] that times some rows, and answers with a verdict and no results file.
type GateFlags struct {
	Settings  results.Settings // the command sets the defaults
	Threshold float64

	rows       []string
	keepValues bool
	output     outputFlags
}

// AddTo gives a command the flags.
func (f *GateFlags) AddTo(cmd *cobra.Command) {
	cmd.Flags().VarP(namesValue(&f.rows), "serializers", "s", "the rows that you use; a bare name means its base row")
	cmd.Flags().Var(percentValue(&f.Threshold), "threshold", "how much slower or larger a row may get")
	f.output.addTo(cmd, []string{formatText, formatMarkdown, formatJSON})
	cmd.Flags().BoolVar(&f.keepValues, "keep-values", false, "let md and json quote your own values")
	addSettingsFlags(cmd, &f.Settings)
}

// A Gate is a run with [GateFlags] that have been checked. The caller closes it.
type Gate struct {
	Rows []results.Row // none without -s

	output     output
	keepValues bool
}

// OpenGate refuses whatever can be refused before any time is spent.
func (s Session) OpenGate(f GateFlags) (g Gate, err error) {
	if err := checkSettings(f.Settings); err != nil {
		return g, err
	}
	if f.rows != nil {
		selection := measureFlags{hasTarget: true}
		selection.rows.Serializers = f.rows
		if g.Rows, err = selection.selectRows(s.app.rows()); err != nil {
			return g, err
		}
	}
	g.keepValues = f.keepValues
	g.output, err = s.app.openOutput(f.output)
	return g, err
}

// Close closes the output.
func (g Gate) Close() { g.output.close() }

// Spare refuses to go on if the output is a file that holds the values.
func (g Gate) Spare(values fs.FileInfo) error {
	if g.output.overwrites(values) {
		return fmt.Errorf("the report would overwrite %s, which holds the values; write it to another file", g.output.name)
	}
	return nil
}

// ShowsValues reports whether the output may quote the user's own values. Only text is taken to stay with them.
func (g Gate) ShowsValues() bool { return g.keepValues || g.output.format == formatText }

// A Verdict is an answer in each of a gate's formats. JSON is the value itself.
type Verdict interface {
	Text(document.Style) []byte
	Markdown() []byte
}

// Write writes the answer.
func (g Gate) Write(v Verdict) error {
	switch g.output.format {
	case formatMarkdown:
		return g.output.write(v.Markdown())
	case formatJSON:
		return g.output.writeJSON(v)
	}
	return g.output.write(v.Text(g.output.style()))
}
