package worker

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/source/fill"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Survey makes an [Exchange] one between two versions of a type. Values are then packed
// with the fields that the model leaves out, and [FromSurvey] gives values that try each field.
type Survey struct {
	// Constants holds the values that have names, as text, by [FieldID].
	Constants map[string][]string

	// Keys holds the keys of maps that have names, by [KeyID].
	Keys map[string][]string
}

// KeyID names the type of a map's keys.
func KeyID(t *schema.Type) string { return t.Key.PkgPath + "." + t.Key.Name }

// The origins of a survey. Asking for the first gives all three.
const (
	FromSurvey Origin = "survey"
	FromBase   Origin = "base" // a value that the row carries, which those of FromSpot after it vary
	FromSpot   Origin = "spot" // a base with one field at an edge, so that a refusal tells the field
)

// A surveyor makes the drafts of a survey.
type surveyor struct {
	*binding
	whole  *schema.Type
	seed   uint64
	drafts []draft

	constants map[string][]string // as in the [Survey]

	reached map[*schema.Field]bool // by some base
	spots   map[fill.Spot]bool     // that have a draft of their own
	room    int                    // bytes left for those

	longRoom int // and for long values, which must not crowd those out
}

// addSurvey widens the exchange's model, and returns that with the drafts.
func (x *exchanger) addSurvey(s *subject, drafts []draft) (all []draft, model []byte, err error) {
	x.model = wholeModel(x.data.Type)
	if slices.Contains(x.Write, FromSurvey) {
		drafts = append(s.survey(x.binding, x.model, *x.Survey), drafts...)
	}
	model, err = x.model.Encode()
	return drafts, model, err
}

// survey returns made-up values first, so that a finding can show its example.
func (s *subject) survey(b *binding, whole *schema.Type, named Survey) []draft {
	const mostMadeUp, room = 256, 2 << 20
	sv := surveyor{binding: b, whole: whole, seed: s.settings.Seed, constants: named.Constants, reached: map[*schema.Field]bool{}, spots: map[fill.Spot]bool{}, room: room, longRoom: room}
	model, rt := b.data.model, b.data.Type
	madeUp, _ := fill.Values(model, rt, sv.seed+1)
	madeUp = madeUp[:min(len(madeUp), mostMadeUp)]

	for _, v := range slices.Concat([]any{fill.Plain(model, rt, sv.seed)}, madeUp) {
		sv.addBase(v, true)
	}
	for _, v := range s.dataSetOf(b).values {
		sv.addBase(v, s.suite.Public)
	}
	sv.addArms()
	sv.addConstants()
	sv.addKeys(named.Keys)
	pools := map[*schema.Field]*pool{}
	for i, v := range madeUp {
		if i%2 == 1 { // a codec may refuse what we put there
			sv.fillLeftOut(v, pools)
		}
		sv.add(FromSurvey, fmt.Sprint("made-up value ", i+1), true, v)
	}
	return sv.drafts
}

// dataSetOf returns the values in the type that a binding takes.
func (s *subject) dataSetOf(b *binding) *dataSet {
	if b.data.Type == s.data.Type {
		return s.data
	}
	return s.view
}

func (sv *surveyor) add(origin Origin, label string, public bool, value any) {
	sv.drafts = append(sv.drafts, draft{Message: Message{Origin: origin, Label: label, Public: public}, value: value})
}

// carried returns a value as the row reads it back, or nil if it cannot.
func (b *binding) carried(value any) (back any) {
	_ = contain(func() error {
		message, err := b.encodeOne(value)
		if err == nil {
			back, err = b.decodeOne(message)
		}
		return err
	})
	return back
}

// addBase adds a value with its edges, if it reaches a field that no earlier one did. One
// value is not enough where it cannot hold every field, as with the arms of a union.
func (sv *surveyor) addBase(value any, public bool) {
	if len(sv.drafts) > 0 && len(sv.unreached(value)) == 0 {
		return
	}
	base := sv.carried(value)
	if base == nil {
		return
	}
	fields := sv.unreached(base)
	if len(sv.drafts) > 0 && len(fields) == 0 {
		return
	}
	for _, f := range fields {
		sv.reached[f] = true
	}
	sv.add(FromBase, "an ordinary value", public, base)
	size := 1 + sv.data.model.MeanPayload([]any{base})
	for _, edge := range fill.Edges(sv.data.model, base, sv.seed) {
		for _, spot := range edge.Spots {
			if sv.spots[spot] || sv.room < size {
				continue
			}
			if v, ok := edge.With([]fill.Spot{spot}); ok {
				sv.spots[spot], sv.room = true, sv.room-size
				sv.add(FromSpot, spot.Edge+" in "+cmp.Or(spot.Path, "the value"), public, v)
			}
		}
		sv.add(FromSurvey, edgeLabel(edge), public, edge.Value())
	}
	sv.addNamedSpots(base, fields, size, public)
	sv.addLongSpots(base, fields, size, public)
}

// addNamedSpots varies a base by each named value of each of some fields.
func (sv *surveyor) addNamedSpots(base any, fields []*schema.Field, size int, public bool) {
	for _, owner := range sv.whole.All() {
		for _, field := range owner.Fields {
			for _, text := range sv.constants[FieldID(owner, field)] {
				if !slices.Contains(fields, field) || sv.room < size {
					break
				}
				value := sv.carried(base)
				if value == nil {
					return
				}
				editFields(sv.whole, reflect.ValueOf(value).Elem(), func(_ *schema.Type, f *schema.Field, v reflect.Value) bool {
					if f == field {
						editInner(f.Type, v, func(_ *schema.Type, v reflect.Value) { setText(v, text) })
					}
					return true
				})
				sv.room -= size
				sv.add(FromSpot, "a named value in "+field.Name, public, value)
			}
		}
	}
}

// unreached returns the fields that are set in a value, and in no base.
func (sv *surveyor) unreached(value any) (fields []*schema.Field) {
	editFields(sv.whole, reflect.ValueOf(value).Elem(), func(_ *schema.Type, f *schema.Field, v reflect.Value) bool {
		if v.Kind() == reflect.Pointer && v.Elem().Kind() == reflect.Bool { // no edge would make it true
			v = v.Elem()
		}
		if !sv.reached[f] && !v.IsZero() {
			fields = append(fields, f)
		}
		return true
	})
	return fields
}

// addConstants gives all fields their named values at once, since there may have been no room for each alone.
func (sv *surveyor) addConstants() {
	for i := range longest(sv.constants) {
		value := fill.Plain(sv.data.model, sv.data.Type, sv.seed)
		editFields(sv.whole, reflect.ValueOf(value).Elem(), func(owner *schema.Type, f *schema.Field, v reflect.Value) bool {
			if values := sv.constants[FieldID(owner, f)]; len(values) > 0 {
				editInner(f.Type, v, func(_ *schema.Type, v reflect.Value) { setText(v, values[i%len(values)]) })
			}
			return true
		})
		sv.add(FromSurvey, fmt.Sprint("named value ", i+1), true, value)
	}
}

// addKeys gives each map that has named keys one of them at a time.
func (sv *surveyor) addKeys(keys map[string][]string) {
	for i := range longest(keys) {
		value := fill.Plain(sv.data.model, sv.data.Type, sv.seed)
		editMaps(sv.whole, reflect.ValueOf(value).Elem(), func(t *schema.Type, v reflect.Value) {
			if texts, entries := keys[KeyID(t)], v.MapRange(); len(texts) > 0 && entries.Next() {
				key, elem := reflect.New(v.Type().Key()).Elem(), entries.Value()
				setText(key, texts[i%len(texts)])
				v.Clear()
				v.SetMapIndex(key, elem)
			}
		})
		sv.add(FromSurvey, fmt.Sprint("named key ", i+1), true, value)
	}
}

func longest(lists map[string][]string) (most int) {
	for _, list := range lists {
		most = max(most, len(list))
	}
	return most
}

func setText(v reflect.Value, text string) {
	if v.Kind() == reflect.String {
		v.SetString(text)
	} else {
		_, _ = fmt.Sscan(text, v.Addr().Interface()) // it is a constant of v's type
	}
}

// fillLeftOut sets the fields that made-up values have at zero: those that the model leaves out, and interfaces.
func (sv *surveyor) fillLeftOut(value any, pools map[*schema.Field]*pool) {
	editFields(sv.whole, reflect.ValueOf(value).Elem(), func(owner *schema.Type, f *schema.Field, v reflect.Value) bool {
		if f.Reason == "" && f.Type.Kind != schema.Interface {
			return true
		}
		if pools[f] == nil {
			pools[f] = madeUpPool(v.Type(), sv.seed+uint64(crc32.ChecksumIEEE([]byte(FieldID(owner, f)))))
		}
		v.Set(pools[f].next())
		return false
	})
}

// A pool hands out values for one field, round and round.
type pool struct {
	values []reflect.Value
	taken  int
}

func (p *pool) next() reflect.Value {
	p.taken++
	return p.values[(p.taken-1)%len(p.values)]
}

// madeUpPool has a plain value, its edges, and then others.
func madeUpPool(rt reflect.Type, seed uint64) *pool {
	t := schema.Dynamic(rt)
	all := []any{fill.Plain(t, rt, seed)}
	for _, edge := range fill.Edges(t, all[0], seed) {
		all = append(all, edge.Value())
	}
	others, _ := fill.Values(t, rt, seed)
	p := &pool{}
	for _, v := range slices.Concat(all, others) {
		p.values = append(p.values, reflect.ValueOf(v).Elem())
	}
	return p
}
