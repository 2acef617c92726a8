//go:build slow

package try

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/serbench/serbench/internal/build/emit"
	"github.com/serbench/serbench/internal/build/gen"
)

const (
	saleOrder  = "./internal/sale.Order"
	saleRefund = "./internal/sale.Refund"
)

// shelve does "try --emit".
func (u till) shelve(t *testing.T, folder, target, row string) error {
	s := request(t, u.dir, target, row)
	s.Emit = filepath.Join(u.dir, folder)
	trial, err := s.prepare(t)
	if err == nil {
		trial.Close()
	}
	return err
}

// asserts runs statements in a test of the user's, with the race detector.
func (u till) asserts(imports, statements string) {
	u.Helper()
	u.write("own/own_test.go", fmt.Sprintf("package own\nimport (\n\"testing\"\n\"example.com/till/internal/sale\"\n%s\n)\nfunc Test(t *testing.T) {\n%s\n}\n", imports, statements))
	u.passes("go", "test", "-race", "-ldflags=-s -w", "./own")
}

// Such code once cast the struct to a twin of another layout, and read Cents from the wrong place.
func TestSlowStaleEmittedCodeDoesNotCompile(t *testing.T) {
	u := newTill(t)
	u.change("\tCents int64\n", "\tCents int64\n\tOpen  bool `json:\"-\"`\n")
	u.commit(u.emit("wire", "msgp", false, saleRefund))
	u.must(u.shelve(t, "shelf", saleRefund, "msgp"))
	u.passes("go", "test", "./wire", "./shelf/msgp")
	original := u.read("internal/sale/sale.go")
	for _, edit := range [][2]string{
		{"\tCents int64\n", "\tAdded int64\n\tCents int64\n"},
		{"\tOrder int64\n\tCents int64\n", "\tCents int64\n\tOrder int64\n"},
		{"\tCents int64\n", "\tCents uint64\n"},
		{"\tOpen  bool", "\tInPadding bool\n\tOpen  bool"},
		{"\tCount  int32\n", "\tCount  int32\n\tinPadding int32\n"},
	} {
		u.change(edit[0], edit[1])
		u.fails("RunGoGenerate", "build", "./wire")
		u.fails("RunGoGenerate", "build", "./shelf/msgp")
		u.write("internal/sale/sale.go", original)
	}

	u.change("\tCents int64\n", "\tCents int64 `msg:\"cents\"`\n")
	u.fails("run: go generate example.com/till/wire", "test", "./wire")
	u.write("internal/sale/sale.go", original)

	u.change("\tCents int64\n", "\tAdded int64\n\tCents int64\n")
	u.commit(u.emit("wire", "msgp", false, saleRefund))
	u.asserts(`"example.com/till/wire"`, `
		data, _ := wire.MarshalRefund(&sale.Refund{Cents: 1999})
		var got sale.Refund
		if err := wire.UnmarshalRefund(data, &got); err != nil || got.Cents != 1999 { t.Error(got, err) }`)
	if again, err := u.emit("wire", "msgp", false, saleRefund); err != nil || len(again.Paths()) > 0 {
		t.Errorf("emitting again gives %v, %v", again, err)
	}
}

func TestSlowEmittedNumbersNeverMove(t *testing.T) {
	u := newTill(t)
	emitBoth := func() {
		u.commit(u.emit("wire", "protobuf", false, saleRefund))
		u.must(u.shelve(t, "shelf", saleRefund, "protobuf"))
	}
	emitBoth()
	u.change("\tOrder int64\n", "\tReason string\n\tAuditor string `json:\"-\" serbench:\"9\"`\n")
	emitBoth()
	// Field 1 is 7 and field 2 is 1999, as any protobuf encoder writes them. Then come 9 and 10.
	u.asserts(`"example.com/till/wire"; shelved "example.com/till/shelf/protobuf"`, `
		data := []byte("\x08\x07\x10\xcf\x0f\x4a\x01a\x52\x01r")
		var got [2]sale.Refund
		errs := []error{wire.UnmarshalRefund(data, &got[0]), shelved.Codecs[0].New().Decode(data, &got[1])}
		for i, r := range got {
			if errs[i] != nil || r.Cents != 1999 || r.Auditor != "a" || r.Reason != "r" { t.Error(i, r, errs[i]) }
		}`)

	u.write("internal/sale/samples.go", "package sale\n")
	u.change("Cents int64", "Cents string")
	_, err := u.emit("wire", "protobuf", false, saleRefund)
	if _, refused := errors.AsType[emit.Refusal](err); !refused {
		t.Fatalf("a number that became text gave %v", err)
	}
	contains(t, err.Error(), "Refund.Cents was int64, and is now string", "--allow-breaking")
	contains(t, fmt.Sprint(u.shelve(t, "shelf", saleRefund, "protobuf")), "Refund.Cents was int64", "--allow-breaking")
	u.commit(u.emit("wire", "protobuf", true, saleRefund))
	u.passes("go", "test", "./wire")
}

// A codec of "try --emit" once kept one wire value or builder for all its callers.
func TestSlowEmittedCodeIsSafeForGoroutines(t *testing.T) {
	u := newTill(t)
	u.commit(u.emit("wire", "cbor", false, saleOrder))
	u.commit(u.emit("pb", "vtprotobuf", false, saleOrder))
	u.must(u.shelve(t, "shelf", saleOrder, "vtprotobuf"))
	u.asserts(`"sync"; "example.com/till/pb"; "example.com/till/wire"; shelved "example.com/till/shelf/vtprotobuf"`, `
		shared := shelved.Codecs[0].New()
		appends := []func([]byte, *sale.Order) ([]byte, error){wire.AppendOrder, pb.AppendOrder, func(b []byte, o *sale.Order) ([]byte, error) { return shared.Encode(b, o) }}
		reads := []func([]byte, *sale.Order) error{wire.UnmarshalOrder, pb.UnmarshalOrder, func(b []byte, o *sale.Order) error { return shared.Decode(b, o) }}
		var group sync.WaitGroup
		for _, order := range sale.Orders() {
			group.Add(1)
			go func() {
				defer group.Done()
				buf := []byte{}
				for i := range 3000 {
					var got sale.Order
					buf, _ = appends[i%3](buf[:0], &order)
					if err := reads[i%3](buf, &got); err != nil || got.ID != order.ID || got.Lines[0] != order.Lines[0] {
						t.Error(i%3, got, err)
						return
					}
				}
			}()
		}
		group.Wait()`)
}

// The protobuf runtime panics at start-up if two files or two messages have one name.
func TestSlowEmittedTypesShareAPackageAndAProgram(t *testing.T) {
	u := newTill(t)
	u.commit(u.emit("a/wire", "protobuf", false, saleOrder))
	u.commit(u.emit("a/wire", "protobuf", false, saleRefund))
	u.commit(u.emit("b/wire", "protobuf", false, saleRefund))
	u.must(u.shelve(t, "orders", saleOrder, "protobuf"))
	u.must(u.shelve(t, "refunds", saleRefund, "protobuf"))
	contains(t, fmt.Sprint(u.shelve(t, "orders", saleRefund, "protobuf")), "has the code for `sale.Order`")
	u.asserts(`a "example.com/till/a/wire"; b "example.com/till/b/wire"; _ "example.com/till/orders/protobuf"; _ "example.com/till/refunds/protobuf"`, `
		if _, err := a.MarshalOrder(&sale.Orders()[0]); err != nil { t.Error(err) }
		data, _ := a.MarshalRefund(&sale.Refund{Cents: 1999})
		var got sale.Refund
		if err := b.UnmarshalRefund(data, &got); err != nil || got.Cents != 1999 { t.Error(got, err) }`)
}

func TestSlowAFailedEmitLeavesTheEarlierOne(t *testing.T) {
	u := newTill(t)
	u.commit(u.emit("wire", "json", false, saleRefund))
	untouched(t, filepath.Join(u.dir, "wire"))
	u.change("Cents int64", "Cents int64\nAdded bool")

	change, err := u.emit("wire", "json", false, saleRefund)
	u.must(err)
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	contains(t, fmt.Sprint(change.Commit(interrupted)), "nothing was changed")

	u.Backends = []gen.Backend{{Name: "broken", Adapters: []gen.Adapter{{Variant: "protobuf"}}, Generate: func(*gen.Job) error { panic("out of order") }}}
	_, err = u.emit("wire", "protobuf", false, saleRefund)
	contains(t, fmt.Sprint(err), "out of order")
}
