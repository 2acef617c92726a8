package change

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// fields tells of each field that was dropped, added, renamed or retyped, and of each that no value tried.
func (j *judge) fields() {
	var untried []string // what lies within these is untried too
	for _, p := range j.forward.order {
		if slices.ContainsFunc(untried, func(outer string) bool { return lies(p.path, outer) }) {
			continue
		}
		for _, l := range p.links {
			if path := join(p.path, l.from.name); j.old.tried(l.from) && j.new.tried(l.to) {
				j.linked(path, l)
			} else {
				j.untried(path)
				untried = append(untried, path)
			}
		}
		for _, field := range p.unread {
			j.dropped(p, field)
		}
		for _, field := range p.unsent {
			j.addedField(join(p.path, field.name), field)
		}
		j.forgotten(p)
	}
}

func (j *judge) linked(path string, l link) {
	switch {
	case l.from.name != l.to.name && j.allowed[l.from.Field]:
		j.add(Finding{Severity: Fails, Kind: Misplaced, Check: OldToNew, Field: path, Wrote: j.old.use(l.from).example, Text: results.Phrasef(
			"it is not dropped: new code reads its data into %s; give that field a name or number on the wire of its own", l.to.name)})
	case l.from.name != l.to.name:
		j.fieldsChanged = true
		j.add(Finding{Severity: Notice, Kind: Renamed, Field: path, Text: results.Phrasef(
			"it is now %s, and keeps its name or number on the wire; if that is another field, give it one of its own", l.to.name)})
	}
	if inner, _ := innermost(l.to.Type); inner.Kind == schema.Interface {
		j.add(Finding{Severity: Notice, Kind: NotChecked, Field: path, Text: results.Phrasef(
			"it is an interface, so a type of yours is checked there only if a value of --func holds it")})
	}
	if retyped(l) {
		j.add(Finding{Severity: Notice, Kind: Retyped, Field: path, Text: results.Phrasef("%s is now %s", describe(l.from.Type), describe(l.to.Type))})
	}
}

// describe also gives the kind of a named scalar, whose name may have stayed.
func describe(t *schema.Type) string {
	if t.Name != "" && t.Kind.IsScalar() {
		return t.Display + " (" + string(t.Kind) + ")"
	}
	return t.Display
}

const giveValues = "give values that set it, with --data or --func"

// untried leaves the verdict open even if the declaration is the same, since what an interface holds or a method does may not be.
func (j *judge) untried(path string) {
	j.add(Finding{Severity: Unchecked, Kind: NotChecked, Field: path, Text: results.Phrasef("no value sets it on both sides; %s", giveValues)})
}

func (j *judge) dropped(p *pair, field member) {
	j.fieldsChanged = true
	f := Finding{Severity: Fails, Kind: Dropped, Check: OldToNew, Field: join(p.path, field.name), Wrote: j.old.use(field).example, Read: results.Phrasef("nothing")}
	f.Text = results.Phrasef("new code has no such field")
	if slices.ContainsFunc(j.new.membersOf(p.types[1]), field.is) {
		f.Text = results.Phrasef("new code has the field, but does not carry it")
	}
	if f.Wrote.Full != "" {
		f.Text = results.Phrasef("old code wrote %s, and %s", f.Wrote, f.Text)
	}
	if j.allowed[field.Field] {
		f.Severity, f.Text = Notice, results.Phrasef("%s, which --allow-drop allows", f.Text)
	} else {
		f.Text = results.Phrasef("%s; if its data may go, say --allow-drop %s", f.Text, strings.TrimPrefix(strings.ReplaceAll(f.Field, "[]", ""), "."))
	}
	j.add(f)
}

func (j *judge) addedField(path string, field member) {
	j.fieldsChanged, j.added = true, append(j.added, worker.FieldID(field.owner, field.Field))
	if !j.new.tried(field) {
		j.add(Finding{Severity: Unchecked, Kind: NotChecked, Field: path, Text: results.Phrasef("it is new, and no value sets it; %s", giveValues)})
		return
	}
	j.add(Finding{Severity: Notice, Kind: Added, Field: path, Text: results.Phrasef("a new field of type %s", field.Type.Display)})
}

// forgotten tells of the fields that hold data, that no tag leaves out, and that the row carries on neither side.
// A new one is a loss that the change brings, as when a codec written by hand was not told of it.
func (j *judge) forgotten(p *pair) {
	for _, field := range j.new.membersOf(p.types[1]) {
		use := j.new.use(field)
		if field.hidden() || !use.set || use.kept || strings.Contains(field.Tag, `:"-"`) || slices.ContainsFunc(p.unread, field.is) {
			continue
		}
		f := Finding{Severity: Notice, Kind: OwnLoss, Check: NewToNew, Field: join(p.path, field.name), Wrote: use.example, Read: results.Phrasef("nothing")}
		f.Text = results.Phrasef("the row carries it neither before nor after the change")
		if !slices.ContainsFunc(j.old.membersOf(p.types[0]), field.is) {
			f.Severity, f.Kind = Fails, Dropped
			f.Text = results.Phrasef(`it is new, but new code writes %s and reads back nothing; have the codec carry it, or tag it json:"-"`, use.example)
		}
		j.add(f)
	}
}
