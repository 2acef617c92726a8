package main

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/build/workspace"
)

//go:embed testdata/shop.txtar
var shopFiles []byte

// A shop is a user's repository, and a serbench to guard it with.
type shop struct {
	dir, serbench string
	edits         int
}

func newShop(ctx context.Context, parent string) (*shop, error) {
	s := &shop{dir: filepath.Join(parent, "shop"), serbench: filepath.Join(parent, "serbench.exe")}
	files := fileset.Set{}
	for _, file := range txtar.Parse(shopFiles).Files {
		files[file.Name] = file.Data
	}
	_, err := subprocess.Go(ctx, ".", os.Environ(), "build", "-o", s.serbench, workspace.OurModule)
	if err := cmp.Or(err, files.Write(s.dir), s.edit(0)); err != nil {
		return nil, err
	}
	for _, args := range []string{"init -q", "add .", "-c user.name=shop -c user.email=shop@example.com -c commit.gpgsign=false commit -qm shop"} {
		if _, err := s.run(ctx, "git", strings.Fields(args)...); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// edit sets the share of each message that the encoder quotes. It also adds code that nothing timed calls,
// more each time. As in a real pull request, the package is then compiled again and its functions lie elsewhere.
func (s *shop) edit(quoted float64) error {
	source := fmt.Appendf(nil, "package order\n\nvar Quoted float64 = %g\n\nvar Counts [256]int\n\nfunc init() {\n%s}\n",
		quoted, strings.Repeat("\tCounts[Counts[0]&255]++\n", 3*s.edits))
	s.edits++
	return fileset.Set{"order/change.go": source}.Write(s.dir)
}

// run returns a program's output, even if it fails.
func (s *shop) run(ctx context.Context, program string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := subprocess.Command(ctx, s.dir, append(os.Environ(), "GOWORK=off"), program, args...)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", program, err, &stderr)
	}
	return output, err
}

// calibrate finds the share that gives the planted slowdown, by a program with nothing of serbench's.
func (s *shop) calibrate(ctx context.Context) (quoted, slowdown float64, err error) {
	quoted = planted
	for range 6 {
		if slowdown, err = s.slowdown(ctx, quoted); err != nil || math.Abs(slowdown-planted) <= plantedError {
			return quoted, slowdown, err
		}
		quoted *= planted / max(slowdown, planted/2)
	}
	return 0, 0, fmt.Errorf("the planted slowdown does not settle near 10%%, and was last %.1f%%; use a quieter machine", 100*slowdown)
}

func (s *shop) slowdown(ctx context.Context, quoted float64) (float64, error) {
	if err := s.edit(quoted); err != nil {
		return 0, err
	}
	output, err := s.run(ctx, "go", "run", "./calibrate")
	if err != nil {
		return 0, err
	}
	return strconv.ParseFloat(strings.TrimSpace(string(output)), 64)
}

// guard edits the working tree, and guards it against the commit.
func (s *shop) guard(ctx context.Context, quoted float64, flags ...string) (o outcome, err error) {
	if err := s.edit(quoted); err != nil {
		return o, err
	}
	start := time.Now()
	output, err := s.run(ctx, s.serbench, slices.Concat([]string{"guard", "./order.Order", "--against", "HEAD", "-f", "json"}, flags)...)
	o.took = time.Since(start)
	if len(output) == 0 { // with an answer, the exit code only repeats the verdict
		return o, err
	}
	err = json.Unmarshal(output, &o.Answer)
	return o, err
}
