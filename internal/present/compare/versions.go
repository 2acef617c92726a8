package compare

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// versionsOfRows returns the library's version in each run, for the judged rows that both ran.
// It goes by rows, since those of one serializer may each have their own.
func (c *Comparison) versionsOfRows(before, after *results.File) (versions []results.VersionChange) {
	for _, now := range after.Rows {
		i := slices.IndexFunc(before.Rows, func(then results.Row) bool { return then.Name == now.Name })
		if i < 0 || !c.coversRow(now.Name) {
			continue
		}
		versions = append(versions, results.VersionChange{
			Serializer: results.RowID{Serializer: now.Serializer, Version: results.ParseRow(now.Name).Version}.String(),
			Module:     after.LibraryOf(now).Module, Old: before.VersionOf(before.Rows[i]), New: after.VersionOf(now),
		})
	}
	return document.Distinct(versions)
}

func (c *Comparison) addVersions(before, after *results.File) {
	c.Versions = slices.DeleteFunc(c.versionsOfRows(before, after), func(v results.VersionChange) bool { return v.Old == v.New })
}

// sameVersions names the judged libraries if none of them can have changed. One in a folder, or
// the user's own code, changes without a new version.
func (c *Comparison) sameVersions(before, after *results.File) []string {
	var same []string
	for _, v := range c.versionsOfRows(before, after) {
		if v.Old != v.New || v.Serializer == results.Yours || strings.HasPrefix(v.New, "(devel)") {
			return nil
		}
		if v.New != "" {
			same = append(same, results.Unversioned(v.Serializer)+" "+v.New)
		}
	}
	if same == nil {
		return nil
	}
	return []string{some(same)}
}
