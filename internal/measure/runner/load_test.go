package runner

import (
	"bytes"
	"encoding/json"
	"math"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// mixesUp passes each message through one buffer for the whole process, and lets go of its lock too soon.
func mixesUp(c *codec.Codec) {
	c.Encode = func(_ []byte, v any) (_ []byte, err error) {
		shared.Lock()
		shared.buffer, err = json.Marshal(v)
		shared.Unlock()
		runtime.Gosched()
		shared.Lock()
		defer shared.Unlock()
		return bytes.Clone(shared.buffer), err
	}
}

var shared struct {
	sync.Mutex
	buffer []byte
}

// pins decodes a short text that keeps a long block alive.
func pins(c *codec.Codec) {
	c.Decode = func(data []byte, v any) error {
		err := json.Unmarshal(data, v)
		n := v.(*note)
		n.Text = (n.Text + strings.Repeat(" ", 4000))[:len(n.Text)]
		return err
	}
}

func TestUnderLoad(t *testing.T) {
	plan := planOf(t, "sound", "mixes-up")
	plan.Settings.Baseline, plan.Settings.Goroutines, plan.Settings.LiveHeap = "sound", []int{3}, 4<<20
	cells := measure(t, plan)
	for _, op := range []string{"encode", "decode"} {
		c := cells["sound "+op]
		share := c.Values[results.GCShare].Amount
		if c.Label() != "notes@3g-4MiB" || len(c.Samples) != 6 || share <= 0 || share >= 1 || c.Values[results.OpsPerSecond].Amount == 0 || c.Values[results.P99].Amount == 0 {
			t.Errorf("%s: %+v", op, c)
		}
	}
	if c := cells["mixes-up decode"]; c.Status != results.Wrong || !strings.Contains(c.Note, "sound alone, but not in 3 goroutines at once") {
		t.Errorf("a codec that mixes up values is %s: %s", c.Status, c.Note)
	}
}

func TestRetainedBytes(t *testing.T) {
	cells := measure(t, planOf(t, "sound", "pins", "mixes-up"))
	for row, want := range map[string][2]float64{"sound": {24, 48}, "pins": {4000, 4200}, "mixes-up": {24, 48}} {
		if got := cells[row+" decode"].Values[results.RetainedBytes].Amount; got < want[0] || got > want[1] {
			t.Errorf("a value of %s retains %v bytes, want within %v", row, got, want)
		}
	}
}

func TestALoadPastTheBoundIsRefused(t *testing.T) {
	settings := DefaultSettings()
	for heap, fits := range map[int64]bool{512 << 20: true, 1 << 30: false} {
		settings.LiveHeap = heap
		if err := CheckLoads(settings, 0); (err == nil) != fits {
			t.Errorf("a heap of %d: %v", heap, err)
		}
	}
}

func stint(ops int64, cpu, collector time.Duration, weight float64) worker.Stint {
	return worker.Stint{Slice: worker.Slice{Sample: results.Sample{Ops: ops, Raw: cpu, Wall: cpu / 2}}, Collector: collector, Weight: weight}
}

func TestEveryGroupIsScaledByItsBaseline(t *testing.T) {
	// One collection falls in the second batch, and half of the last one is the row's.
	process := func(row string, slowness time.Duration) *loaded {
		return &loaded{
			player:  player{cell: worker.Cell{Row: row, Op: results.Encode}},
			batches: [][]worker.Stint{{stint(100, slowness*1e5, 0, 1)}, {stint(200, slowness*5e5, slowness*3e5, 1)}},
			closing: stint(200, slowness*5e5, slowness*3e5, 0.5),
		}
	}
	table := Plan{}.newTables(&worker.Description{})[0]
	table.recordLoaded([]*loaded{process("json", 1)}, "json")
	table.recordLoaded([]*loaded{process("other", 6), process("json", 2)}, "json")
	for row, want := range map[string]float64{"json": 2125, "other": 3 * 2125} {
		cell := worker.Cell{Row: row, Op: results.Encode}
		for _, s := range table.samples[cell] {
			if s.PerOp() != want || s.Time != s.Corrected() {
				t.Errorf("%s takes %v in batch %d, want %v", row, s.PerOp(), s.Batch, want)
			}
		}
		if got := table.values[cell]; math.Abs(got[results.GCShare]-4.5/8.5) > 1e-9 || math.Abs(got[results.OpsPerSecond]*want/2e9-1) > 1e-9 {
			t.Errorf("%s: %v", row, got)
		}
	}
}
