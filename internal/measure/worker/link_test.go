package worker

import (
	"bytes"
	"io"
	"testing"
	"time"
)

// fakeLink carries one byte in a nanosecond.
func fakeLink() (link *throttle, now *time.Duration, readings *int) {
	now, readings = new(time.Duration), new(int)
	return &throttle{rate: 1, idle: func(d time.Duration) { *now += d }, now: func() time.Duration {
		*readings++
		return *now
	}}, now, readings
}

func TestWorkOverlapsWithTheLinkOnlyInPieces(t *testing.T) {
	const size, work = 64 * linkBuffer, 32 * linkBuffer
	send := func(pieces int) time.Duration {
		link, now, _ := fakeLink()
		w := &linkWriter{throttle: link}
		for range pieces {
			*now += time.Duration(work / pieces)
			_, _ = w.Write(make([]byte, size/pieces))
		}
		if len(w.sent) != size {
			t.Errorf("%d bytes arrived", len(w.sent))
		}
		return *now
	}
	if whole, streamed := send(1), send(64); whole != work+size-linkBuffer || streamed != size {
		t.Errorf("in one piece %d ns, in 64 pieces %d ns", whole, streamed)
	}
}

func TestAReaderWaitsForEveryByte(t *testing.T) {
	link, now, _ := fakeLink()
	data, err := io.ReadAll(&linkReader{link, bytes.NewReader(make([]byte, 300_000))})
	if err != nil || len(data) != 300_000 || *now != 300_000 {
		t.Errorf("%d bytes in %d ns, %v", len(data), *now, err)
	}
}

func TestAFastLinkSeldomReadsTheClock(t *testing.T) {
	link, now, readings := fakeLink()
	for range 10_000 {
		*now += 1000
		link.take(64)
	}
	if *readings > 20 {
		t.Errorf("%d readings", *readings)
	}
}
