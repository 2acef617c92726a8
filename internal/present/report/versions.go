package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// versions lists each library with the version that was measured. A row whose name holds its version says so itself.
func versions(f *results.File) string {
	var all []string
	for _, r := range f.Rows {
		if version := f.VersionOf(r); version != "" && results.ParseRow(r.Name).Version != version {
			name := results.RowID{Serializer: r.Serializer, Version: results.ParseRow(r.Name).Version}
			all = append(all, name.String()+" "+version)
		}
	}
	return strings.Join(document.Distinct(all), ", ")
}

// olderVersions has a note for each library that was measured at an older version than serbench's own.
func olderVersions(f *results.File) (notes []document.Note) {
	for _, r := range f.Rows {
		if text := Outdated(f, r); text != "" && results.ParseRow(r.Name).Version == "" {
			notes = document.Gather(notes, about(r.Name, "version", document.Caution, text))
		}
	}
	return notes
}

// Outdated says that serbench has a newer version of a row's library, and how to measure both. It is empty if it has none.
func Outdated(f *results.File, r results.Row) string {
	if r.Newer == "" {
		return ""
	}
	older := results.RowID{Serializer: r.Serializer, Version: results.ParseRow(r.Name).Version}
	newer := results.RowID{Serializer: r.Serializer, Version: r.Newer}
	return fmt.Sprintf("measured at %s; serbench has %s, and -s %s,%s measures both", cmp.Or(f.VersionOf(r), "an older version"), r.Newer, older, newer)
}
