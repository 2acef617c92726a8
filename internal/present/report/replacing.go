package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// The labels of what is said about replacing the baseline.
const (
	dropIn    = "drop-in"
	migration = "migration"
	unchecked = "not checked"
	instead   = "instead"
	but       = "but"
)

// Standing says in one word how a row stands to the baseline. It is empty if the run did not look.
func Standing(c results.Compatibility) string {
	switch {
	case c.Migration:
		return migration
	case c.Verdict == "" && c.Baseline != "":
		return unchecked
	}
	return string(c.Verdict)
}

// candidates returns the standings of the job's rows that stand in one of these ways to the baseline.
func (j job) candidates(standings ...string) ranking.Standings {
	s := j.trip.Selection
	s.Rows = slices.DeleteFunc(slices.Clone(s.Rows), func(row string) bool {
		return row == s.Baseline || !slices.Contains(standings, Standing(j.Compat(row)))
	})
	return s.Standings()
}

func (j job) dropIns() ranking.Standings {
	return j.candidates(string(results.Identical), string(results.Equivalent))
}

// worthReplacing returns the fastest drop-in, unless it is no faster than the baseline.
func (j job) worthReplacing() (ranking.Entry, bool) {
	return j.firstWorthwhile(func(string) bool { return true })
}

// worthImporting is [job.worthReplacing] among the rows that need no generated code.
func (j job) worthImporting() (ranking.Entry, bool) {
	return j.firstWorthwhile(func(row string) bool { return !j.needsGenerator(row) })
}

func (j job) firstWorthwhile(fits func(row string) bool) (ranking.Entry, bool) {
	s := j.dropIns()
	i := slices.IndexFunc(s.Entries, func(e ranking.Entry) bool { return fits(e.Row) })
	if i < 0 || s.Base.Measured() && !s.Beats(s.Entries[i], s.Base) {
		return ranking.Entry{}, false
	}
	return s.Entries[i], true
}

func (j job) row(name string) results.Row {
	return j.file.Rows[slices.IndexFunc(j.file.Rows, func(r results.Row) bool { return r.Name == name })]
}

func (j job) needsGenerator(row string) bool {
	features := j.row(row).Features
	return slices.Contains(features, "codegen") || slices.Contains(features, "manual")
}

// sameFormat lists the job's rows that share the baseline's format: the timed ones, fastest first, and then the others.
func (j job) sameFormat() (rows []string) {
	for _, e := range j.rivals {
		rows = append(rows, e.Row)
	}
	return slices.DeleteFunc(document.Distinct(append(rows, j.trip.Rows...)), func(row string) bool {
		standing := Standing(j.Compat(row))
		return row == j.trip.Baseline || standing == "" || standing == migration || standing == unchecked && !j.Cell(row, results.Decode).Status.Timed()
	})
}

// dropInAnswer says what the fastest row gains that clients would not notice. It is empty if no other row has the format.
func (j job) dropInAnswer() []document.Note {
	s, baseline := j.dropIns(), BaselineName(j.trip.Baseline)
	best, worth := j.worthReplacing()
	switch {
	case len(j.sameFormat()) == 0:
		return nil
	case len(s.Entries) == 0:
		return []document.Note{{Label: dropIn, Tone: document.Caution, Text: j.whyNoDropIn()}}
	case !worth:
		text := fmt.Sprintf("none is clearly faster than %s; the best is %s", baseline, gainOf(s.Entries[0], s))
		return append(document.Notes(dropIn, text), j.onRewrites(s.Entries[:1])...)
	}
	named := append([]ranking.Entry{best}, s.Ties()...)
	notes := []document.Note{{Label: dropIn, Tone: document.Good, Text: gainOf(best, s) + j.ties(s) + j.terms(best.Row)}}
	if plain, worth := j.worthImporting(); worth && plain.Row != best.Row {
		notes = append(notes, document.Note{Label: dropIn, Tone: document.Good, Text: "with no generated code, " + gainOf(plain, s) + j.terms(plain.Row)})
		named = append(named, plain)
	}
	return append(notes, j.onRewrites(named)...)
}

// onRewrites are kept apart from the other terms: a proxy that takes such a drop-in may lose data without an error.
func (j job) onRewrites(named []ranking.Entry) (notes []document.Note) {
	for _, e := range named {
		for _, r := range remarksOfKind(j.Compat(e.Row), results.Rewrite) {
			notes = document.Gather(notes, about(e.Row, but, document.Caution, r.Text))
		}
	}
	return notes
}

// terms says what a user must know before taking a drop-in.
func (j job) terms(row string) string {
	c := j.Compat(row)
	text := ". " + row + " is " + string(c.Verdict)
	switch note := c.NoteWithout(results.Rewrite); {
	case c.Note() == "":
	case note == "":
		text += " on these values"
	case c.Verdict == results.Identical:
		text += " on these values; " + note
	default:
		text += ": " + note
	}
	if remarksOfKind(c, results.Accepts) != nil {
		text += "; it treats some awkward input differently"
	}
	// Whoever runs generated code today has a schema of their own, which emit does not take.
	switch base := j.trip.Baseline; {
	case !j.needsGenerator(row):
	case base == results.Yours || slices.Contains(j.trip.Rows, base) && j.needsGenerator(base):
		text += "; it needs generated code"
	default:
		text += "; it needs generated code, which `serbench emit -s " + row + "` writes for a plain Go type"
	}
	return text
}

func (j job) whyNoDropIn() string {
	return cmp.Or(SharedFault(j.Table, j.trip.Baseline, j.trip.Rows), "none: no row was shown to read and write as "+BaselineName(j.trip.Baseline)+" does")
}

// SharedFault names the drop-ins that have no time because they change the values as the baseline does.
// It is empty if there are none. A row that is wrong where the baseline is not has a fault of its own.
func SharedFault(t ranking.Table, baseline string, rows []string) string {
	own := t.Cell(baseline, results.Decode).Status // empty if the baseline was only the reference
	equals := slices.DeleteFunc(slices.Clone(rows), func(row string) bool {
		return row == baseline || !t.Compat(row).Verdict.DropIn() || t.Cell(row, results.Decode).Status != results.Wrong
	})
	if len(equals) == 0 || own != results.Wrong && own != "" {
		return ""
	}
	const mostNamed = 6
	text := fmt.Sprintf("none has a time, but these read and write as %s does: %s. ", BaselineName(baseline), document.Some(equals, mostNamed))
	if own == results.Wrong {
		text += fmt.Sprintf("On these values %s is itself wrong (%s)", BaselineName(baseline), t.Cell(baseline, results.Decode).Note)
	} else {
		text += fmt.Sprintf("On these values %s is wrong (%s)", equals[0], t.Cell(equals[0], results.Decode).Note)
	}
	return text + ", and such a row is not timed. To rank them, change that field's type, tag or values, and measure again"
}

// otherAnswers name the rows that clients would notice, and what another format would gain.
func (j job) otherAnswers() (notes []document.Note) {
	const mostReasons = 3
	for _, row := range j.sameFormat() {
		if reasons := remarksOfKind(j.Compat(row), results.Differing); reasons != nil {
			notes = document.Gather(notes, about(row, string(results.Differs), document.Caution, reasons[0].Text))
		}
	}
	if len(notes) > mostReasons+1 {
		rest := document.Note{Label: string(results.Differs), Tone: document.Caution, Text: "see below"}
		for _, n := range notes[mostReasons:] {
			rest.Rows = append(rest.Rows, n.Rows...)
		}
		notes = append(notes[:mostReasons], rest)
	}
	if s := j.candidates(unchecked); len(s.Entries) > 0 {
		var rows []string
		for _, e := range s.Entries {
			rows = append(rows, e.Row)
		}
		notes = append(notes, document.Note{Label: unchecked, Tone: document.Caution, Text: document.Some(rows, maxTies) + "; the notes below say why"})
	}
	return append(notes, j.migrationAnswer()...)
}

func (j job) migrationAnswer() []document.Note {
	s := j.candidates(migration)
	switch {
	case len(s.Entries) == 0:
		return nil
	case s.Base.Measured() && !s.Beats(s.Entries[0], s.Base):
		return document.Notes(migration, "no row of another format is clearly faster than "+BaselineName(s.Baseline)+
			"; the best that was measured is "+Winner(s.Entries[0]))
	}
	text := gainOf(s.Entries[0], s)
	if s.Base.Size > 0 {
		text += fmt.Sprintf(", at %s%% of its size", units.Count(100*s.Entries[0].Size/s.Base.Size))
	}
	return document.Notes(migration, text+"; every reader and all stored bytes must change")
}

// gainOf names an entry with its time, and sets that against the baseline's.
func gainOf(e ranking.Entry, s ranking.Standings) string {
	text, baseline := fmt.Sprintf("%s, %s per round trip", Winner(e), units.Duration(e.Mean)), BaselineName(s.Baseline)
	switch {
	case !s.Base.Measured():
		return fmt.Sprintf("%s (%s has no time here)", text, baseline)
	case s.Beats(e, s.Base):
		return fmt.Sprintf("%s, %s as fast as %s", text, units.Ratio(s.Base.Mean/e.Mean), baseline)
	case s.Beats(s.Base, e):
		return fmt.Sprintf("%s, %s the time of %s", text, units.Ratio(e.Mean/s.Base.Mean), baseline)
	}
	return fmt.Sprintf("%s, which cannot be told from %s", text, baseline)
}

// replacements is the table of the rows that share the baseline's format.
// In every job it is about the baseline itself, since that is what the rows were checked against.
func (j job) replacements() document.Section {
	t, base := document.NewTable("row", "compat", ">gain"), j.trip.Price(j.file.Baseline(), "")
	for _, row := range j.withBaseline() {
		if row == base.Row {
			continue
		}
		c, e := j.Compat(row), j.trip.Of(row)
		tone, gain := document.Caution, 0.0
		if c.Verdict.DropIn() {
			tone = document.Good
		}
		if e.Measured() && base.Measured() {
			gain = base.Mean / e.Mean
		}
		t.Add(document.Row(e), document.Text(Standing(c)).In(tone), document.Positive(gain, results.Ratio))
	}
	return titled("in place of "+BaselineName(base.Row)+": would its readers and its stored bytes notice?", t)
}

// compatNotes has one note for all the rows of the baseline's format that have the same remark.
func compatNotes(jobs []job) (notes []document.Note) {
	kinds := []struct {
		kind  results.RemarkKind
		label string
		tone  document.Tone
	}{
		{results.Differing, string(results.Differs), document.Caution},
		{results.Warning, "compat", document.Caution},
		{results.Rewrite, "compat", document.Caution},
		{results.Edge, "compat", document.Caution},
		{results.Spelling, string(results.Spelling), document.Faint},
		{results.Accepts, string(results.Accepts), document.Faint},
	}
	for _, k := range kinds {
		start := len(notes)
		for _, j := range jobs {
			for _, row := range j.withBaseline() {
				for _, r := range remarksOfKind(j.Compat(row), k.kind) {
					notes = document.Gather(notes, about(row, k.label, k.tone, r.Text))
				}
			}
		}
		switch k.kind {
		case results.Differing:
			for _, j := range jobs {
				notes = append(notes, j.siblings()...)
			}
		case results.Accepts: // each begins with its input
			slices.SortStableFunc(notes[start:], func(a, b document.Note) int { return strings.Compare(a.Text, b.Text) })
		}
	}
	return notes
}

// withBaseline is [job.sameFormat] after the job's baseline, such as json+reuse.
func (j job) withBaseline() []string {
	if !slices.Contains(j.trip.Rows, j.trip.Baseline) || j.Compat(j.trip.Baseline).Verdict == "" {
		return j.sameFormat()
	}
	return append([]string{j.trip.Baseline}, j.sameFormat()...)
}

// siblings name, for each row that differs, the fastest drop-in of the same library.
func (j job) siblings() (notes []document.Note) {
	dropIns := j.dropIns()
	for _, row := range j.sameFormat() {
		if text := Sibling(j.trip.Of(row), dropIns); text != "" && j.Compat(row).Verdict == results.Differs {
			notes = append(notes, about(row, instead, document.Good, text))
		}
	}
	return notes
}

// Sibling says which of the drop-ins is of e's library, and what it costs beside e. It is empty if none is.
func Sibling(e ranking.Entry, dropIns ranking.Standings) string {
	i := slices.IndexFunc(dropIns.Entries, func(other ranking.Entry) bool { return results.SerializerOf(other.Row) == results.SerializerOf(e.Row) })
	if i < 0 {
		return ""
	}
	sibling := dropIns.Entries[i]
	switch {
	case !e.CPU.Measured():
		return fmt.Sprintf("%s is a drop-in, at %s per round trip", sibling.Row, units.Duration(sibling.CPU.Mean))
	case !e.CPU.Faster(sibling.CPU):
		return sibling.Row + " is a drop-in, and is not clearly slower"
	}
	return fmt.Sprintf("%s is a drop-in, and takes %.0f%% more time", sibling.Row, 100*(sibling.CPU.Mean/e.CPU.Mean-1))
}

// Setup returns the Go lines that set a row's library up as it was measured, if it has any.
func Setup(row results.Row) document.Document {
	if strings.TrimSpace(row.Setup) == "" {
		return nil
	}
	return document.Document{{Level: 3, Title: row.Name + ", as it was measured", Code: row.Setup}}
}

func remarksOfKind(c results.Compatibility, kind results.RemarkKind) (remarks []results.Remark) {
	for _, r := range c.Remarks {
		if r.Kind == kind {
			remarks = append(remarks, r)
		}
	}
	return remarks
}

func about(row, label string, tone document.Tone, text string) document.Note {
	return document.Note{Label: label, Tone: tone, Text: text, Rows: []document.Subject{{Row: row}}}
}
