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

// spellings says how the bytes of two equal documents differ.
func (r *Reference) spellings(a, b tree.Node, public bool) (all []spelling) {
	add := func(what string, example func() results.Phrase) {
		if !slices.ContainsFunc(all, func(s spelling) bool { return s.what == what }) {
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
		return []spelling{{what: "white space"}}
	}
	return []spelling{{what: fieldOrder}}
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

func (j *judge) addSpellings(more []spelling) {
	for _, s := range more {
		if !slices.ContainsFunc(j.spellings, func(other spelling) bool { return other.what == s.what }) {
			j.spellings = append(j.spellings, s)
		}
	}
}

// spelling tells of an order that varies in the same words, whatever order it happened to have.
func (j *judge) spelling() results.Phrase {
	order := map[[2]bool]string{
		{true, false}: keyOrder + ", which varies from call to call where " + j.Row + "'s does not",
		{false, true}: keyOrder + ", which is fixed where " + j.Row + "'s varies from call to call",
		{true, true}:  keyOrder + ", which varies from call to call in both",
	}[[2]bool{j.row.varies(), j.varies()}]
	words, separator := results.Phrasef("the bytes differ in"), " "
	if order != "" {
		words, separator = results.Phrasef("%s %s", words, order), ", and in "
	}
	for _, s := range j.spellings {
		if order != "" && (s.what == keyOrder || s.what == fieldOrder) {
			continue
		}
		words, separator = results.Phrasef("%s%s%s", words, separator, s.what), ", and in "
		if s.example.Text != "" {
			words = results.Phrasef("%s (%s)", words, s.example)
		}
	}
	return words
}
