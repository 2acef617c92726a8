package schema

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"math"
	"math/big"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/codec"
)

type line struct {
	Price float64
	Tags  []string
}

type order struct {
	Lines  []line
	Labels map[string]int
	Count  *int
	At     time.Time
	Total  big.Int
	Addr   netip.Addr
	Hash   [2]byte
	Extra  any
	Secret string `json:"-"`
}

func mustModel[T any](t *testing.T) *Type {
	t.Helper()
	model, err := Of(reflect.TypeFor[T]())
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func TestCompare(t *testing.T) {
	at := time.Date(2020, 1, 2, 3, 4, 5, 678901234, time.UTC)
	price := func(p float64) order { return order{Lines: []line{{Price: p}}} }
	long := strings.Repeat("x", 100)
	tests := []struct {
		want, got order
		change    string
	}{
		{price(math.NaN()), price(math.NaN()), ""},
		{price(math.NaN()), price(math.Float64frombits(0x7ff8 << 48)), ""},
		{price(math.Float64frombits(0x7ff0<<48 | 2)), price(math.Float64frombits(0x7ff0<<48 | 2)), ""},
		{price(math.Float64frombits(0x7ff0<<48 | 2)), price(math.NaN()), "[a NaN's payload in Lines[0].Price: 0x7ff0000000000002 became 0x7ff8000000000001]"},
		{order{Secret: "s"}, order{}, ""},
		{order{At: at.In(time.FixedZone("", 3600))}, order{At: at.In(time.FixedZone("CET", 3600))}, ""},
		{order{Total: *big.NewInt(0)}, order{}, ""},

		{order{Lines: []line{}}, order{}, "[empty became nil in Lines]"},
		{order{}, order{Labels: map[string]int{}}, "[nil became empty in Labels]"},
		{order{Count: new(0)}, order{}, "[pointer to zero became nil in Count]"},
		{order{At: at}, order{At: at.Truncate(time.Millisecond)}, "[time precision in At]"},
		{order{At: at}, order{At: at.Round(time.Second)}, "[time precision in At]"},
		{order{At: at}, order{At: at.Local()}, "[time zone in At]"},
		{order{At: at.In(time.FixedZone("", 60))}, order{At: at}, "[time zone in At]"},
		{order{Extra: map[string]any{"n": 1}}, order{Extra: map[any]any{"n": 1.0}}, "[Go type inside an interface in Extra[\"n\"]]"},

		{price(0), price(math.Copysign(0, -1)), "Lines[0].Price: want 0, got -0"},
		{price(59.97), price(0), "Lines[0].Price: want 59.97, got 0"},
		{price(1), order{}, "Lines: want 1 elements, got 0"},
		{order{Count: new(3)}, order{}, "Count: want 3, got nil"},
		{order{Labels: map[string]int{"a": 1}}, order{Labels: map[string]int{"b": 1}}, `Labels: want the key "a", got no such key`},
		{order{Labels: map[string]int{"a": 1}}, order{Labels: map[string]int{"a": 2}}, `Labels["a"]: want 1, got 2`},
		{order{At: at}, order{At: at.Add(5 * time.Millisecond)}, "At: want 2020-01-02T03:04:05.678901234Z, got 2020-01-02T03:04:05.683901234Z"},
		{order{}, order{At: time.Unix(0, 0).UTC()}, "At: want 0001-01-01T00:00:00Z, got 1970-01-01T00:00:00Z"},
		{order{Total: *big.NewInt(12)}, order{}, "Total: want 12, got 0"},
		{order{Addr: netip.MustParseAddr("::1")}, order{}, `Addr: want ::1, got ""`},
		{order{Hash: [2]byte{1, 2}}, order{}, "Hash: want 0x0102, got 0x0000"},
		{order{Extra: int64(1<<53 + 1)}, order{Extra: float64(1 << 53)}, "Extra: want 9007199254740993, got 9.007199254740992e+15"},
		{order{Extra: "1"}, order{Extra: 1}, `Extra: want "1" (string), got 1 (int)`},
		{order{Extra: long + "a"}, order{Extra: long + "b"}, `Extra: want ...` + long[:24] + `a", got ...` + long[:24] + `b"`},
	}
	model := mustModel[order](t)
	for _, test := range tests {
		change := model.Compare(&test.want, &test.got)
		got := change.Wrong
		if got == "" && change.Losses != nil {
			got = fmt.Sprint(change.Losses)
		}
		if got != test.change {
			t.Errorf("got  %s\nwant %s", got, test.change)
		}
	}
}

func TestALossDoesNotHideAWrongValue(t *testing.T) {
	want, got := order{Lines: []line{}, Hash: [2]byte{1}}, order{}
	if change := mustModel[order](t).Compare(&want, &got); change.Wrong == "" {
		t.Errorf("%+v", change)
	}
}

func TestASummaryHoldsNoValueAndNoKey(t *testing.T) {
	type user struct {
		Name string
		Tags []string
		Born time.Time
	}
	type users struct {
		Users map[string]user
		Extra any
	}
	one := func(key string, u user) users { return users{Users: map[string]user{key: u}} }
	tests := []struct {
		want, got users
		summary   string
		cause     codec.Loss
	}{
		{one("k", user{Name: "Ana"}), one("k", user{}), "Users[key].Name: a string changed", ""},
		{one("k", user{}), one("other", user{}), "Users: a key is missing", ""},
		{one("k", user{Tags: []string{"a"}}), one("k", user{}), "Users[key].Tags: the number of elements changed", ""},
		{one("k", user{Born: time.Unix(1e9, 0)}), one("k", user{}), "Users[key].Born: a time changed", ""},
		{one("k", user{}), one("k", user{Born: time.Unix(0, 0)}), "Users[key].Born: a time far from today changed", codec.TimeRange},
		{one("k", user{Tags: []string{}}), one("k", user{}), "empty became nil in Users[key].Tags", ""},
		{users{Extra: map[string]any{"k": "1"}}, users{Extra: map[any]any{"k": 1}}, "Extra[key]: string became int", ""},
	}
	for _, test := range tests {
		change := mustModel[users](t).Compare(&test.want, &test.got)
		got := change.Summary
		if got == "" {
			got = change.Losses[0].Summary()
		}
		if got != test.summary || change.Cause != test.cause {
			t.Errorf("got %q (%s), want %q (%s)", got, change.Cause, test.summary, test.cause)
		}
	}
}

// An extension holds JSON in a field, as Kubernetes' RawExtension does.
type extension struct{ Raw []byte }

func (e extension) MarshalJSON() ([]byte, error) { return e.Raw, nil }

func (e *extension) UnmarshalJSON(data []byte) error {
	e.Raw = append([]byte(nil), data...)
	return nil
}

func TestJSONInOtherBytesIsALoss(t *testing.T) {
	type message struct {
		Body  json.RawMessage
		Plain []byte
		More  extension
	}
	body := func(text string) message { return message{Body: []byte(text)} }
	tests := []struct {
		want, got message
		change    string
	}{
		{message{}, body("null"), "[absent JSON became null in Body]"},
		{body("null"), message{}, "[JSON null became absent in Body]"},
		{body(`"a&b"`), body(`"a\u0026b"`), "[JSON escapes or white space in Body: `\"a&b\"` became `\"a\\u0026b\"`]"},
		{body(`[1, 2]`), body(`[1,2]`), "[JSON escapes or white space in Body: `[1, 2]` became `[1,2]`]"},
		{message{More: extension{[]byte("[ ]")}}, message{More: extension{[]byte("[]")}}, "[JSON escapes or white space in More.Raw: `[ ]` became `[]`]"},

		{body(`1.10`), body(`1.1`), "Body: want `1.10`, got `1.1`"},
		{body(`[1]`), body(`"WzFd"`), "Body: want `[1]`, got `\"WzFd\"`"},
		{body(`{}`), message{}, "Body: want `{}`, got no bytes"},
		{message{Plain: []byte("[ ]")}, message{Plain: []byte("[]")}, "Plain: want `[ ]`, got `[]`"},
		{message{}, message{Plain: []byte("null")}, "Plain: want no bytes, got `null`"},
	}
	for _, test := range tests {
		change := mustModel[message](t).Compare(&test.want, &test.got)
		got := change.Wrong
		if got == "" {
			got = fmt.Sprint(change.Losses)
		}
		if got != test.change {
			t.Errorf("got  %s\nwant %s", got, test.change)
		}
	}
}

func TestOnlyAnXMLNameThatWasSetMustComeBack(t *testing.T) {
	type page struct{ XMLName xml.Name }
	model, named := mustModel[page](t), &page{xml.Name{Local: "page"}}
	if model.Compare(&page{}, named).Wrong != "" || model.Compare(named, &page{}).Wrong == "" {
		t.Error("a decoder may fill in the name, but not lose it")
	}
}
