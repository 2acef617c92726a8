//go:build slow

package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/guard"
)

const (
	guardedFile = "order/order.go"
	guardedType = `package order

type Status int32

const (
	Placed Status = iota
	Paid
)

type Order struct {
	Note   string
	Total  int64
	Status Status
}
`
	guardedCodec = `package order

import "github.com/fxamacker/cbor/v2"

func Encode(o *Order) ([]byte, error)    { return cbor.Marshal(o) }
func Decode(data []byte, o *Order) error { return cbor.Unmarshal(data, o) }
`
)

// A repository is a user whose files are under git.
type repository struct{ *user }

func newRepository(t *testing.T, name, text string) repository {
	t.Helper()
	r := repository{newUser(t)}
	r.env = append(r.env, asCommand+"=1")
	r.write(t, name, text)
	r.run(t, r.dir, "git", "init", "-q")
	r.commit(t)
	return r
}

func (r repository) commit(t *testing.T) {
	t.Helper()
	r.run(t, r.dir, "git", "add", ".")
	r.run(t, r.dir, "git", "-c", "user.name=shop", "-c", "user.email=shop@example.com", "-c", "maintenance.auto=false", "commit", "-qm", "change")
}

func (r repository) replace(t *testing.T, name string, oldAndNew ...string) {
	t.Helper()
	r.write(t, name, strings.NewReplacer(oldAndNew...).Replace(r.read(t, name)))
}

// guard expects an exit code and some words, and that no file changes, those of git included. No time can fail it.
func (r repository) guard(t *testing.T, args string, code int, words ...string) (a guard.Answer) {
	t.Helper()
	hash := func() string {
		files, err := fileset.Read(os.DirFS(r.dir), ".")
		if err != nil {
			t.Fatal(err)
		}
		return files.Hash()
	}
	before := hash()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), testBinary(t), slices.Concat([]string{"guard", "-f", "json", "--threshold", "900%"}, quick, strings.Fields(args))...)
	cmd.Dir, cmd.Env, cmd.Stderr = r.dir, r.env, &stderr
	output, err := cmd.Output()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	if len(output) > 0 {
		if err := json.Unmarshal(output, &a); err != nil {
			t.Fatal(err)
		}
	}
	said := string(output) + stderr.String()
	if got := cmd.ProcessState.ExitCode(); got != code || a.Safe != (code == 0) {
		t.Errorf("guard %s: exit code %d, want %d:\n%s", args, got, code, said)
	}
	for _, want := range words {
		if !strings.Contains(said, want) {
			t.Errorf("guard %s: want %q in:\n%s", args, want, said)
		}
	}
	if hash() != before {
		t.Errorf("guard %s changed the repository", args)
	}
	return a
}

func testBinary(t *testing.T) string {
	t.Helper()
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestSlowGuardOnAGoType(t *testing.T) {
	r := newRepository(t, guardedFile, guardedType)
	r.replace(t, guardedFile, "\tPaid\n", "\tHeld\n\tPaid\n")
	r.guard(t, "./order.Order --against HEAD", 1, "old code wrote 1 (Paid), and new code reads 1 (Held)")

	r.write(t, guardedFile, guardedType)
	r.replace(t, guardedFile, "\tNote   string\n", "")
	r.guard(t, "./order.Order --against HEAD -s protobuf --allow-drop Note", 1, "Total dropped")

	r.write(t, guardedFile, guardedType+"type Fresh struct{ ID int }\n")
	r.guard(t, "./order.Fresh --against HEAD", 2, "at HEAD:", "has no type Fresh")
	r.write(t, guardedFile, guardedType+"func (")
	r.guard(t, "./order.Order --against HEAD", 2, "in the working tree:", "does not compile")

	r.commit(t)
	shallow := filepath.Join(t.TempDir(), "shallow")
	r.run(t, r.dir, "git", "clone", "-q", "--depth", "1", "--no-local", ".", shallow)
	r.dir = shallow
	r.guard(t, "./order.Order --against HEAD~1", 2, "shallow clone")
}

func TestSlowGuardOnConstantsThatAreKeys(t *testing.T) {
	r := newRepository(t, guardedFile, `package order

type Region int

const (EU Region = iota; US; Asia)

// A Day is stored by its name, so its number may change.
type Day int

const (Monday Day = iota; Friday)

func (d Day) MarshalText() ([]byte, error) { return []byte(map[bool]string{false: "mon", true: "fri"}[d == Friday]), nil }

func (d *Day) UnmarshalText(text []byte) error {
	*d = map[bool]Day{false: Monday, true: Friday}[string(text) == "fri"]
	return nil
}

type Order struct {
	Stock []map[string]map[Region]int
	Hours map[Day]int
}
`)
	r.replace(t, guardedFile, "Monday Day = iota; Friday", "Friday Day = iota; Monday")
	r.guard(t, "./order.Order --against HEAD", 0)
	r.replace(t, guardedFile, "US; Asia", "Asia; US")
	r.guard(t, "./order.Order --against HEAD", 1, "(1 is US)", "(1 is Asia)")
}

func TestSlowGuardOnMeaningThatNoFieldShows(t *testing.T) {
	r := newRepository(t, guardedFile, "package order\n")
	module, _, _ := strings.Cut(strings.TrimPrefix(r.read(t, "go.mod"), "module "), "\n")
	r.write(t, "codes/codes.go", "package codes\n\nconst (Card = iota; Cash)\n")
	r.write(t, guardedFile, `package order

import ("encoding/json"; "`+module+`/codes")

type Means int

const (Card Means = codes.Card; Cash Means = codes.Cash)

type Money struct{ cents int64 }

func (m Money) MarshalJSON() ([]byte, error) { return json.Marshal(+m.cents) }

func (m *Money) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, &m.cents)
	m.cents *= +1
	return err
}

type Order struct {
	Means Means
	Total Money
}
`)
	r.commit(t)
	r.replace(t, guardedFile, "+m.cents", "-m.cents", "+1", "-1")
	r.guard(t, "./order.Order --against HEAD", 2, "order.Money have both changed")
	r.replace(t, "codes/codes.go", "Card = iota; Cash", "Cash = iota; Card")
	r.guard(t, "./order.Order --against HEAD", 1, "old code wrote 0 (Card), and new code reads 0 (Cash)")
}

func TestSlowGuardKeepsEmittedNumbers(t *testing.T) {
	r := newRepository(t, guardedFile, guardedType)
	emit := []string{"emit", "./order.Order", "-s", "protobuf", "-o", "wire"}
	r.run(t, r.dir, testBinary(t), emit...)
	r.commit(t)
	r.replace(t, guardedFile, "\tNote   string\n", "")
	const args = "./order.Order --against HEAD -s protobuf --allow-drop Note"
	r.guard(t, args, 2, "run `serbench emit` again")
	r.run(t, r.dir, testBinary(t), emit...)
	r.guard(t, args, 0)
}

func TestSlowGuardOnAnUpgrade(t *testing.T) {
	const module = "github.com/fxamacker/cbor/v2"
	r := newRepository(t, guardedFile, guardedType)
	r.write(t, "order/codec.go", guardedCodec)
	r.run(t, r.dir, "go", "get", module+"@v2.5.0")
	r.commit(t)
	r.run(t, r.dir, "go", "get", module+"@v2.9.0")
	a := r.guard(t, "./order.Order --against HEAD -s cbor --codec Encode,Decode", 0, "both sides ran cbor+defaults")
	for _, row := range a.Rows {
		if !slices.Equal(row.Upgrades, []guard.Upgrade{{Module: module, Old: "v2.5.0", New: "v2.9.0"}}) {
			t.Errorf("%s has the upgrades %v", row.Name, row.Upgrades)
		}
	}
}

func TestSlowGuardRunsTheMethodsThatWereGenerated(t *testing.T) {
	r := newRepository(t, guardedFile, guardedType)
	r.run(t, r.dir, "go", "get", "-tool", "github.com/tinylib/msgp@v1.6.5")
	generate := func() { r.run(t, r.dir, "go", "tool", "msgp", "-file", guardedFile, "-tests=false") }
	generate()
	r.commit(t)
	r.replace(t, guardedFile, "type Order", "//msgp:tuple Order\n\ntype Order")
	generate()
	r.guard(t, "./order.Order --against HEAD -s msgp", 1, "ran the MarshalMsg")
}

func TestSlowGuardOnASchema(t *testing.T) {
	r := newRepository(t, "order.proto", `syntax = "proto3";
import "google/protobuf/struct.proto";
message Order {
  string note = 1; int64 total = 2; google.protobuf.Value extra = 20;
  oneof payment { string card = 3; bool a = 6; bool b = 7; bool c = 8; bool d = 9; bool e = 10; Order earlier = 11; int64 voucher = 4; }
}`)
	r.write(t, "stored/1.bin", "\x10\x80\x80\x80\x80\x20") // a total of 2^33
	r.replace(t, "order.proto", "string note = 1;", "reserved 1; bool gift = 5;", "total", "cents")
	const args = "order.proto --message Order --against HEAD --allow-drop note --data stored --keep-values"
	if a := r.guard(t, args, 0); len(a.Rows) != 1 || a.Rows[0].Name != "protobuf" || a.Rows[0].Stored != 1 {
		t.Errorf("the rows are %+v", a.Rows)
	}
	r.replace(t, "order.proto", "int64", "int32")
	r.guard(t, args, 1, "old code reads 8589934592, but new code reads 0", "Voucher changed")
}
