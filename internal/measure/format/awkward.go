package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/measure/tree"
)

// A syntax writes the documents of a format that names its keys. A scalar is written as its Form.
type syntax struct {
	collection func(kind tree.Kind, keys []tree.Node, items []string) string
	rootSkip   int // the bytes that an item has before its value, and a whole message lacks

	text    func(string) string // it escapes no more than it must
	integer func(int64) string
	float   func(float64) string
	null    string

	literals  []literal // beyond those of every format
	malformed string    // a value that a reader can skip, but not read; empty if there is none
	trailers  []string
}

// A literal is an awkward value for the fields that it fits.
type literal struct {
	label string
	fits  func(tree.Node) bool
	form  string
}

func isString(n tree.Node) bool { return n.Kind == tree.String }
func isBool(n tree.Node) bool   { return n.Kind == tree.Bool }
func isList(n tree.Node) bool   { return n.Kind == tree.List }
func isMap(n tree.Node) bool    { return n.Kind == tree.Map }

func isNumber(n tree.Node) bool {
	return n.Kind == tree.Number || n.Kind == tree.Integer || n.Kind == tree.Float
}

func isInteger(n tree.Node) bool {
	return n.Kind == tree.Integer || n.Kind == tree.Number && !strings.ContainsAny(n.Form, ".eE")
}

func (s syntax) allLiterals() []literal {
	return append([]literal{
		{"null for a value", isString, s.null},
		{"null for a value", isNumber, s.null},
		{"null for a value", isBool, s.null},
		{"null for a value", isList, s.null},
		{"null for a value", isMap, s.null},
		{"invalid UTF-8", isString, s.text("a\xffb")},
		{"a number out of range", isInteger, s.integer(1<<32 + 1<<16 + 300)},
		{"a number out of range", isNumber, s.float(1e39)},
		{"a negative number", isInteger, s.integer(-1)},
		{"a fraction for an integer", isInteger, s.float(1.5)},
		{"1.0 for an integer", isInteger, s.float(1)},
		{"a string for a number", isNumber, s.text("7")},
		{"a number for a string", isString, s.integer(7)},
	}, s.literals...)
}

func (s syntax) write(n tree.Node) string {
	if !isList(n) && !isMap(n) {
		return n.Form
	}
	items := make([]string, len(n.Items))
	for i, item := range n.Items {
		items[i] = s.write(item)
	}
	return s.collection(n.Kind, n.Keys, items)
}

func (s syntax) message(root tree.Node) []byte { return []byte(s.write(root)[s.rootSkip:]) }

func (s syntax) key(text string) tree.Node {
	return tree.Node{Kind: tree.String, Text: text, Form: s.text(text)}
}

// A twister changes one place of a sound message at a time.
type twister struct {
	syntax
	read  func([]byte) (tree.Node, error)
	names Names
}

func (t twister) inputs(messages [][]byte) (inputs []Input) {
	sites := t.sites(messages)
	add := func(label string, fits func(tree.Node) bool, change func(parent *tree.Node, i int)) {
		for _, s := range pick(sites, fits) {
			inputs = append(inputs, Input{Label: label, Path: s.path, Bytes: t.message(s.changed(change)), Plain: s.plain})
		}
	}
	add("a key in another case", func(tree.Node) bool { return true }, func(parent *tree.Node, i int) {
		if isMap(*parent) && isString(parent.Keys[i]) {
			parent.Keys[i] = t.key(otherCase(parent.Keys[i].Text))
		}
	})
	repeat := func(fits func(tree.Node) bool, second tree.Node) {
		add("a repeated key", fits, func(parent *tree.Node, i int) {
			if isMap(*parent) {
				parent.Add(parent.Keys[i], second)
			}
		})
	}
	repeat(isNumber, tree.Node{Form: t.integer(7)})
	repeat(isString, tree.Node{Form: t.text("again")})
	repeat(isMap, tree.Node{Kind: tree.Map})
	repeat(isList, tree.Node{Kind: tree.List})
	for _, l := range t.allLiterals() {
		add(l.label, l.fits, func(parent *tree.Node, i int) { parent.Items[i] = tree.Node{Form: l.form} })
	}
	if len(sites) == 0 {
		return framingInputs(messages)
	}
	inputs = slices.Concat(inputs, t.ordinary(sites), t.unknownKeys(sites), framings(sites[0].plain, t.trailers))
	return slices.DeleteFunc(inputs, func(in Input) bool { return slices.Equal(in.Bytes, in.Plain) })
}

// ordinary shows who escapes HTML and who sorts a map, where the values have no such text and no map of several entries.
func (t twister) ordinary(sites []site) (inputs []Input) {
	add := func(label string, fits func(tree.Node) bool, value func(old tree.Node) tree.Node) {
		for _, s := range pick(sites, fits) {
			root := s.changed(func(parent *tree.Node, i int) { parent.Items[i] = value(s.node) })
			inputs = append(inputs, Input{Label: label, Path: s.path, Bytes: t.message(root), Plain: s.plain, Rewrite: true, Noted: true, Ordinary: true})
		}
	}
	add("text with <, > and &", isString, func(tree.Node) tree.Node { return tree.Node{Form: t.text("<&>")} })
	hasEntries := func(n tree.Node) bool {
		return isMap(n) && len(n.Keys) > 0 && isString(n.Keys[0]) && !t.names.IsField(tree.Step{In: tree.Map, Key: n.Keys[0]})
	}
	add("a map of several entries", hasEntries, func(old tree.Node) tree.Node {
		const entries = 12 // so many are in order by chance once in 479 million times
		several := tree.Node{Kind: tree.Map}
		for i := range entries {
			several.Add(t.key(strconv.Itoa(100-i)), old.Items[0])
		}
		return several
	})
	return inputs
}

func otherCase(key string) string {
	if upper := strings.ToUpper(key); upper != key {
		return upper
	}
	return strings.ToLower(key)
}

// unknownKeys go beside a field, since in a map of the user's no key is unknown.
func (t twister) unknownKeys(sites []site) (inputs []Input) {
	i := slices.IndexFunc(sites, func(s site) bool { return t.names.IsField(s.path[len(s.path)-1]) })
	if i < 0 {
		return nil
	}
	add := func(label string, value tree.Node) {
		root := sites[i].changed(func(parent *tree.Node, _ int) { parent.Add(t.key("serbench_unknown"), value) })
		inputs = append(inputs, Input{Label: label, Bytes: t.message(root), Plain: sites[i].plain})
	}
	add("an unknown key", tree.Node{Kind: tree.List, Items: []tree.Node{{Form: t.integer(7)}, {Form: t.text("new")}, {Kind: tree.Map}}})
	if t.malformed != "" {
		add("a malformed value under an unknown key", tree.Node{Form: t.malformed})
	}
	return inputs
}

// largeMessage is the size beyond which a message is not worth sending once for each input.
const largeMessage = 16 << 10

// typical returns the largest message that is not large, which has the most fields set. It is nil if there is none.
func typical(messages [][]byte) []byte {
	small := slices.DeleteFunc(slices.Clone(messages), func(m []byte) bool { return len(m) == 0 || len(m) > 16*largeMessage })
	if len(small) == 0 {
		return nil
	}
	return slices.MaxFunc(small, func(a, b []byte) int { return cmp.Compare(len(a), len(b)) })
}

// framingInputs are those that need no knowledge of the format.
func framingInputs(messages [][]byte) []Input { return framings(typical(messages), []string{"\x00"}) }

func framings(plain []byte, trailers []string) (inputs []Input) {
	if len(plain) == 0 {
		return nil
	}
	for _, trailer := range trailers {
		inputs = append(inputs, Input{Label: "trailing data", Bytes: slices.Concat(plain, []byte(trailer)), Plain: plain})
	}
	return append(inputs,
		Input{Label: "a message without its last byte", Bytes: plain[:len(plain)-1], Plain: plain},
		Input{Label: "an empty message", Plain: plain},
	)
}
