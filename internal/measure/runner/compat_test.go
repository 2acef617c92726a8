package runner

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/format"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/reservoir"
)

func indents(c *codec.Codec) {
	c.Encode = func(_ []byte, v any) ([]byte, error) { return json.MarshalIndent(v, "", " ") }
}

// dislikesTight reads its own indented bytes, and ends the process on those of others.
func dislikesTight(c *codec.Codec) {
	indents(c)
	c.Decode = func(data []byte, v any) error {
		if !bytes.Contains(data, []byte("\n")) {
			os.Exit(3)
		}
		return json.Unmarshal(data, v)
	}
}

// overwrites writes the right bytes, but always into the same buffer.
func overwrites(c *codec.Codec) {
	kept := make([]byte, 0, 1024)
	c.Encode = func(_ []byte, v any) ([]byte, error) {
		data, err := json.Marshal(v)
		return append(kept, data...), err
	}
}

// standings gives each row the format JSON, unless formats has another.
func standings(t *testing.T, baseline string, formats map[string]string, rows ...string) (map[string]string, *results.File) {
	t.Helper()
	plan := planOf(t, rows...)
	plan.Settings.Time, plan.Settings.Batches, plan.Settings.Ballast, plan.Settings.Baseline = time.Microsecond, 1, 0, baseline
	for i, row := range rows {
		name, given := formats[row]
		if !given {
			name = format.JSON
		}
		plan.Rows[i].Serializer, plan.Serializers = row, append(plan.Serializers, results.Serializer{Name: row, Format: name})
	}
	f, said := mustRun(t, plan).WithValues(), map[string]string{}
	for _, c := range f.Cells {
		said[c.Row] = string(c.Compat.Verdict) + ": " + c.Compat.Note()
	}
	return said, f
}

func beginWith(t *testing.T, said, wants map[string]string) {
	t.Helper()
	for row, want := range wants {
		if !strings.HasPrefix(said[row], want) {
			t.Errorf("%s has %q, want %q", row, said[row], want)
		}
	}
}

func TestRowsAreHeldToTheBaseline(t *testing.T) {
	said, _ := standings(t, "sound", nil, "sound", "prints", "indents", "drops", "errs", "dislikes-tight", "exits", "peeks", "overwrites")
	beginWith(t, said, map[string]string{
		"sound":          "identical",
		"prints":         "identical",
		"indents":        "equivalent: the bytes differ in white space",
		"drops":          `differs: Text: sound writes "first", the row writes ""`,
		"errs":           "differs: the row cannot read the bytes of sound",
		"dislikes-tight": "differs: the row cannot read the bytes of sound: a crash",
		"exits":          ": not checked against sound: the row's status is crashed",
		"overwrites":     "differs: the row's status is wrong, unlike that of sound: encode overwrites its last result",
		"peeks":          "differs: the library only reads",
	})
}

func TestWhatCannotBeCheckedHasNoVerdict(t *testing.T) {
	for _, baseline := range []string{"panics", "absent"} {
		said, _ := standings(t, baseline, nil, baseline, "errs")
		beginWith(t, said, map[string]string{"errs": ": not checked against " + baseline})
	}
	said, _ := standings(t, "sound", map[string]string{"sound": "unread", "indents": "unread", "prints": ""}, "sound", "indents", "prints")
	beginWith(t, said, map[string]string{
		"indents": ": not checked against sound: the bytes differ and each reads the other's, but serbench has no reader",
		"prints":  ": not checked against sound: the format of one of the two is not known",
	})
}

func TestAWrongBaselineStaysTheReference(t *testing.T) {
	said, _ := standings(t, "drops", nil, "drops", "sound")
	beginWith(t, said, map[string]string{"drops": "identical", "sound": `differs: Text: drops writes "", the row writes "first"`})
}

func TestTheFormatOfYoursIsFoundFromItsBytes(t *testing.T) {
	said, f := standings(t, results.Yours, map[string]string{results.Yours: ""}, results.Yours, "sound")
	beginWith(t, said, map[string]string{"sound": "equivalent"})
	if got := f.Serializers[0].Format; got != format.JSON {
		t.Errorf("the format is %q", got)
	}
}

func TestADropInOnASampleSaysSo(t *testing.T) {
	for warning, want := range map[string]bool{reservoir.Sampled + " of 1000 of the 5000 records": true, "left out for every row: Skip": false} {
		c := comparison{table: &table{workload: results.Workload{Warnings: []string{warning}}}}
		if note := c.onSample(results.Compatibility{Verdict: results.Identical}).Note(); strings.Contains(note, "only a sample") != want {
			t.Errorf("after %q the note is %q", warning, note)
		}
	}
}
