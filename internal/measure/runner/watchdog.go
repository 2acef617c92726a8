package runner

import (
	"context"
	"sync"
	"time"
)

// watchdogSteps is how many waits make up a timeout. A pause of the machine,
// however long, uses up only the one that it falls in.
const watchdogSteps = 20

// WithTimeout is [context.WithTimeoutCause], but a pause of the machine does not use the limit up.
func WithTimeout(ctx context.Context, limit time.Duration, cause error) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	w := newWatchdog(func() { cancel(cause) })
	w.start(limit)
	return ctx, func() {
		w.stop()
		cancel(nil)
	}
}

// A watchdog calls expire when a limit has passed while this process was running.
type watchdog struct {
	mutex sync.Mutex
	timer *time.Timer
	step  time.Duration
	left  int // steps; 0 while it is off
}

func newWatchdog(expire func()) *watchdog {
	w := &watchdog{}
	w.timer = time.AfterFunc(time.Hour, func() {
		w.mutex.Lock()
		defer w.mutex.Unlock()
		switch {
		case w.left > 1:
			w.left--
			w.timer.Reset(w.step)
		case w.left == 1:
			expire()
		}
	})
	return w
}

func (w *watchdog) start(limit time.Duration) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.step, w.left = limit/watchdogSteps, watchdogSteps
	w.timer.Reset(w.step)
}

func (w *watchdog) stop() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.left = 0
	w.timer.Stop()
}
