package cli

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/page"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/results"
)

// The formats. Each name is also the extension that picks it.
const (
	formatText     = "txt"
	formatMarkdown = "md"
	formatCSV      = "csv"
	formatJSON     = "json"
	formatBench    = "bench"
	formatHTML     = "html"
)

var (
	tableFormats  = []string{formatText, formatMarkdown, formatCSV, formatJSON}
	checkFormats  = append(slices.Clone(tableFormats), formatHTML)
	reportFormats = append(slices.Clone(tableFormats), formatBench, formatHTML)
	formatAliases = map[string]string{"text": formatText, "markdown": formatMarkdown, "htm": formatHTML}
)

func render(f *results.File, format string, style document.Style) ([]byte, error) {
	switch format {
	case formatMarkdown:
		return report.Markdown(f), nil
	case formatCSV:
		return report.CSV(f), nil
	case formatJSON:
		return document.JSON(f)
	case formatBench:
		return report.Bench(f), nil
	case formatHTML:
		return page.HTML(f)
	}
	return report.Text(f, style), nil
}

// outputFlags say where a command's result goes, and in which format.
type outputFlags struct {
	format, file string
	formats      []string
}

func (o *outputFlags) addTo(cmd *cobra.Command, formats []string) {
	o.formats = formats
	cmd.Flags().StringVarP(&o.format, "format", "f", "",
		strings.Join(formats, ", ")+" (default txt, or the extension of -o)")
	addOutputFlag(cmd, &o.file)
	complete(cmd, "format", formats)
}

func addOutputFlag(cmd *cobra.Command, file *string) {
	*file = standardOutput
	cmd.Flags().VarP(fileName{file}, "output", "o", "where to write")
}

func addSaveFlag(cmd *cobra.Command, file *string) {
	cmd.Flags().Var(fileName{file}, "save", "also write the results file there")
}

// An output is a destination with its format.
type output struct {
	*destination
	format string
}

// openOutput refuses to overwrite any of the files that the output is made from.
func (a *app) openOutput(o outputFlags, inputs ...saved) (output, error) {
	format, err := a.pickFormat(o)
	if err != nil {
		return output{}, err
	}
	d, err := a.open(o.file)
	return output{d, format}, cmp.Or(err, spare(d, inputs...))
}

func (a *app) pickFormat(o outputFlags) (string, error) {
	asked := o.format
	if asked == "" {
		asked = strings.TrimPrefix(filepath.Ext(strings.TrimSuffix(o.file, gzipped)), ".")
	}
	format := strings.ToLower(asked)
	if alias, ok := formatAliases[format]; ok {
		format = alias
	}
	switch {
	case slices.Contains(o.formats, format):
		return format, nil
	case o.format != "":
		return "", catalog.Unknown("format", o.format, o.formats)
	case asked != "":
		a.say("warning: .%s is not a format, so %s gets txt; -f picks another", asked, o.file)
	}
	return formatText, nil
}

func (o output) writeReport(f *results.File) error {
	data, err := render(f, o.format, o.style())
	if err != nil {
		return err
	}
	return o.write(data)
}

// writeDocument takes any format but Markdown for text.
func (o output) writeDocument(d document.Document) error {
	if o.format == formatMarkdown {
		return o.write(d.Markdown())
	}
	return o.write(d.Text(o.style()))
}

func (d *destination) writeJSON(v any) error {
	data, err := document.JSON(v)
	if err != nil {
		return err
	}
	return d.writeAsNamed(data)
}

func (o output) write(data []byte) error { return o.writeAsNamed(data) }

// gzipped ends the name of a file that is to be compressed.
const gzipped = ".gz"

func (d *destination) writeAsNamed(data []byte) error {
	if strings.HasSuffix(d.name, gzipped) {
		data = results.Gzip(data)
	}
	return d.write(data)
}

func (d *destination) style() document.Style {
	width, ok := terminal(d.stream)
	if !ok {
		return document.Style{}
	}
	return document.Style{Colour: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb", Bars: true, Width: width}
}

// terminal reports whether w is a terminal, and its width if that is known.
func terminal(w io.Writer) (width int, ok bool) {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0, false
	}
	width, _, _ = term.GetSize(int(file.Fd()))
	return max(width, 0), true
}
