package schema

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"time"
	"unicode"
	"unicode/utf8"
)

// shownRunes bounds a value in a note.
const shownRunes = 48

func show(v reflect.Value) string { return Excerpt(text(v)) }

// Excerpt returns the start of a long value.
func Excerpt(value string) string { return excerpt([]rune(value), 0) }

func showBoth(a, b reflect.Value) (string, string) { return Excerpts(text(a), text(b)) }

// Excerpts cuts two long values around the place where they first differ.
func Excerpts(a, b string) (string, string) {
	first, second := []rune(a), []rune(b)
	common := 0
	for common < min(len(first), len(second)) && first[common] == second[common] {
		common++
	}
	start := 0
	if common >= shownRunes {
		start = common - shownRunes/2
	}
	return excerpt(first, start), excerpt(second, start)
}

func excerpt(runes []rune, start int) string {
	end := min(start+shownRunes, len(runes))
	shown := string(runes[start:end])
	if start > 0 {
		shown = "..." + shown
	}
	if end < len(runes) {
		shown += "..."
	}
	return shown
}

func text(v reflect.Value) string {
	if !v.IsValid() {
		return "nil"
	}
	switch t := Dynamic(v.Type()); {
	case t.Kind == Pointer || t.Kind == Interface:
		return text(v.Elem())
	case t.Kind == String:
		return strconv.Quote(v.String())
	case t.Kind == Bytes && isText(v.Bytes()):
		return fmt.Sprintf("%#q", v.Bytes())
	case t.Kind == Bytes || t.IsByteArray():
		if v.Len() == 0 {
			return "no bytes"
		}
		return fmt.Sprintf("%#x", addressOf(v).Elem().Bytes())
	case t.Kind == Time:
		return asTime(v).Format(time.RFC3339Nano)
	case t.Kind == Opaque:
		return opaqueText(t, v)
	}
	return fmt.Sprint(v)
}

// isText reports whether data is there to be read by people.
func isText(data []byte) bool {
	unreadable := func(r rune) bool { return r == utf8.RuneError || !unicode.IsPrint(r) && !unicode.IsSpace(r) }
	return len(data) > 0 && !bytes.ContainsFunc(data, unreadable)
}

// noun says what kind of value v is, and nothing more about it.
func noun(v reflect.Value) string {
	if !v.IsValid() {
		return "a value"
	}
	switch t := Dynamic(v.Type()); {
	case t.Kind == String || t.Kind == Bool || t.Kind == Time:
		return "a " + string(t.Kind)
	case t.Kind.IsScalar():
		return "a number"
	case t.Kind == Bytes || t.IsByteArray():
		return "bytes"
	case t.Kind == Opaque:
		return "a " + t.Display
	}
	return "a value"
}

func opaqueText(t *Type, v reflect.Value) string {
	data, err := MarshalAs(t.Forms[0], v)
	if err != nil {
		return "a value that does not marshal"
	}
	if quoted := strconv.Quote(string(data)); len(data) == 0 || quoted != `"`+string(data)+`"` {
		return quoted
	}
	return string(data)
}

type mapEntry struct {
	key, elem reflect.Value
	order     string
}

// sortedEntries makes notes and hashes independent of a map's own order.
func sortedEntries(m reflect.Value) []mapEntry {
	entries := make([]mapEntry, 0, m.Len())
	for key, elem := range m.Seq2() {
		entries = append(entries, mapEntry{key, elem, text(key)})
	}
	slices.SortFunc(entries, func(a, b mapEntry) int { return cmp.Compare(a.order, b.order) })
	return entries
}

// Entries yields a map's keys and elements in an order that does not change. The map may be changed meanwhile.
func Entries(m reflect.Value) iter.Seq2[reflect.Value, reflect.Value] {
	return func(yield func(key, elem reflect.Value) bool) {
		for _, entry := range sortedEntries(m) {
			if !yield(entry.key, entry.elem) {
				return
			}
		}
	}
}
