// Precision measures serbench itself, beside plain go test -bench on the same
// cells in the same sitting. It takes up to 15 minutes, on an idle machine.
//
//	go run ./internal/cmd/precision
//	go run ./internal/cmd/precision -answer
//	go run ./internal/cmd/precision -load
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"strings"
)

// The cells are both ops of these rows, which span the kinds of library, on a tiny and a large record.
var (
	rows      = []string{yardstick, "gob", "cbor", "sonic", "msgp", "protobuf", "flatbuffers", "mus"}
	workloads = []string{"colorgroup", "signedblock"}
)

// yardstick is the row that every ratio is taken to.
const yardstick = "json"

type options struct {
	rounds            int
	answer, underLoad bool
	rows, save        string
}

func main() {
	var o options
	flag.IntVar(&o.rounds, "rounds", 5, "how often each method is repeated, 2 or more")
	flag.StringVar(&o.save, "save", "", "also write the samples to this `file`")
	flag.BoolVar(&o.answer, "answer", false, "measure the default run of all rows instead, beside longer ones")
	flag.StringVar(&o.rows, "rows", "", "with -answer, run only these `rows`, json among them, with commas between")
	flag.BoolVar(&o.underLoad, "load", false, "measure runs under load instead, beside plain programs")
	flag.Parse()
	log.SetFlags(0)
	if o.rounds < 2 {
		log.Fatal("a deviation needs 2 rounds or more")
	}
	if o.rows != "" && !slices.Contains(strings.Split(o.rows, ","), yardstick) {
		log.Fatalf("every ratio is to %s, so name it in -rows", yardstick)
	}
	if err := run(o); err != nil {
		log.Fatal(err)
	}
}

func run(o options) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var s interface{ summary() string }
	switch {
	case o.answer:
		s, err = measureAnswer(ctx, o.rounds, strings.FieldsFunc(o.rows, func(r rune) bool { return r == ',' }))
	case o.underLoad:
		s, err = measureLoad(ctx, o.rounds)
	default:
		s, err = measure(ctx, o.rounds)
	}
	if err != nil {
		return err
	}
	if o.save != "" {
		err = save(s, o.save)
	}
	fmt.Print(s.summary())
	return err
}
