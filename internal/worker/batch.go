package worker

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// valuesOfBatch returns all the values or, of a large set, the batch's share.
// The batches then cover the set between them, in less time and memory.
func (d *dataSet) valuesOfBatch(batch, batches int) []any {
	const largeBytes, leastShare = 512 << 10, 16
	if len(d.values) < leastShare*batches || d.model.MeanPayload(d.values)*len(d.values) < largeBytes {
		return d.values
	}
	var share []any
	for i := batch; i < len(d.values); i += batches {
		share = append(share, d.values[i])
	}
	return share
}

// A batch times a set of cells in turns, in one process.
type batch struct {
	Request
	send func(Event)
	now  clock
}

func (s *subject) timeBatch(request Request, send func(Event)) {
	for _, data := range slices.Compact([]*dataSet{s.data, s.view}) {
		data.values = data.valuesOfBatch(request.Batch, request.Settings.Batches)
	}
	b := batch{Request: request, send: send}
	_, b.now = chooseClock()

	cells := b.prepare(s)
	gc := newCollector(request.Settings)
	b.time(cells, gc)
	runtime.KeepAlive(gc)
}

// attempt announces a cell, so that the parent knows whom to blame should the
// process die, and reports it if the work fails.
func (b *batch) attempt(cell *timed, progress float64, work func() error) {
	if cell.failed {
		return
	}
	b.send(Event{Cell: &cell.Cell, Progress: progress})
	if err := contain(work); err != nil {
		cell.failed = true
		b.send(Event{Cell: &cell.Cell, Failure: Brief(err.Error())})
	}
}

func (b *batch) prepare(s *subject) []*timed {
	cells := []*timed{{Cell: Reference, run: referenceLoop(), values: 1}}
	bindings := map[string]*binding{}
	for _, c := range b.Cells {
		cell := &timed{Cell: c, values: len(s.data.values)}
		cells = append(cells, cell)
		b.attempt(cell, 0, func() (err error) {
			if bindings[c.Row] == nil {
				if bindings[c.Row], err = s.bind(c.Row); err != nil {
					return err
				}
			}
			var messages [][]byte
			if c.Op != results.Encode {
				messages, err = bindings[c.Row].encodeAll()
			}
			cell.run = bindings[c.Row].loop(c.Op, messages)
			return err
		})
	}
	b.send(Event{Cell: &Reference})
	return cells
}

func (b *batch) time(cells []*timed, gc *collector) {
	settings := b.Settings
	budget := settings.Time / time.Duration(settings.Batches)
	slice := min(settings.Slice, budget)
	for _, cell := range cells {
		b.attempt(cell, 0, func() error { return cell.calibrate(b.now, slice) })
		gc.betweenSlices()
	}
	cells = slices.DeleteFunc(cells, func(cell *timed) bool { return cell.failed })

	random := rand.New(rand.NewPCG(settings.Seed, uint64(b.Batch)))
	for _, t := range schedule(cells, budget, slice, random) {
		b.attempt(t.cell, t.position, func() error {
			if err := t.warmUp(slice); err != nil {
				return err
			}
			return b.measure(t, gc)
		})
		gc.betweenSlices()
	}
}

func (b *batch) measure(t turn, gc *collector) error {
	cyclesBefore := collections()
	wallStart, start := preciseWallClock(), b.now()
	err := t.cell.run(t.start, t.ops)
	end, wallEnd := b.now(), preciseWallClock()
	if err != nil {
		return err
	}

	cycles := collections()
	gc.finish()
	finishedEnd, finishedWallEnd := b.now(), preciseWallClock()
	if finished := collections(); finished > cycles {
		cycles, end, wallEnd = finished, finishedEnd, finishedWallEnd
	}
	b.send(Event{Cell: &t.cell.Cell, Slice: &results.Sample{
		Batch: b.Batch, Ops: int64(t.ops), Time: end - start, Wall: wallEnd - wallStart, GCs: int(cycles - cyclesBefore),
	}})
	return nil
}

// referenceLoop is fixed work, a little like a serializer's: bytes, shifts
// and branches. It must never change, or runs could not be compared.
func referenceLoop() loop {
	var scratch [256]byte
	return func(_, n int) error {
		for range n {
			state, end := uint64(0x9e3779b97f4a7c15), 0
			for range 24 {
				state = state*6364136223846793005 + uint64(scratch[end/2])&1 + 1
				for rest := state >> (state & 31); rest > 0; rest >>= 7 {
					scratch[end] = byte(rest) &^ 1
					end++
				}
			}
		}
		return nil
	}
}
