package infer

import (
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const maxName = 48

var (
	word        = regexp.MustCompile(`[A-Z]*[a-z0-9]+|[A-Z]+`)
	accent      = regexp.MustCompile(`\pM`)
	extensions  = regexp.MustCompile(`(?i)(\.[a-z]+)?(\.gz)?$`)
	initialisms = strings.Fields("API CPU DNS HTML HTTP HTTPS ID IP JSON OS SHA SQL SSH TCP TLS TTL UI UID URI URL UUID XML")
)

// identifier joins the ASCII words of text, capitalized. The result may be empty or start with a digit.
func identifier(text string) string {
	var name string
	for _, w := range word.FindAllString(accent.ReplaceAllString(norm.NFD.String(text), ""), maxName) {
		switch upper := strings.ToUpper(w); {
		case slices.Contains(initialisms, upper):
			name += upper
		case upper == "IDS" || upper == "URLS":
			name += strings.TrimSuffix(upper, "S") + "s"
		default:
			name += upper[:1] + w[1:]
		}
	}
	return name[:min(len(name), maxName)]
}

// exported returns an exported identifier like text, starting with noun if it must.
func exported(text, noun string) string {
	name := identifier(text)
	if !token.IsExported(name) {
		return noun + name
	}
	return name
}

func rootName(path string) string {
	if name := identifier(extensions.ReplaceAllString(filepath.Base(path), "")); token.IsExported(name) {
		return name
	}
	return "Record"
}

// singular names one element of a collection.
func singular(name string) string {
	for _, rule := range [][2]string{
		{"Children", "Child"}, {"Series", "SeriesItem"}, {"ies", "y"}, {"sses", "ss"}, {"tuses", "tus"}, {"xes", "x"},
		{"tches", "tch"}, {"nches", "nch"}, {"shes", "sh"}, {"ss", "ssItem"}, {"us", "usItem"}, {"sis", "sis"}, {"s", ""},
	} {
		if stem, ok := strings.CutSuffix(name, rule[0]); ok {
			return stem + rule[1]
		}
	}
	return name + "Item"
}

// A scope gives out names that differ by more than case, since some serializers fold it.
type scope map[string]bool

// claim returns the first wish that is free, or else the first with a number.
func (s scope) claim(wishes ...string) string {
	for n := 0; ; n++ {
		name := wishes[0] + strconv.Itoa(n-len(wishes)+2)
		if n < len(wishes) {
			name = wishes[n]
		}
		if folded := strings.ToLower(name); !s[folded] {
			s[folded] = true
			return name
		}
	}
}

// assignNames names the types and their fields, and orders the structs from the root down.
func (m *model) assignNames(root string) {
	types := scope{}
	types.claim(textName)
	m.name, m.structs = types.claim(root), nil
	reach := func(t *goType, wish, parent string) {
		collection := false
		for ; t.elem != nil; t = t.elem {
			collection = collection || t.prefix != pointerTo
		}
		if t.name != "" {
			return
		}
		if collection {
			wish = singular(wish)
		}
		if len(t.fields) == 0 {
			wish = "Empty"
		}
		t.name = types.claim(wish, parent[:min(len(parent), maxName)]+wish)
		m.structs = append(m.structs, t)
	}
	if m.root.id != 0 {
		m.root.name, m.structs = m.name, []*goType{m.root}
	}
	reach(m.root, m.name, "")
	for i := 0; i < len(m.structs); i++ {
		s := m.structs[i]
		nameFields(s.fields)
		for _, f := range s.fields {
			reach(f.typ, f.name, s.name)
		}
	}
}

func nameFields(fields []*field) {
	names := scope{}
	names.claim("XMLName") // encoding/xml takes that field for the element's name
	for _, f := range fields {
		f.name = names.claim(exported(f.key, "Field"))
	}
}
