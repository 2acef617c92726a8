package guest

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/serbench/serbench/codec"
)

// These are users' types, on each of which a verdict has been kinder or harsher than the library.
type (
	locked struct {
		sync.Mutex
		User string
	}
	release struct{ Version version }
	job     struct{ At time.Time }
	shift   struct{ From, To time.Time }
	wait    struct{ Wait time.Duration }
	hashed  struct{ Sequence, Fingerprint uint64 }
	message struct{ Body json.RawMessage }
	item    struct{ Price price }
	login   struct {
		User     string
		Password string `json:"-"`
	}
	bush struct {
		Name   string
		Kids   []*bush
		Parent *bush `json:"-"`
	}
	matrix struct {
		Cells [9000]bool
		Hash  uint64
	}
	//nolint:unused // Three libraries read the tags, and then write an array.
	reading struct {
		_        struct{} `cbor:",toarray"`
		_msgpack struct{} `msgpack:",as_array"`
		_struct  bool     `codec:",toarray"`

		Sensor, Temperature, Humidity int32
	}
	patient struct{ Name string }
	ward    struct {
		Patients map[string]patient
		Beds     int64
		Since    time.Time
	}
)

// And these are the copies that try would declare.
type (
	Mutex      struct{}
	lockedView struct {
		Mutex
		User string
	}
	loginView struct{ User string }
	treeView  struct {
		Name string
		Kids []*treeView
	}
)

func logins() []login { return []login{{"ana", "correct horse battery"}} }

func trees() []*bush {
	root := &bush{Name: "root"}
	root.Kids = []*bush{{Name: "leaf", Parent: root}}
	return []*bush{root}
}

// A version hides its state, and has only a text form.
type version struct{ major, minor int }

func (v version) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d.%d", v.major, v.minor), nil
}

func (v *version) UnmarshalText(text []byte) error {
	_, err := fmt.Sscanf(string(text), "%d.%d", &v.major, &v.minor)
	return err
}

// A price has its state in exported fields, and a cache beside them.
type price struct {
	Units    int
	Currency string
	label    string
}

func (p price) MarshalJSON() ([]byte, error) {
	return json.Marshal(fmt.Sprint(p.Units, " ", p.Currency))
}

func (p *price) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, &p.label); err != nil {
		return err
	}
	_, err := fmt.Sscan(p.label, &p.Units, &p.Currency)
	return err
}

// spoiled returns a variant that is encoding/json, except that it passes each ward that it decodes to spoil.
func spoiled(spoil func(*ward) error, modes ...string) codec.Variant {
	return codec.Variant{Modes: modes, New: func(reflect.Type) (codec.Codec, error) {
		return codec.Codec{
			Encode: func(_ []byte, v any) ([]byte, error) { return json.Marshal(v) },
			Decode: func(data []byte, v any) error { return errors.Join(json.Unmarshal(data, v), spoil(v.(*ward))) },
		}, nil
	}}
}

func spare(*ward) error { return nil }

func forgetNames(w *ward) error {
	for key := range w.Patients {
		w.Patients[key] = patient{}
	}
	return nil
}

func quote(w *ward) error { return fmt.Errorf("cannot read %v", w.Patients) }

func brittle(w *ward) error {
	switch {
	case w.Since.IsZero():
		os.Exit(3)
	case w.Beds < 0:
		return errors.New("negative")
	case w.Since.Year() == 9999:
		w.Since = time.Unix(0, 0)
	}
	return nil
}

// fussy fails only where two fields are at their edges at once.
func fussy(w *ward) error {
	if w.Beds == 0 && w.Patients != nil && len(w.Patients) == 0 {
		return errors.New("nobody here")
	}
	return nil
}

func fakes() []codec.Serializer {
	withoutRight := spoiled(spare)
	without := func(spoil func(*ward) error) func(reflect.Type, []reflect.Type) (codec.Codec, error) {
		return func(t reflect.Type, _ []reflect.Type) (codec.Codec, error) { return spoiled(spoil).New(t) }
	}
	withoutRight.Options = []codec.Option{{Name: "Idle", Without: without(spare)}, {Name: "KeepNames", Without: without(forgetNames)}, {Name: "Fixed"}}
	fixed := spoiled(spare)
	fixed.Options = []codec.Option{{Name: "Idle", Without: without(spare)}, {Name: "Fixed"}}
	generated := spoiled(spare)
	generated.Options = []codec.Option{{Name: "Tag"}, {Name: "Directive"}}
	hungry := func(*ward) error {
		for kept := []string{}; ; {
			kept = append(kept, strings.Repeat("x", 8<<20))
			time.Sleep(time.Millisecond)
		}
	}
	variants := func(all ...codec.Variant) []codec.Variant { return all }
	return []codec.Serializer{
		{Name: "forgets", Variants: variants(spoiled(forgetNames))},
		{Name: "quotes", Variants: variants(spoiled(quote))},
		{Name: "panics", Variants: variants(spoiled(func(w *ward) error { panic(quote(w)) }))},
		{Name: "dies", Variants: variants(spoiled(func(w *ward) error {
			go panic(quote(w))
			select {}
		}))},
		{Name: "broken", Variants: variants(spoiled(func(*ward) error { return errors.New("no wards") }))},
		{Name: "brittle", Variants: variants(spoiled(brittle)), Causes: []codec.Cause{{Of: codec.TimeRange, Owner: codec.BySchema, Why: "32 bits"}}},
		{Name: "fussy", Variants: variants(spoiled(fussy))},
		{Name: "optional", Variants: variants(withoutRight, spoiled(forgetNames, "defaults"))},
		{Name: "generated", Variants: variants(generated, spoiled(forgetNames, "defaults"))},
		{Name: "tame", Variants: variants(fixed, spoiled(brittle, "defaults"))},
		{Name: "hungry", Variants: variants(fixed, spoiled(hungry, "defaults"))},
	}
}
