package document

import (
	"fmt"
	"regexp"
	"slices"
)

// mention is what would notify a GitHub user. No backslash prevents that, but a comment after the sign does.
var mention = regexp.MustCompile(`\B@\b`)

// Comment is [Document.Markdown] for a pull request, with its tables cut until it fits in a comment.
func (d Document) Comment() []byte {
	const mostBytes = 60000 // GitHub refuses a comment of more than 65,536 characters
	for most := 1000; ; most /= 2 {
		cut := slices.Clone(d)
		for i, s := range cut {
			if more := len(s.Table.Lines) - most; more > 0 {
				cut[i].Table.Lines, cut[i].Notes = s.Table.Lines[:most], Notes("cut", fmt.Sprintf("%d more, which -f json lists", more))
			}
		}
		if out := mention.ReplaceAll(cut.Markdown(), []byte("@<!---->")); len(out) <= mostBytes || most == 1 {
			return out
		}
	}
}
