package runner

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestWithNoPauseTheStepsAddUpToTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		ctx, cancel := WithTimeout(t.Context(), 10*time.Second, errSilent)
		defer cancel()
		<-ctx.Done()
		if waited := time.Since(start); waited != 10*time.Second || !errors.Is(context.Cause(ctx), errSilent) {
			t.Errorf("after %v by the fake clock: %v", waited, context.Cause(ctx))
		}
	})
}
