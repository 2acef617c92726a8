// Precision measures serbench itself, beside plain go test -bench on the same
// cells in the same sitting. It takes about 13 minutes, on an idle machine.
//
//	go run ./internal/cmd/precision
//	go run ./internal/cmd/precision -load
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
)

// The cells are both ops of these rows, which span the kinds of library, on a tiny and a large record.
var (
	rows      = []string{yardstick, "gob", "cbor", "sonic", "msgp", "protobuf", "flatbuffers", "mus"}
	workloads = []string{"colorgroup", "signedblock"}
)

// yardstick is the row that every ratio is taken to.
const yardstick = "json"

func main() {
	rounds := flag.Int("rounds", 5, "how often each method is repeated, 2 or more")
	file := flag.String("save", "", "also write the samples to this `file`")
	underLoad := flag.Bool("load", false, "measure runs under load instead, beside plain programs")
	flag.Parse()
	log.SetFlags(0)
	if *rounds < 2 {
		log.Fatal("a deviation needs 2 rounds or more")
	}
	if err := run(*rounds, *underLoad, *file); err != nil {
		log.Fatal(err)
	}
}

func run(rounds int, underLoad bool, file string) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var s interface{ summary() string }
	if underLoad {
		s, err = measureLoad(ctx, rounds)
	} else {
		s, err = measure(ctx, rounds)
	}
	if err != nil {
		return err
	}
	fmt.Print(s.summary())
	if file == "" {
		return nil
	}
	return save(s, file)
}
