package cli

import (
	"os"
	"slices"
	"strings"
	"testing"

	pprof "github.com/google/pprof/profile"
)

// samplesIn returns the sum of a profile's first value over the stacks that have a function.
func samplesIn(t *testing.T, name, function string) (sum int64) {
	t.Helper()
	p, err := pprof.ParseData([]byte(read(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range p.Sample {
		if slices.ContainsFunc(s.Location, func(l *pprof.Location) bool {
			return slices.ContainsFunc(l.Line, func(line pprof.Line) bool { return strings.Contains(line.Function.Name, function) })
		}) {
			sum += s.Value[0]
		}
	}
	return sum
}

func TestProfilesHoldTheCellAlone(t *testing.T) {
	inScratch(t)
	serbench(t, 0, "-s json -w signedblock --cpuprofile cpu.out --memprofile mem.out --profile-op Decode"+quick)
	for _, name := range []string{"cpu.out", "mem.out"} {
		if decoding, encoding := samplesIn(t, name, "json.Unmarshal"), samplesIn(t, name, "json.Marshal"); decoding == 0 || encoding > 0 {
			t.Errorf("%s has %d samples of decoding and %d of encoding", name, decoding, encoding)
		}
	}
	serbench(t, 0, "-s floor-copy -w data --memprofile mem.out"+quick)
	if got := samplesIn(t, "mem.out", "worker.copyOf"); got != 2000 {
		t.Errorf("got %d allocations, want one for each of 1000 encodes and 1000 decodes", got)
	}
}

func TestProfilesRefuse(t *testing.T) {
	inScratch(t)
	for line, want := range map[string]string{
		"-w data --cpuprofile p":                          "name one, as in -s",
		"-s json --cpuprofile p":                          "name one with -w",
		"-s json -w data --cpuprofile p --memprofile p":   "a file of its own",
		"-s json -w data --cpuprofile p -o p":             "a file of its own",
		"-s json -w data --cpuprofile no/p":               "cannot write",
		"-s json -w data --cpuprofile p --throughput 100": "leave out --throughput",
		"-s json -w data --cpuprofile p --profile-op all": "encode, decode, peek",
		"-s json -w data --profile-op encode":             "needs --cpuprofile",
	} {
		_, stderr := serbench(t, 2, line)
		contains(t, stderr, want)
	}
	_, stderr := serbench(t, 1, "-s json -w data --cpuprofile p --profile-op peek"+quick)
	contains(t, stderr, "json has no timed peek on data")
	if _, err := os.Stat("p"); err == nil {
		t.Error("a profile was written")
	}
}
