//go:build slow

package recipe_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/build/recipe"
	"github.com/serbench/serbench/internal/build/recipe/testdata/trial"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// An expectation is what a row's adapter does with one value.
type expectation struct {
	label   string
	adapter trial.Calls
	value   any
	message []byte
	stable  bool // it writes those bytes each time, in any process
	inputs  [][]byte
}

func expect(t *testing.T, v variant, value any, concrete []reflect.Type) expectation {
	library := results.SerializerOf(v.name)
	e := expectation{label: fmt.Sprintf("%s on %T", v.name, value), adapter: v.adapter(t, value, concrete), value: value}
	e.message = e.adapter.Write(value)
	// Gob numbers types as it meets them, sereal shuffles fields, and memdump writes addresses.
	e.stable = !slices.Contains([]string{"gob", "sereal", "memdump"}, library)
	if _, hasKeys := value.(*trial.Keyed); hasKeys {
		for range 20 {
			e.stable = e.stable && bytes.Equal(e.adapter.Write(value), e.message)
		}
	}
	if string(e.message) == trial.Failed {
		return e
	}
	e.inputs = [][]byte{e.message}
	if _, small := value.(*trial.Item); small && library != "memdump" && library != "gotiny" { // those two trust their input
		// A kept decoder must also refuse what the row refuses, and then read on.
		e.inputs = append(e.inputs, e.message[:len(e.message)/2], slices.Concat(e.message, []byte("1")), e.message)
	}
	return e
}

func (e expectation) compare(t *testing.T, got trial.Answer) {
	for i, input := range e.inputs {
		if want := e.adapter.Read(input, e.value); got.Read[i] != want {
			t.Errorf("%s reads %.80q as %.300s, and the row as %.300s", e.label, input, got.Read[i], want)
		}
	}
	for _, written := range got.Written {
		same := bytes.Equal(written, e.message)
		if !same && !e.stable && e.inputs != nil && string(written) != trial.Failed {
			same = e.adapter.Read(written, e.value) == e.adapter.Read(e.message, e.value)
		}
		if !same {
			t.Errorf("%s writes %.200q, and the row %.200q", e.label, written, e.message)
		}
	}
}

// pastes reports whether a row's brief lines do all that decides its bytes. Where they do not, a comment in them says so.
func pastes(row string, c trial.Case, value any) bool {
	_, marked := value.(*trial.Marked)
	return !c.Declared && (row != "cbor+array" || marked)
}

func TestSlowRecipesWriteAndReadAsTheirRowsDo(t *testing.T) {
	p := newProgram(t)
	var questions []trial.Question
	var expected []expectation
	ask := func(form string, q trial.Question, e expectation) {
		q.Inputs, e.label = e.inputs, form+" "+e.label
		questions, expected = append(questions, q), append(expected, e)
	}
	for i, c := range trial.Cases() {
		var concrete []reflect.Type
		if c.Declared {
			concrete = trial.Concrete
		}
		var roots []*schema.Type
		for _, value := range c.Values {
			roots = append(roots, modelOf(t, value, concrete...))
		}
		declared := recipe.Concrete(modelOf(t, new(any), concrete...))
		for _, v := range variants() {
			if c.Declared && v.NewRegistered == nil {
				continue
			}
			first, refusal := p.emit(v.name, roots, declared)
			if refusal != nil && (i == 0 || !strings.Contains(refusal.Error(), "gotiny registers")) {
				t.Errorf("%s: %v", v.name, refusal)
			}
			if refusal != nil {
				continue
			}
			for j, value := range c.Values {
				if _, flat := value.(*trial.Item); !flat && v.name == "memdump" {
					continue // it misaligns what follows a string, and copying that can kill the process
				}
				e := expect(t, v, value, concrete)
				ask("emitted", trial.Question{Calls: first + j, Case: i, Value: j}, e)
				if pastes(v.name, c, value) {
					ask("pasted", trial.Question{Calls: p.paste(v.name, roots[j]), Case: i, Value: j}, e)
				}
			}
		}
	}
	for i, answer := range p.ask(questions) {
		expected[i].compare(t, answer)
	}
	t.Logf("%d packages answered %d questions", len(p.folders), len(questions))
}
