package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// A listing is one list in each of its shapes.
type listing struct {
	text  func(document.Style) []byte
	table document.Table // for Markdown and CSV
	items any            // for JSON
}

func (a *app) listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the serializers, workloads or features",
		Example: `  serbench list serializers                 one line each
  serbench list serializers sonic gob       their notes, settings and rows
  serbench list serializers --modes all     every row
  serbench list workloads -f json`,
	}
	cmd.AddCommand(
		a.listSerializersCommand(),
		a.listSubcommand("workloads", "List the built-in workloads", a.workloadListing),
		a.listSubcommand("features", "List the features that rows can be filtered by", a.featureListing),
	)
	requireSubcommand(cmd)
	return cmd
}

func (a *app) listSubcommand(use, short string, list func(args []string) (listing, error)) *cobra.Command {
	var flags outputFlags
	cmd := &cobra.Command{
		Use:               use,
		Short:             short,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error {
			l, err := list(args)
			if err != nil {
				return err
			}
			return a.writeListing(l, flags)
		},
	}
	flags.addTo(cmd, tableFormats)
	return cmd
}

func (a *app) writeListing(l listing, flags outputFlags) error {
	out, err := a.openOutput(flags)
	if err != nil {
		return err
	}
	defer out.close()
	switch out.format {
	case formatMarkdown:
		return out.write(document.Document{{Table: l.table}}.Markdown())
	case formatCSV:
		return out.write(l.table.CSV())
	case formatJSON:
		return out.writeJSON(l.items)
	}
	return out.write(l.text(out.style()))
}

func (a *app) workloadListing([]string) (listing, error) {
	type item struct {
		Name        string `json:"name"`
		Group       string `json:"group"`
		Default     bool   `json:"default"`
		Peek        string `json:"peek"`
		Description string `json:"description"`
	}
	var items []item
	table := document.NewTable("name", "group", "default", "peek", "description")
	for _, w := range a.suite.Workloads {
		byDefault := slices.Contains(a.defaults, w.Name)
		items = append(items, item{w.Name, w.Group, byDefault, w.Peek, w.Description})
		table.Add(document.Texts(w.Name, w.Group, yesOrNo(byDefault), w.Peek, w.Description)...)
	}
	return listing{document.Document{{Table: table}}.Text, table, items}, nil
}

func (a *app) featureListing([]string) (listing, error) {
	table := document.NewTable("name", ">rows", "description")
	rows := a.rows()
	for _, f := range catalog.Features() {
		count := 0
		for _, r := range rows {
			if slices.Contains(r.Features, f.Name) {
				count++
			}
		}
		table.Add(document.Text(f.Name), document.Number(float64(count), results.Count), document.Text(f.Description))
	}
	return listing{document.Document{{Table: table}}.Text, table, catalog.Features()}, nil
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}
