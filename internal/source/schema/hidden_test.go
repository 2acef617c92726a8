package schema

import (
	"encoding/json"
	"reflect"
	"testing"
)

type (
	rawHolder struct {
		Raw []byte `json:"-"`
	}
	openObject struct {
		Name  string
		Extra map[string]any `json:"-"`
	}
	login struct {
		Name     string
		Password string `json:"-"`
		Loaded   bool   `json:"-"`
	}
)

func (r rawHolder) MarshalJSON() ([]byte, error) { return r.Raw, nil }

func (r *rawHolder) UnmarshalJSON(data []byte) error {
	r.Raw = append([]byte(nil), data...)
	return nil
}

func (o openObject) MarshalJSON() ([]byte, error) { return json.Marshal([]any{o.Name, o.Extra}) }

func (o *openObject) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &[]any{&o.Name, &o.Extra})
}

func (l login) MarshalJSON() ([]byte, error) { return json.Marshal([]any{l.Name, l.Password != ""}) }

func (l *login) UnmarshalJSON(data []byte) error {
	l.Loaded = true
	return json.Unmarshal(data, &[]any{&l.Name})
}

func TestAFieldThatOnlyItsMethodsCarryIsNotLeftOut(t *testing.T) {
	for rt, want := range map[reflect.Type]Kind{
		reflect.TypeFor[rawHolder](): Opaque, reflect.TypeFor[openObject](): Opaque, reflect.TypeFor[login](): Struct,
	} {
		if got := Dynamic(rt).Kind; got != want {
			t.Errorf("%s is %s, want %s", rt, got, want)
		}
	}
}
