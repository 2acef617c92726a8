package worker

import (
	"os"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// PipeVariable names the environment variable that makes a process a worker.
// It holds the descriptor, or the handle, of the pipe for its events.
// Standard output would not do, since libraries print.
const PipeVariable = "SERBENCH_WORKER_PIPE"

// Requested reports whether this process was started as a worker.
func Requested() bool { return os.Getenv(PipeVariable) != "" }

// A Task is what a worker is started for.
type Task string

// The tasks.
const (
	BuildTask    Task = "build"
	DescribeTask Task = "describe"
	VerifyTask   Task = "verify"
	DumpTask     Task = "dump"     // verify, and send the first value's bytes too
	ExamineTask  Task = "examine"  // add to a verdict; see [Inquiry]
	ExchangeTask Task = "exchange" // read and write messages; see [Exchange]
	CheckTask    Task = "check"
	TimeTask     Task = "time"
	TurnsTask    Task = "turns" // time one cell, in the turns that follow the request
	LoadTask     Task = "load"  // the same under a load; each turn is answered with a [Stint]

	CPUProfileTask Task = "cpuprofile"
	MemProfileTask Task = "memprofile"
)

// A Request is a worker's one task, as JSON on its standard input.
// The worker exits when that input ends, so it cannot outlive its parent.
type Request struct {
	Task         Task
	Workload     string
	Settings     results.Settings
	Row          string          // to verify or dump; for any task, the runner picks the build by it
	Inquiry      *Inquiry        // to examine Row
	Exchange     *Exchange       // for Row to take part in
	Adoption     *Adoption       // to verify or time Row on other values
	Cells        []Cell          // to time or profile
	Times        []time.Duration `json:",omitempty"` // of each of Cells, in place of the one in Settings
	Batch        int             // to time; for a damage probe, the first trial to run
	Link         *results.Link
	Load         results.Load                       `json:",omitzero"`
	Dictionaries map[string]map[string]Dictionaries // by row and compressor
	Probes       []string                           // to check Row with; there is no Workload then
}

// A Turn follows a request for [TurnsTask] on standard input. The worker sends
// its Pace and waits. It answers each turn with one event, and a turn of no ops
// with the Slice that sums them all and the Collections of its heap.
type Turn struct {
	Process    int `json:"-"` // whose it is
	Start, Ops int // the first value's position, and how many calls to make
}

// A Cell is a row and an op on the request's workload.
type Cell struct {
	Row string
	Op  results.Op

	// Compressor, if set, is timed on the row's messages in the row's stead.
	Compressor string `json:",omitempty"`
}

// Reference is the cell of the fixed loop that shows the machine's speed.
var Reference = Cell{Row: "reference"}

// An Event is a worker's message. An empty one says that it is still alive.
type Event struct {
	Build       *Build       `json:",omitempty"`
	Description *Description `json:",omitempty"`
	Verdict     *Verdict     `json:",omitempty"`
	Trial       string       `json:",omitempty"` // the one of an inquiry that is about to run

	Agenda  *Agenda  `json:",omitempty"`
	Message *Message `json:",omitempty"` // the result of an exchange's next step

	// Cell is the one about to run, or that Slice or Failure concerns.
	Cell    *Cell  `json:",omitempty"`
	Slice   *Slice `json:",omitempty"`
	Failure string `json:",omitempty"`

	// Check announces a probe that is about to run or, with an outcome, ends it.
	Check *results.Check `json:",omitempty"`

	Stint       *Stint       `json:",omitempty"`
	Pace        *Pace        `json:",omitempty"`
	Collections *Collections `json:",omitempty"`
	Profile     []byte       `json:",omitempty"`

	Progress float64 `json:",omitempty"` // the share of the batch that is done
	Error    string  `json:",omitempty"` // the request itself cannot be served
	Done     bool    `json:",omitempty"`
}

// A Slice is one turn of a cell. Its sample has a raw time only.
type Slice struct {
	results.Sample
	Allocated int64
}

// Collections is what the collector's time in a batch is worked out from.
type Collections struct {
	Interval int64         // bytes from one to the next, by the policy; 0 if there is none
	Alone    time.Duration // of one, with the workload's values alone in the heap
	Crowding float64       // how many times longer one takes with the batch's cells there too
}

// A Description tells of a workload.
type Description struct {
	Workload results.Workload
	Missing  string // why the workload cannot be loaded here, and the remedy
	Public   bool   // whether its values may be shown anywhere
	Heap     int64  // the bytes that its values take
	PerBatch int    // how many of its values one batch holds
}
