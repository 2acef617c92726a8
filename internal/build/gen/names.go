package gen

import (
	"fmt"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

// Words are what a compiler cannot take as the name of a type or of a field.
// Letter case and underscores make no difference.
type Words struct {
	Reserved []string // keywords, and what its generated code declares
	Derived  []string // what it declares for each name, such as "Get%s"
}

// A namer gives out names that every compiler takes, and that stay distinct
// whatever it does to their letter case.
type namer struct {
	Words
	noun  string // added to a name that is taken
	taken map[string]bool
}

func newNamer(words Words, noun string) *namer {
	n := &namer{Words: words, noun: noun, taken: map[string]bool{}}
	for _, word := range words.Reserved {
		n.taken[fold(word)] = true
	}
	return n
}

func fold(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

var asciiWord = regexp.MustCompile(`[A-Za-z0-9]+`)

// claim returns a free name like wish, of ASCII letters and digits, that starts with a capital.
func (n *namer) claim(wish string) string {
	base := ""
	for _, word := range asciiWord.FindAllString(wish, -1) {
		base += strings.ToUpper(word[:1]) + word[1:]
	}
	if !token.IsExported(base) {
		base = n.noun + base
	}
	name := base
	for attempt := 1; slices.ContainsFunc(n.forms(name), func(form string) bool { return n.taken[form] }); attempt++ {
		if name = base + n.noun; attempt > 1 {
			name += strconv.Itoa(attempt)
		}
	}
	for _, form := range n.forms(name) {
		n.taken[form] = true
	}
	return name
}

func (n *namer) forms(name string) []string {
	forms := []string{fold(name)}
	for _, pattern := range n.Derived {
		forms = append(forms, fold(fmt.Sprintf(pattern, name)))
	}
	return forms
}

// describe suggests a name for the record that carries t.
func (d Dialect) describe(t *schema.Type) string {
	switch {
	case t.Name != "":
		return qualifiedName.ReplaceAllString(t.Name, "$2")
	case t.Kind == schema.Pointer:
		return "Optional " + d.describe(t.Elem)
	case t.Kind == schema.Map:
		return d.describe(t.Key) + " To " + d.describe(t.Elem)
	case t.Kind == schema.Bytes:
		return "Bytes"
	case t.IsByteArray():
		return fmt.Sprintf("Bytes%d", t.Len)
	case t.Elem != nil:
		return d.describe(t.Elem) + " List"
	case t.Kind == schema.Struct:
		return "Anonymous"
	case IsJSONLike(t) && d.Unions != nil:
		return "JSON"
	}
	return string(t.Kind)
}

var (
	afterLower   = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	afterAcronym = regexp.MustCompile(`([A-Z])([A-Z][a-z]{2})`)
)

// Snake turns "DestID" into "dest_id".
func Snake(name string) string {
	return strings.ToLower(afterLower.ReplaceAllString(afterAcronym.ReplaceAllString(name, "${1}_$2"), "${1}_$2"))
}

// LowerCamel turns "NFSUnstable" into "nfsUnstable".
func LowerCamel(name string) string {
	first, _, _ := strings.Cut(Snake(name), "_")
	return first + name[len(first):]
}
