// Guardtrial measures "serbench guard": how long it takes with warm caches, how often it passes
// unchanged code, and how often it catches an encoder that is 10% slower with --threshold 5%.
// It takes about 10 minutes on an idle Unix machine, and exits 1 if a target is missed.
//
//	go run ./internal/cmd/guardtrial
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"time"

	"github.com/serbench/serbench/internal/guard"
	"github.com/serbench/serbench/internal/guard/change"
	"github.com/serbench/serbench/internal/results"
)

const (
	longest      = 30 * time.Second
	planted      = 0.10
	plantedError = 0.007
)

func main() {
	runs := flag.Int("runs", 20, "how often each of the two cases is guarded")
	sameThreshold := flag.String("unchanged-threshold", "10%", "the --threshold for unchanged code")
	flag.Parse()
	log.SetFlags(0)
	if *runs < 1 {
		log.Fatal("-runs must be 1 or more")
	}
	if err := run(*runs, *sameThreshold); err != nil {
		log.Fatal(err)
	}
}

func run(runs int, sameThreshold string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	dir, err := os.MkdirTemp("", "serbench-guardtrial")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	s, err := newShop(ctx, dir)
	if err != nil {
		return err
	}

	quoted, slowdown, err := s.calibrate(ctx)
	if err != nil {
		return err
	}
	fmt.Printf("With %.1f%% of each message quoted, a plain program finds the encoder %.1f%% slower.\n", 100*quoted, 100*slowdown)

	var times []time.Duration
	for _, row := range []string{"json", "protobuf"} {
		var o outcome
		for range 2 { // the first warms the caches
			if o, err = s.guard(ctx, 0, "-s", row); err != nil {
				return err
			}
		}
		fmt.Printf("-s %-9s %s\n", row, o)
		times = append(times, o.took)
	}

	passed, caught := 0, 0
	for i := range runs {
		same, err := s.guard(ctx, 0, "--codec", "Encode,Decode", "--func", "Samples", "--threshold", sameThreshold)
		if err != nil {
			return err
		}
		slower, err := s.guard(ctx, quoted, "--codec", "Encode,Decode", "--func", "Samples", "--threshold", "5%")
		if err != nil {
			return err
		}
		fmt.Printf("%2d unchanged %s; slower %s\n", i+1, same, slower)
		times = append(times, same.took, slower.took)
		if same.Safe {
			passed++
		}
		if slices.ContainsFunc(slower.Findings, func(f guard.Finding) bool { return f.Kind == change.Slower && f.Severity == change.Fails }) {
			caught++
		}
	}

	slices.Sort(times)
	fmt.Printf("Unchanged code passed %d of %d at %s. The slowdown was caught %d of %d at 5%%. A run took %.1f s, and at most %.1f s.\n",
		passed, runs, sameThreshold, caught, runs, times[len(times)/2].Seconds(), slices.Max(times).Seconds())
	if passed < runs || 20*caught < 19*runs || slices.Max(times) > longest {
		return errors.New("a target was missed")
	}
	return nil
}

// An outcome is one run's answer, and how long it took.
type outcome struct {
	guard.Answer
	took time.Duration
}

func (o outcome) String() string {
	text := fmt.Sprintf("%-7s in %4.1f s", o.Verdict, o.took.Seconds())
	for _, c := range o.Rows[0].Costs {
		if c.Metric == results.Time {
			text += fmt.Sprintf(", %s %+5.1f%% ±%4.1f", c.Op, 100*(c.New/c.Old-1), 100*c.Noise)
		}
	}
	return text
}
