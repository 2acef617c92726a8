package cli

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/versions"
	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// A listedRow is a row with the description of its serializer.
type listedRow struct {
	results.Row
	Module        string   `json:"module"`
	Version       string   `json:"version"`
	Format        string   `json:"format"`
	Licence       string   `json:"licence"`
	CrossLanguage bool     `json:"cross_language"`
	OtherModes    []string `json:"other_modes,omitempty"` // of the serializer's other rows
	Notes         string   `json:"notes"`
}

func (a *app) listSerializersCommand() *cobra.Command {
	var filter catalog.Filter
	cmd := a.listSubcommand("serializers [NAME...]", "List the serializers, or describe the named ones in full",
		func(names []string) (listing, error) { return a.serializerListing(filter, names) })
	cmd.Args = cobra.ArbitraryArgs
	cmd.ValidArgsFunction = completeNames(catalog.Names(catalog.Rows(a.suite.Serializers)))
	a.addRowFlags(cmd, &filter)
	return cmd
}

func (a *app) serializerListing(filter catalog.Filter, names []string) (listing, error) {
	for _, name := range names {
		filter.Serializers = append(filter.Serializers, strings.Split(name, ",")...)
	}
	if len(names) > 0 && filter.Modes == nil {
		filter.Modes = []string{catalog.All}
	}
	all := catalog.Rows(a.suite.Serializers)
	picked, err := filter.Select(all)
	if err != nil {
		return listing{}, err
	}
	var rows []listedRow
	table := document.NewTable("name", "serializer", "module", "format", "licence", "cross_language", "features", "other_modes", "settings", "notes", "version")
	for _, row := range picked {
		r := a.listed(row, all)
		rows = append(rows, r)
		table.Add(document.Texts(
			r.Name, r.Serializer, r.Module, r.Format, r.Licence, yesOrNo(r.CrossLanguage),
			strings.Join(r.Features, " "), strings.Join(r.OtherModes, " "), strings.Join(r.Settings, "; "), r.Notes, r.Version,
		)...)
	}
	text := overview
	if len(names) > 0 {
		text = descriptions
	}
	return listing{func(style document.Style) []byte { return text(rows, style) }, table, rows}, nil
}

func (a *app) listed(row results.Row, all []results.Row) listedRow {
	s := catalog.Serializers(a.suite.Serializers, []results.Row{row})[0]
	own := slices.DeleteFunc(slices.Clone(all), func(r results.Row) bool { return r.Serializer != s.Name })
	others := slices.DeleteFunc(catalog.Modes(own), func(mode string) bool { return slices.Contains(row.Modes, mode) })
	return listedRow{row, s.Module, versions.Own().Of(s.Module), s.Format, s.Licence, s.CrossLanguage, others, s.Notes}
}

// overview gives each row a line. A list of base rows has room for their modes.
func overview(rows []listedRow, style document.Style) []byte {
	baseOnly := !slices.ContainsFunc(rows, func(r listedRow) bool { return len(r.Modes) > 0 })
	table := document.NewTable("name", "format", "features")
	if baseOnly {
		table = document.NewTable("name", "format", "features", "modes")
	}
	for _, r := range rows {
		line := []string{r.Name, r.Format, strings.Join(r.Features, " "), strings.Join(r.OtherModes, " ")}
		table.Add(document.Texts(line[:len(table.Columns)]...)...)
	}
	return document.Document{{Table: table}}.Text(style)
}

func descriptions(rows []listedRow, style document.Style) []byte {
	var out bytes.Buffer
	field := func(label, text string) { out.WriteString(style.Paragraph(fmt.Sprintf("  %-16s", label), text)) }
	for i, r := range rows {
		if i == 0 || r.Serializer != rows[i-1].Serializer {
			fmt.Fprintf(&out, "\n%s\n%s\n", r.Serializer, style.Paragraph("  ", r.Notes))
			field("module", r.Module)
			field("version", r.Version)
			field("licence", r.Licence)
			field("format", r.Format)
			field("cross-language", yesOrNo(r.CrossLanguage))
			out.WriteByte('\n')
		}
		field("row", r.Name)
		field("  features", strings.Join(r.Features, " "))
		for _, setting := range r.Settings {
			field("  setting", setting)
		}
	}
	return bytes.TrimPrefix(out.Bytes(), []byte("\n"))
}
