//go:build slow

package try

import (
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
)

func TestSlowAFaultyCodecCostsOnlyItsRow(t *testing.T) {
	o := measure(t, wire(t, "encode,aliasing", nil, "json"))
	o.expect(t, results.Yours, results.Wrong, "points into its input")
	o.expect(t, "json", results.OK)
	measure(t, wire(t, "encode,./other.Panics", nil, "json")).expect(t, results.Yours, results.Failed, "not today")
}

func TestSlowACodecIsRefusedInPlainWords(t *testing.T) {
	for codec, want := range map[string]string{
		"Decode,encode":       "Decode is a func([]byte) (*wire.note, error), but the encoder must be",
		"encode,Decod":        "has no function Decod",
		"Generic,Decode":      "--codec names is generic",
		"note.Marshal,Decode": "is a method",
	} {
		contains(t, refusal(t, wire(t, codec, nil, "json")), want)
	}
}

func TestSlowAMessageThatHangsIsNamed(t *testing.T) {
	s := wire(t, "encode,Decode", []string{"\xff1:one", "\xff2:hang"}, "json")
	s.Plan.Settings.Timeout = time.Millisecond
	contains(t, refusal(t, s), "b.bin, which yours was reading")
}

func TestSlowAnyRowReadsMessages(t *testing.T) {
	const sound, extra = "\x82\xa2ID\x01\xa4Text\xa3one", "\x83\xa2ID\x02\xa4Text\xa3two\xa4More\xa4lost"
	for _, row := range []string{"msgpack", "msgp"} {
		s := wire(t, "", []string{sound, extra}, "json", row)
		s.Plan.Settings.Baseline = row
		o := measure(t, s)
		if size := o.expect(t, "json", results.OK).Size; size != float64(len(`{"ID":1,"Text":"one"}`)) {
			t.Errorf("json takes %v bytes for what %s read", size, row)
		}
		contains(t, strings.Join(o.Plan.Warnings, "\n"), "1 of the 2 messages", "file 2 of")

		s = wire(t, "", []string{sound, sound[:6]}, row)
		s.Plan.Settings.Baseline = row
		contains(t, refusal(t, s), row+" cannot read ", "b.bin: ")
	}
}
