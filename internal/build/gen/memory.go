package gen

import (
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

// HasGaps reports whether a struct's carried fields alone would lie otherwise in memory than it does.
func HasGaps(t *schema.Type) bool {
	return len(t.Omitted) > 0 || slices.ContainsFunc(t.Fields, func(f *schema.Field) bool { return len(f.Index) > 1 })
}

// LaidOut returns the lines of a struct that lies in memory as t does. Declare gives
// that of each carried field. Blanks stand for the others, with their pointers in place.
func LaidOut(t *schema.Type, declare func(*schema.Field) string) []string {
	fields := slices.Concat(t.Fields, t.Omitted)
	slices.SortFunc(fields, func(a, b *schema.Field) int { return slices.Compare(a.Index, b.Index) })
	lines, end := []string{fmt.Sprintf("_ [0]uint%d", 8*t.Align)}, 0
	// Padding that the compiler adds by itself is left to it, since it differs between platforms.
	padTo := func(offset, align int) {
		if offset > (end+align-1)/align*align {
			lines = append(lines, fmt.Sprintf("_ [%d]byte", offset-end))
		}
	}
	for _, f := range fields {
		line, size, align := "_ "+f.Filler.Type, f.Filler.Size, f.Filler.Align
		switch {
		case slices.Contains(t.Fields, f):
			line, size, align = declare(f), f.Type.Size, f.Type.Align
		case f.Type != nil && f.Type.Kind == schema.Interface:
			line, size, align = "_ any", f.Type.Size, f.Type.Align
		case size == 0:
			continue
		}
		padTo(f.Offset, align)
		lines, end = append(lines, line), f.Offset+size
	}
	padTo(t.Size, t.Align)
	return lines
}
