package guard

import (
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/guard/change"
	"github.com/serbench/serbench/internal/results"
)

// standIns tells where a row ran on something else than the user's program does.
func (g guard) standIns(before, after *build) (findings []change.Finding) {
	add := func(severity change.Severity, format string, args ...any) {
		findings = append(findings, change.Finding{Severity: severity, Kind: change.StandIn, Text: results.Phrasef(format, args...)})
	}
	const onCopy = "%s ran on a copy of the type (%s); --codec checks the very calls that you make"
	switch {
	case before.standIn != "" && after.standIn != "":
		add(change.Notice, onCopy, "each side", after.standIn)
	case before.standIn != "": // the change itself has a part in that
		add(change.Unchecked, onCopy, "old code", before.standIn)
	case after.standIn != "":
		add(change.Unchecked, onCopy, "new code", after.standIn)
	}
	if e := after.emitted; e != nil && e.Stale {
		add(change.Unchecked, "the type has changed since %s was written, so this checked what emit would write now; run `serbench emit` again", e.Numbers)
	}
	if g.inventsSchema(after) {
		add(change.Notice, "serbench made the schema, and numbered the fields by their serbench tags or else their order; "+
			"if you keep one of your own, name its .proto file, or your functions with --codec")
	}
	return findings
}

// inventsSchema reports whether the row's messages follow a schema that the user has neither written nor emitted.
func (g guard) inventsSchema(b *build) bool {
	needsSchema := slices.ContainsFunc(g.builder.Backends, func(backend gen.Backend) bool {
		return !backend.Dialect.Twin && slices.Contains(backend.Variants(), results.Variant(b.row.Name))
	})
	return needsSchema && b.emitted == nil && b.source.Message == nil
}
