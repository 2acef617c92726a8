package ranking

import "slices"

// widestTier is how many times the first row's time a chain of ties may reach before it is cut.
const widestTier = 1.5

// firstTier returns how many of the sorted entries share a tier with the first.
//
// A tier ends where every row in it beats every row below. In a close field ties can
// chain on to rows that are several times slower, so a chain past [widestTier] is cut
// at its widest gap, but never above a row that cannot be told from the first.
func (s Selection) firstTier(entries []Entry) int {
	least := s.throughLastTie(entries, 0, 1)
	chain := least
	for i := 1; i < chain; i++ {
		chain = s.throughLastTie(entries, i, chain)
	}
	tooSlow := slices.IndexFunc(entries[:chain], func(e Entry) bool { return e.Mean > widestTier*entries[0].Mean })
	if tooSlow < 0 || entries[0].counted {
		return chain
	}
	gapAbove := func(i int) float64 { return entries[i].Mean / entries[i-1].Mean }
	cut := least
	for i := least + 1; i <= tooSlow; i++ {
		if gapAbove(i) > gapAbove(cut) {
			cut = i
		}
	}
	return cut
}

// throughLastTie returns how many entries there are up to the last that entry i does not beat, and at least least.
func (s Selection) throughLastTie(entries []Entry, i, least int) int {
	count := len(entries)
	for count > least && s.Beats(entries[i], entries[count-1]) {
		count--
	}
	return count
}
