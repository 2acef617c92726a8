//go:build unix

package runner

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
)

// pauseFolder names the variable that makes the test binary a parent to be paused. The folder is where its worker leaves its id.
const pauseFolder = "SERBENCH_TEST_PAUSE"

const pause = 3 * time.Second

func init() {
	calls := 0
	faults["pauses"] = late(func() {
		// The first two calls size the slices. The third is timed.
		calls++
		if calls == 3 {
			_ = syscall.Kill(os.Getppid(), syscall.SIGSTOP)
			_ = os.WriteFile(filepath.Join(os.Getenv(pauseFolder), strconv.Itoa(os.Getpid())), nil, 0o600)
			_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP)
		}
	})
}

func TestAPauseIsNoTimeoutAndSpoilsNoTimeOnALink(t *testing.T) {
	if os.Getenv(pauseFolder) != "" {
		plan := planOf(t, "pauses")
		plan.Workloads, plan.Links = []string{"book"}, []results.Link{{Name: "100", Rate: 100 << 20}}
		plan.Settings.Batches, plan.Settings.Timeout, plan.Settings.Ballast = 1, pause*2/3, 0
		data, _ := json.Marshal(mustRun(t, plan).Cells[1])
		fmt.Printf("%s\n", data)
		return
	}
	t.Parallel()
	folder := t.TempDir()
	parent := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
	var output bytes.Buffer
	parent.Env, parent.Stdout = append(os.Environ(), pauseFolder+"="+folder), &output
	if err := parent.Start(); err != nil {
		t.Fatal(err)
	}
	var ids []os.DirEntry
	for start := time.Now(); len(ids) == 0; time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal("the worker never paused")
		}
		ids, _ = os.ReadDir(folder)
	}
	time.Sleep(pause)
	workerID, err := strconv.Atoi(ids[0].Name())
	if err != nil {
		t.Fatal(err)
	}
	// The parent wakes first, and finds its worker still silent.
	_ = parent.Process.Signal(syscall.SIGCONT)
	time.Sleep(100 * time.Millisecond)
	_ = syscall.Kill(workerID, syscall.SIGCONT)

	var decode results.Cell
	if err := parent.Wait(); err != nil || json.NewDecoder(&output).Decode(&decode) != nil {
		t.Fatalf("%v\n%s", err, &output)
	}
	if decode.Status != results.OK || decode.Samples[0].Time >= pause {
		t.Errorf("%+v", decode)
	}
}

func TestAHangIsATimeoutAsleepOrSpinning(t *testing.T) {
	t.Parallel()
	plan := planOf(t, "hangs", "spins")
	plan.Settings.Timeout = 300 * time.Millisecond
	if status, _ := outcomes(mustRun(t, plan)); status["hangs"] != results.Timeout || status["spins"] != results.Timeout {
		t.Errorf("%v", status)
	}
}

// onceFolder names the variable with the folder in which "is-killed" counts its deaths.
const onceFolder = "SERBENCH_TEST_KILLS"

func init() {
	killOnce := func(name string) func() {
		return func() {
			if os.Mkdir(filepath.Join(os.Getenv(onceFolder), name), 0o700) == nil {
				_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
				hang()
			}
		}
	}
	faults["is-killed"] = func(c *codec.Codec) {
		always(killOnce("verifying"))(c)
		late(killOnce("timing"))(c)
	}
}

func TestAWorkerThatIsKilledOnceIsTriedAgain(t *testing.T) {
	folder := t.TempDir()
	t.Setenv(onceFolder, folder)
	plan := planOf(t, "is-killed")
	plan.Settings.Batches = 1
	cell := measure(t, plan)["is-killed decode"]
	if deaths, _ := os.ReadDir(folder); len(deaths) != 2 || cell.Status != results.OK {
		t.Errorf("after %d deaths: %+v", len(deaths), cell)
	}
}
