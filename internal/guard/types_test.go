package guard

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"time"

	"github.com/fxamacker/cbor/v2"
)

// Each of these types is a version of the first of its group.
type (
	order struct {
		ID    string `json:"id"`
		Note  string `json:"note"`
		Total int64  `json:"total"`
	}
	withGift struct {
		ID    string `json:"id"`
		Note  string `json:"note"`
		Total int64  `json:"total"`
		Gift  bool   `json:"gift"`
	}
	withoutNote struct {
		ID    string `json:"id"`
		Total int64  `json:"total"`
	}
	renamed struct {
		ID    string `json:"id"`
		Note  string `json:"note"`
		Cents int64  `json:"total"`
	}
	retagged struct {
		ID    string `json:"id"`
		Note  string `json:"note"`
		Total int64  `json:"cents"`
	}
	hiddenNote struct {
		ID    string `json:"id"`
		Note  string `json:"-"`
		Total int64  `json:"total"`
	}
	narrowed struct {
		ID    string `json:"id"`
		Note  string `json:"note"`
		Total int32  `json:"total"`
	}
	floating struct {
		ID    string  `json:"id"`
		Note  string  `json:"note"`
		Total float64 `json:"total"`
	}
	swapped struct {
		Note  string `json:"note"`
		ID    string `json:"id"`
		Total int64  `json:"total"`
	}
	Header struct {
		ID string `json:"id"`
	}
	embedding struct {
		Header
		Note  string `json:"note"`
		Total int64  `json:"total"`
	}
	withAction struct {
		ID     string       `json:"id"`
		Note   string       `json:"note"`
		Total  int64        `json:"total"`
		Action fmt.Stringer `json:"action"`
	}

	numbered struct {
		ID   string `cbor:"1,keyasint"`
		Note string `cbor:"2,keyasint"`
	}
	renumbered struct {
		ID   string `cbor:"2,keyasint"`
		Note string `cbor:"1,keyasint"`
	}
	numberReused struct {
		ID     string `cbor:"1,keyasint"`
		Coupon string `cbor:"2,keyasint"`
	}

	cart[L any] struct{ Lines []L }
	line        struct {
		SKU   string
		Price float64
	}
	shortLine struct {
		SKU   string
		Price float32
	}

	optional  struct{ Limit *int32 }
	omitsZero struct {
		Limit int32 `json:",omitempty"`
	}

	event struct{ At time.Time }

	alarm struct {
		Count int64
		Level int64
	}
	pickyAlarm struct {
		Count float64
		Level onlyZero
	}
)

// An onlyZero refuses other numbers with an error that names no field.
type onlyZero int64

func (*onlyZero) UnmarshalJSON(data []byte) error {
	if string(data) != "0" {
		return errors.New("not known")
	}
	return nil
}

// A library is a pair of calls, with nothing of serbench's between them and a value.
type library struct {
	marshal   func(any) ([]byte, error)
	unmarshal func([]byte, any) error
}

var libraries = map[string]library{
	"json": {json.Marshal, json.Unmarshal},
	"cbor": {cbor.Marshal, cbor.Unmarshal},
	"gob": {
		func(v any) ([]byte, error) {
			var out bytes.Buffer
			err := gob.NewEncoder(&out).Encode(v)
			return out.Bytes(), err
		},
		func(data []byte, v any) error { return gob.NewDecoder(bytes.NewReader(data)).Decode(v) },
	},
	"positional": {marshalPositional, unmarshalPositional},
	"cbor with nanoseconds": {
		func(v any) ([]byte, error) {
			mode, _ := cbor.EncOptions{Time: cbor.TimeRFC3339Nano}.EncMode()
			return mode.Marshal(v)
		},
		cbor.Unmarshal,
	},
	"json that cuts notes": {
		func(v any) ([]byte, error) {
			o := *v.(*order)
			o.Note = o.Note[:uint16(len(o.Note))]
			return json.Marshal(o)
		},
		json.Unmarshal,
	},
	"json that forgets gifts": {
		func(v any) ([]byte, error) {
			o := v.(*withGift)
			return json.Marshal(order{o.ID, o.Note, o.Total})
		},
		json.Unmarshal,
	},
}

var (
	anOrder    = order{"a1", "ring twice", math.MaxInt64}
	aLongOrder = order{"a1", strings.Repeat("knock ", 20_000), 1}
	anEvent    = event{time.Date(2026, 1, 2, 3, 4, 5, 6, time.UTC)}
	aNumbered  = numbered{"a1", "ring twice"}
	aGiftOrder = withGift{"a1", "ring twice", math.MaxInt64, true}
)

// marshalPositional writes a struct as the list of its fields.
func marshalPositional(v any) ([]byte, error) { return json.Marshal(fieldsOf(v)) }

func unmarshalPositional(data []byte, v any) error {
	fields := fieldsOf(v)
	count := len(fields)
	if err := json.Unmarshal(data, &fields); err != nil || len(fields) == count {
		return err
	}
	return fmt.Errorf("got %d values for %d fields", len(fields), count)
}

func fieldsOf(v any) (pointers []any) {
	for _, field := range reflect.ValueOf(v).Elem().Fields() {
		pointers = append(pointers, field.Addr().Interface())
	}
	return pointers
}
