package guest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/measure/format"
	"github.com/serbench/serbench/internal/results"
)

type account struct {
	UserID int
	Note   string `json:",omitempty"`
}

func TestEverySignatureRoundTrips(t *testing.T) {
	type marshalFunc func(any) ([]byte, error)
	encoders := []any{
		json.Marshal, marshalFunc(json.Marshal),
		func(a account) ([]byte, error) { return json.Marshal(a) },
		func(a *account) ([]byte, error) { return json.Marshal(a) },
	}
	decoders := []any{
		json.Unmarshal,
		func(data []byte, a *account) error { return json.Unmarshal(data, a) },
		func(data []byte) (a account, err error) { err = json.Unmarshal(data, &a); return a, err },
		func(data []byte) (a *account, err error) { err = json.Unmarshal(data, &a); return a, err },
	}
	for i := range encoders {
		f, got := Yours[account](encoders[i], decoders[i]), account{}
		if err := f.check([2]string{}, reflect.TypeOf(got)); err != nil {
			t.Fatal(err)
		}
		data, err := f.codec.Encode(nil, &account{7, "a"})
		if err := errors.Join(err, f.codec.Decode(data, &got)); err != nil || got != (account{7, "a"}) {
			t.Errorf("%T and %T: %v, %v", encoders[i], decoders[i], got, err)
		}
	}
	if err := Yours[account](nil, decoders[3]).codec.Decode([]byte("null"), new(account)); !errors.Is(err, errNilResult) {
		t.Errorf("a nil result gave %v", err)
	}
}

func TestAWrongSignatureIsExplained(t *testing.T) {
	var unset func(any) ([]byte, error)
	for want, f := range map[string]*Functions{
		"E is a func([]byte, any) error, but the encoder":   Yours[account](json.Unmarshal, json.Marshal),
		"D is a func([]byte, *guest.ring) error, but the d": Yours[account](json.Marshal, func([]byte, *ring) error { return nil }),
		"E is nil":      Yours[account](unset, json.Unmarshal),
		"D is a string": Yours[account](json.Marshal, "text"),
	} {
		hasAll(t, fmt.Sprint(f.check([2]string{"E", "D"}, reflect.TypeFor[account]())), want)
	}
}

func readBy(t *testing.T, f *Functions, given []Record) (string, error) {
	t.Helper()
	reply, err := Source{Dir: t.TempDir(), Type: reflect.TypeFor[account](), Yours: f}.answer(Request{Reader: results.Yours, Records: given})
	return strings.Join(reply.Warnings, "; "), err
}

func TestACodecReadsOnlyTheJSONThatEncodingJSONCannot(t *testing.T) {
	snake := Yours[account](func(v any) ([]byte, error) {
		data, err := json.Marshal(v)
		return bytes.ReplaceAll(data, []byte("UserID"), []byte("user_id")), err
	}, func(data []byte, v any) error {
		return json.Unmarshal(bytes.ReplaceAll(data, []byte("user_id"), []byte("UserID")), v)
	})
	warnings, err := readBy(t, snake, records(`{"user_id":1}`))
	hasAll(t, fmt.Sprint(warnings, err), "the values are what yours reads<nil>")
	_, err = readBy(t, snake, records(`{"user_id":1,"other":2}`))
	hasAll(t, fmt.Sprint(err), `would drop the key "other"`)

	binary := Yours[account](func(any) ([]byte, error) { return []byte{0xff}, nil }, func(data []byte, a *account) error {
		a.Note = string(data)
		return nil
	})
	_, err = readBy(t, binary, records(`{"user_id":1}`))
	hasAll(t, fmt.Sprint(err), `would drop the key "user_id"`)
	if warnings, err := readBy(t, binary, records(`{"UserID":1}`)); warnings != "" || err != nil {
		t.Errorf("sound records gave %q and %v", warnings, err)
	}
}

func messages(texts ...string) []Record {
	all := records(texts...)
	for i := range all {
		all[i].Binary = true
	}
	return all
}

func TestMessagesThatDoNotReadWholeAreNamed(t *testing.T) {
	firstByte := Yours[account](func(a account) ([]byte, error) { return []byte{0xc1, byte(a.UserID)}, nil }, func(data []byte, a *account) error {
		if data[0] != 0xc1 {
			return errors.New("bad magic")
		}
		a.UserID = int(data[1])
		return nil
	})
	_, err := readBy(t, firstByte, messages("\xc1\x01", "x", "", `{"a":NaN}`))
	hasAll(t, fmt.Sprint(err), "yours cannot read 3 of the 4 messages: line 2: bad magic; line 3, which is empty: panic:", "line 4, which starts as JSON")
	warnings, _ := readBy(t, firstByte, messages("\xc1\x01", "\xc1\x02more"))
	hasAll(t, warnings, "1 of the 2 messages", "line 2 has 6 bytes")
	if warnings, err := readBy(t, firstByte, messages("\xc1\x01")); warnings != "" || err != nil {
		t.Errorf("a sound message gave %q and %v", warnings, err)
	}
}

func TestWhatADocumentLosesIsNamed(t *testing.T) {
	read := format.Of(format.MessagePack, nil, nil).Read
	const rewritten = "\x82\xa2ID\x01\xa4Tags\x91\x81\xa1a\x01" // {"ID":1,"Tags":[{"a":1}]}
	for message, want := range map[string]string{
		"\x82\xa2id\xcd\x00\x01\xa4tags\x91\x81\xa1A\x01": "",
		"\x82\xa2ID\x01\xa5Unset\x00":                     "",
		"\x82\xa2ID\x01\xa1x\x07":                         "x",
		"\x81\xa2ID\xcd\x01\x01":                          "ID",
		"\x81\xa4tags\x91\x82\xa1a\x01\xa1b\xc3":          "tags[].b",
		"\x81\xa4Tags\x92\x81\xa1a\x01\x81\xa1a\x02":      "Tags",
	} {
		if places, compared := lostPlaces(read, []byte(message), []byte(rewritten)); !compared || listPlaces(places) != want {
			t.Errorf("%q loses %q, want %q", message, places, want)
		}
	}
}
