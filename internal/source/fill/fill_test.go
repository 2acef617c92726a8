package fill

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"net"
	"net/mail"
	"net/netip"
	"net/url"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/source/schema"
)

func filled[T any](t *testing.T, seed uint64) (values []*T, unfilled []string) {
	t.Helper()
	model, err := schema.Of(reflect.TypeFor[T]())
	if err != nil {
		t.Fatal(err)
	}
	all, unfilled := Values(model, reflect.TypeFor[T](), seed)
	for _, v := range all {
		values = append(values, v.(*T))
	}
	return values, unfilled
}

// A colour panics outside its range, as enumerations do.
type colour int

var colours = []string{"none", "red", "green"}

func (c colour) MarshalText() ([]byte, error) { return []byte(colours[c]), nil }

func (c *colour) UnmarshalText(text []byte) error {
	*c = colour(slices.Index(colours, string(text)))
	return nil
}

type picky struct{ text string }

func (p picky) MarshalText() ([]byte, error) { return []byte(p.text), nil }
func (*picky) UnmarshalText([]byte) error    { return errors.New("never") }

type account struct {
	OwnerEmail string
	UnitPrice  float64
	UserIDs    []int8
	Created    time.Time
	Nickname   *string
	Friends    []*account
	Extra      map[string]any
	Hook       any
	Count      colour
	Homepage   *url.URL
	Balance    big.Int
	Address    netip.Addr
	Peer       net.IP
	Raw        json.RawMessage
	Number     json.Number
}

func TestValuesArePlausible(t *testing.T) {
	values, unfilled := filled[account](t, 1)
	if unfilled != nil {
		t.Errorf("could not fill %v", unfilled)
	}
	nicknames, unusual := 0, 0
	for _, v := range values {
		if _, err := json.Marshal(v); err != nil || v.Number == "" || v.Raw == nil {
			t.Fatalf("%+v: %v", v, err)
		}
		_, badMail := mail.ParseAddress(v.OwnerEmail)
		if badMail != nil || v.UnitPrice != math.Round(100*v.UnitPrice)/100 || v.Created.Nanosecond() == 0 || v.Hook != nil || !v.Address.IsValid() ||
			v.Homepage != nil && v.Homepage.Scheme != "https" || slices.Contains(v.Friends, nil) || v.Raw[0] != '{' {
			unusual++
		}
		if v.Nickname != nil {
			nicknames++
		}
	}
	if unusual > len(values)/edgeShare {
		t.Errorf("%d of %d values are not typical", unusual, len(values))
	}
	if nicknames == 0 || nicknames == len(values) {
		t.Errorf("%d of %d pointers are set", nicknames, len(values))
	}
}

func TestTheSeedAloneDecides(t *testing.T) {
	first, _ := filled[account](t, 1)
	again, _ := filled[account](t, 1)
	other, _ := filled[account](t, 2)
	if !reflect.DeepEqual(first, again) || reflect.DeepEqual(first[0], other[0]) {
		t.Error("values do not follow the seed")
	}
}

func TestWhatCannotBeFilledIsNamed(t *testing.T) {
	_, unfilled := filled[struct {
		Fine   int
		Notify func()
		Lines  []struct{ Code *picky }
		Errors []error
	}](t, 1)
	if want := []string{"Notify", "Errors", "Lines[].Code"}; !slices.Equal(unfilled, want) {
		t.Errorf("got %q, want %q", unfilled, want)
	}
	if _, unfilled := filled[picky](t, 1); !slices.Equal(unfilled, []string{""}) {
		t.Errorf("got %q for the type itself", unfilled)
	}
}

type day struct{ Year, Month, Day int }

func (d day) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%04d-%02d-%02d", d.Year, d.Month, d.Day), nil
}

func (d *day) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.DateOnly, string(text))
	*d = day{t.Year(), int(t.Month()), t.Day()}
	return err
}

type option[T any] struct {
	Value T
	Set   bool
}

func (o option[T]) MarshalJSON() ([]byte, error) {
	if !o.Set {
		return []byte("null"), nil
	}
	return json.Marshal(o.Value)
}

func (o *option[T]) UnmarshalJSON(data []byte) error {
	o.Set = string(data) != "null"
	return json.Unmarshal(data, &o.Value)
}

func TestAStructGetsValuesThatItsMethodsKeep(t *testing.T) {
	type patch struct {
		From day
		Note option[string]
		Done option[bool]
		Home option[struct{ Street, City string }]
	}
	values, unfilled := filled[patch](t, 1)
	for _, v := range values {
		var back patch
		data, err := json.Marshal(v)
		if err := errors.Join(err, json.Unmarshal(data, &back)); err != nil || back != *v || unfilled != nil {
			t.Fatalf("%+v came back as %+v, %v; could not fill %v", *v, back, err, unfilled)
		}
	}
}

func TestAFieldThatAStructsMethodsDropIsStillFilled(t *testing.T) {
	type stamped struct {
		time.Time // its methods take over
		Late      bool
	}
	if values, _ := filled[stamped](t, 1); !slices.ContainsFunc(values, func(v *stamped) bool { return v.Late }) {
		t.Error("no value shows that Late is dropped")
	}
}

type (
	tree    map[string]tree
	thicket struct {
		A, B, C, D, E, F []*thicket
		Grid             [3]*thicket
		Tree             tree
	}
)

func TestRecursionEnds(t *testing.T) {
	values, unfilled := filled[thicket](t, 1)
	data, err := json.Marshal(values[0])
	if err != nil || unfilled != nil || len(data) > 100_000 {
		t.Errorf("%d bytes, could not fill %v, %v", len(data), unfilled, err)
	}
}
