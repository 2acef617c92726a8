package compat

import (
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/results"
)

// A spelling is one way in which the same document has other bytes.
type spelling struct {
	what    string
	example results.Phrase // empty if there is none
}

const (
	keyOrder   = "the order of keys"
	fieldOrder = "the order or the framing of fields"
)

func (s spelling) isOrder() bool { return s.what == keyOrder || s.what == fieldOrder }

// spellings has the first example of each way.
type spellings []spelling

func (all spellings) has(s spelling) bool {
	return slices.ContainsFunc(all, func(other spelling) bool { return other.what == s.what })
}

func (all *spellings) add(more ...spelling) {
	for _, s := range more {
		if !all.has(s) {
			*all = append(*all, s)
		}
	}
}

func (all spellings) words() (words results.Phrase) {
	separator := ""
	for _, s := range all {
		words, separator = results.Phrasef("%s%s%s", words, separator, s.what), ", and in "
		if s.example.Text != "" {
			words = results.Phrasef("%s (%s)", words, s.example)
		}
	}
	return words
}

// spellingsOf says how the bytes of two equal documents differ.
func (r *Reference) spellingsOf(a, b tree.Node, public bool) (all spellings) {
	add := func(what string, example func() results.Phrase) {
		if !all.has(spelling{what: what}) {
			all = append(all, spelling{what, example()})
		}
	}
	compareForms := func(path tree.Path, a, b tree.Node) {
		if a.Form == b.Form || a.Kind == tree.Tagged && a.Items[0].Form != b.Items[0].Form {
			return
		}
		add(r.formOf(a.Kind), func() results.Phrase {
			example := r.Names.Show(path)
			if r.Format.Text {
				first, second := tree.ShowBoth(tree.Node{Kind: tree.Number, Text: a.Form}, tree.Node{Kind: tree.Number, Text: b.Form})
				example.Full = r.at(path, results.Phrasef("%s writes %s, the row writes %s", r.Row, first, second)).Full
			}
			if public {
				return example.Public()
			}
			return example
		})
	}
	for pair := range tree.Pairs(a, b) {
		compareForms(pair.Path, pair.A, pair.B)
		for i, key := range pair.A.Keys {
			if other := pair.B.Keys[i]; key.Text != other.Text {
				add(keyOrder, func() results.Phrase { return results.Phrase{} })
			} else {
				compareForms(pair.Path, key, other)
			}
		}
	}
	if all != nil {
		return all
	}
	if r.Format.Text {
		return spellings{{what: "white space"}}
	}
	return spellings{{what: fieldOrder}}
}

func (r *Reference) formOf(kind tree.Kind) string {
	if r.Format.Text && kind == tree.String {
		return "escapes"
	}
	const number = "the form of a number"
	return cmp.Or(map[tree.Kind]string{
		tree.Number: number, tree.Integer: number, tree.Float: number, tree.Time: "the form of a time",
	}[kind], "the form of a length")
}

// spelling tells of an order that varies in the same words, whatever order it happened to have.
func (j *judge) spelling() results.Phrase {
	var order string
	switch own, theirs := j.varies(), j.row.varies(); {
	case own && theirs:
		order = ", which varies from call to call in both"
	case own:
		order = ", which is fixed where " + j.Row + "'s varies from call to call"
	case theirs:
		order = ", which varies from call to call where " + j.Row + "'s does not"
	}
	all := j.spellings
	if order != "" {
		all = slices.Insert(slices.DeleteFunc(slices.Clone(all), spelling.isOrder), 0, spelling{what: keyOrder + order})
	}
	return results.Phrasef("the bytes differ in %s", all.words())
}

// otherSpelling tells how the bytes differ on other values, beyond what [judge.spelling] tells.
func (j *judge) otherSpelling() (words results.Phrase, found bool) {
	rest := slices.DeleteFunc(slices.Clone(j.otherSpellings), func(s spelling) bool {
		return j.spellings.has(s) || s.isOrder() && (j.varies() || j.row.varies())
	})
	return results.Phrasef("on other values the bytes differ in %s", rest.words()), len(rest) > 0
}
