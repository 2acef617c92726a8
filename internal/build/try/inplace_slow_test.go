//go:build slow

package try

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

const declaredTypes = `
-- go.mod --
module example.com/declared

go 1.24
-- main.go --
package main

import (
	"fmt"
	"sync"
	"time"

	"example.com/declared/money"
)

func main() {}

// Unrelated would not compile with msgp's methods.
type Unrelated struct{ Lock sync.Mutex }

type Locked struct {
	sync.Mutex
	User string
}

type Login struct {
	User     string
	Password string ` + "`json:\"-\" msg:\",omitempty\"`" + `
	Price    money.Price
	Wait     time.Duration
}

type Job struct {
	Name string
	Why  fmt.Stringer
}

type Release struct{ Version Version }

type Version struct{ major, minor int }

func (v Version) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%d.%d", v.major, v.minor), nil }

func (v *Version) UnmarshalText(text []byte) error {
	_, err := fmt.Sscanf(string(text), "%d.%d", &v.major, &v.minor)
	return err
}

type Plain struct {
	Name string
	At   time.Time
	Tags map[string]int
	note string
}
-- money/money.go --
package money

type Price struct{ Cents int }
`

func TestSlowGeneratorsAreTriedOnTheDeclaredType(t *testing.T) {
	dir := untouched(t, writeArchive(t, filepath.Join(scratch, "declared"), declaredTypes))
	isSilent := func(o outcome, rows ...string) {
		t.Helper()
		for _, row := range rows {
			if note := o.expect(t, row, results.OK).Note; strings.Contains(note, "declared type") {
				t.Errorf("%s: %s", row, note)
			}
		}
	}

	o := measure(t, request(t, dir, "Locked", "msgp", "easyjson", "ffjson"))
	o.expect(t, "msgp", results.OK, "does not compile: z.Mutex.MarshalMsg undefined", `msg:"-"`)
	o.expect(t, "ffjson", results.OK, "not tried", "sync.Mutex has hidden state")
	isSilent(o, "easyjson")

	o = measure(t, request(t, dir, "Login", "msgp", "easyjson", "ffjson"))
	o.expect(t, "msgp", results.OK, "also writes Password")
	isSilent(o, "easyjson", "ffjson")

	s := request(t, dir, "Job", "easyjson")
	s.Source.Data = record(`{"Name": "a"}`)
	o = measure(t, s)
	o.expect(t, "easyjson", results.OK, "the generator refuses it", "fmt.Stringer")

	s = request(t, dir, "Release", "msgp", "msgp+defaults", "ffjson")
	s.Source.Data = record(`{"Version": "1.22"}`)
	o = measure(t, s)
	o.expect(t, "msgp", results.OK, "reports no error", "with //msgp:textmarshal as:string Version, the values come back")
	o.expect(t, "ffjson", results.OK, "reports no error", `"ffjson: skip" on Version, the values come back`)
	o.expect(t, "msgp+defaults", results.Wrong, "reports no error", "//msgp:textmarshal")

	s = request(t, dir, "Plain", "msgp", "easyjson")
	s.Progress = func(_, detail string, _ float64) {
		if strings.Contains(detail, "declared type") {
			t.Errorf("a twin that is like its type cost this step: %s", detail)
		}
	}
	measure(t, s)
}
