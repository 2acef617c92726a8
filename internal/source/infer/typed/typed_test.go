package typed

import (
	"reflect"
	"strings"
	"testing"
	"time"
)

type JSONText string

type node struct {
	ID    int64     `json:"id"`
	Upper uint64    `json:"ID,omitempty"`
	Ratio float64   `json:"ratio,omitempty"`
	List  []int64   `json:"list,omitempty"`
	Note  **string  `json:"note,omitempty"`
	Odd   JSONText  `json:"Odd,omitempty" key:"a,\""`
	At    time.Time `json:"at,omitzero"`
	Next  *node     `json:"next,omitempty"`
}

func TestLoad(t *testing.T) {
	got, err := Load(reflect.TypeFor[node](), []byte(`{"id":-1,"ID":18446744073709551615,"note":null,"a,\"":{"z":1.0,"a":null},"next":{"id":0}}`))
	want := &node{ID: -1, Upper: 1<<64 - 1, Note: new(*string), Odd: `{"z":1.0,"a":null}`, Next: &node{}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}

func TestProofFindsEachLoss(t *testing.T) {
	for record, want := range map[string]string{
		`{}`:                                `"/id", the key was added`,
		`{"id":null}`:                       `"null" became "0"`,
		`{"id":1,"ID":0}`:                   `"/ID", the key was dropped`,
		`{"id":1,"list":[]}`:                `"/list", the key was dropped`,
		`{"id":1,"list":[1,null]}`:          `"/list/1"`,
		`{"id":1,"next":null}`:              "became an object",
		`{"id":1,"ratio":9007199254740993}`: `"9007199254740993" became`,
		`{"id":1,"at":"2024-01-02T03:04:05.100Z"}`: `"/at"`,
		`{"id":1,"other":1}`:                       "no such field",
		`{"id":9223372036854775808}`:               "out of range",
		`{"id":"1"}`:                               "it is no int64",
	} {
		if _, err := Load(reflect.TypeFor[node](), []byte(record)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", record, err, want)
		}
	}
}

func TestFitsFloat(t *testing.T) {
	for number, want := range map[string]bool{
		"0.1": true, "-0": true, "1.50E+2": true, "5e-324": true, "0e99999999999": true, "0.10000000000000001": true,
		"9007199254740992": true, "100000000000000000000": true, "1.000000000000000000000": true,
		"9007199254740993": false, "9007199254740993.0": false, "1152921504606847000": false, "18446744073709551616": false,
		"0.10000000000000002": true, "0.10000000000000004": false, "1e999": false, "1e-999": false, "0.1234567890123456789": false,
	} {
		if got := FitsFloat(number); got != want {
			t.Errorf("%s: got %t", number, got)
		}
	}
}

func TestFitsTime(t *testing.T) {
	for text, want := range map[string]bool{
		"2024-01-02T03:04:05Z": true, "2024-01-02T03:04:05.123456789-07:00": true,
		"2024-01-02T03:04:05+00:00": false, "2024-01-02T03:04:05.1234567891Z": false, "2024-01-02T03:04:05+24:00": false,
		"2016-12-31T23:59:60Z": false, "2024-01-02": false,
	} {
		if got := FitsTime(text); got != want {
			t.Errorf("%s: got %t", text, got)
		}
	}
}
