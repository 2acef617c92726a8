package cli

import (
	"fmt"
	"strings"

	"github.com/serbench/serbench/internal/measure/versions"
	"github.com/serbench/serbench/internal/results"
)

// probedElsewhere warns of the rows that this executable is about to probe at another version than was measured.
func probedElsewhere(f *results.File, rows []results.Row) (warnings []string) {
	own := versions.Own()
	for _, row := range rows {
		measured, _, _ := strings.Cut(f.VersionOf(row), " ") // without its native compiler
		probed := own.Of(f.LibraryOf(row).Module)
		if row.Name == results.Unversioned(row.Name) && measured != "" && probed != "" && measured != probed {
			warnings = append(warnings, fmt.Sprintf("%s was measured at %s, but the probes run on %s; `serbench run -s %[1]s@VERSION --check` probes another",
				row.Name, f.VersionOf(row), probed))
		}
	}
	return warnings
}
