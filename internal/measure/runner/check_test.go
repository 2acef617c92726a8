package runner

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/internal/measure/probe/onekind"
	"github.com/serbench/serbench/internal/results"
)

// shortOrder is a prefix of the order's message, and of no other sample's.
const shortOrder = `{"Ite`

func init() {
	maps.Copy(faults, map[string]func(*codec.Codec){
		"dies-of-nul":      onInput(func(data []byte) bool { return bytes.Contains(data, []byte(`\u0000`)) }, func() { os.Exit(3) }),
		"dies-when-short":  onInput(func(data []byte) bool { return string(data) == shortOrder || string(data) == shortOrder+"m" }, overflow),
		"grabs-when-short": onInput(func(data []byte) bool { return string(data) == shortOrder }, func() { hoard = [][]byte{make([]byte, 129<<20)} }),
		"hangs-when-short": onInput(func(data []byte) bool { return string(data) == shortOrder }, hang),
		"moves-to-local": func(c *codec.Codec) {
			c.Decode = func(data []byte, v any) error {
				err := json.Unmarshal(data, v)
				v.(*onekind.WithTime).Value = v.(*onekind.WithTime).Value.In(time.Local)
				return err
			}
		},
		"signs": func(c *codec.Codec) {
			c.Encode = func(_ []byte, v any) ([]byte, error) {
				data, err := json.Marshal(v)
				return fmt.Append(data, os.Getpid()), err
			}
		},
	})
}

func onInput(fits func([]byte) bool, misbehave func()) func(*codec.Codec) {
	return func(c *codec.Codec) {
		c.Decode = func(data []byte, v any) error {
			if fits(data) {
				misbehave()
			}
			return json.Unmarshal(data, v)
		}
	}
}

func TestADeathCostsOnlyItsOwnTrial(t *testing.T) {
	type want struct {
		probe   string
		outcome results.Outcome
		detail  string
	}
	for row, wants := range map[string][]want{
		"sound": {
			{"nul", results.OutcomeKept, ""}, {"stable-bytes", results.OutcomeKept, ""},
			{"truncated", results.OutcomeError, "of 454 inputs: 454 error; each may take 2s and 128 MiB"},
		},
		"dies-of-nul": {
			{"max-int", results.OutcomeKept, ""}, {"nul", results.OutcomeCrashed, "exit status 3"}, {"time-nanos", results.OutcomeKept, ""},
		},
		"dies-when-short": {{"truncated", results.OutcomeCrashed,
			"of 454 inputs: 452 error, 2 crashed; first crashed when cut to 5 of 191 bytes: stack overflow"}},
		"grabs-when-short": {{"truncated", results.OutcomeCrashed,
			"453 error, 1 crashed; first crashed when cut to 5 of 191 bytes: it asked for more than 128 MiB"}},
		"hangs-when-short": {{"truncated", results.OutcomeTimeout, "453 error, 1 timeout"}},
		"signs":            {{"stable-bytes", results.OutcomeChanged, "another process"}},
		"exits":            {{"nul", results.OutcomeCrashed, ""}, {"truncated", results.OutcomeCrashed, "exit status 0"}},
		// Only the stream is gob's here, and only gob keeps a NaN.
		"gob+stream": {{"nan", results.OutcomeKept, ""}, {"owns-memory", results.OutcomeKept, ""}},
	} {
		t.Run(row, func(t *testing.T) {
			var probes []string
			for _, w := range wants {
				probes = append(probes, w.probe)
			}
			checks, err := Check(t.Context(), planOf(t, row), probes, nil)
			if err != nil || len(checks) != len(wants) {
				t.Fatalf("got %v, %v", checks, err)
			}
			for i, w := range wants {
				if c := checks[i]; c.Row != row || c.Probe != w.probe || c.Outcome != w.outcome || !strings.Contains(c.Detail, w.detail) {
					t.Errorf("got %+v, want %+v", c, w)
				}
			}
		})
	}
}

func TestOutcomesDoNotFollowTheZone(t *testing.T) {
	var first string
	for _, zone := range []string{"UTC", "Asia/Kolkata"} {
		t.Setenv("TZ", zone)
		checks, err := Check(t.Context(), planOf(t, "moves-to-local"), []string{"time-zone"}, nil)
		if err != nil || checks[0].Outcome != results.OutcomeChanged || first != "" && checks[0].Detail != first {
			t.Fatalf("in %s: %v, %v", zone, checks, err)
		}
		first = checks[0].Detail
	}
}

func TestCheckPassesOverFloorsAndBlockedRows(t *testing.T) {
	plan := planOf(t, results.FloorCopy, "sound+reuse", "prints")
	plan.Builds = []Build{{Blocked: map[string]Block{"sound": {}}}}
	if checks, err := Check(t.Context(), plan, []string{"nul"}, nil); err != nil || len(checks) != 1 || checks[0].Row != "prints" {
		t.Errorf("got %v, %v", checks, err)
	}
}

func TestMissingCodeIsNoOutcome(t *testing.T) {
	for _, name := range []string{"nul", probe.Truncated} {
		if checks, err := Check(t.Context(), planOf(t, "absent"), []string{name}, nil); err == nil || !strings.Contains(err.Error(), "go generate") {
			t.Errorf("got %v, %v", checks, err)
		}
	}
}

func TestACancelledCheckKeepsFinishedRows(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	plan := planOf(t, "sound", "hangs")
	plan.Settings.Timeout = time.Minute // so that the sound row is the first to finish
	checks, err := Check(ctx, plan, []string{"nul"}, func(Progress) { cancel() })
	if !errors.Is(err, context.Canceled) || len(checks) != 1 || checks[0].Row != "sound" {
		t.Errorf("got %v, %v", checks, err)
	}
}
