package bench_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unsafe"

	"github.com/serbench/serbench/bench"
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/workload"
)

type note struct{ Text string }

var notes = []workload.Workload{bench.Values("notes", note{"first"}, note{"second"})}

func encodeNote(n *note) ([]byte, error) { return []byte(n.Text), nil }

func decodeNote(data []byte, n *note) error {
	n.Text = string(data)
	return nil
}

func suiteOf(serializers ...codec.Serializer) bench.Suite {
	return bench.Suite{Serializers: serializers, Workloads: notes}
}

func TestEachCallGetsItsOwnWorkers(t *testing.T) {
	suiteOf(bench.FuncsOf("first", encodeNote, decodeNote)).Test(t)
	suiteOf(bench.FuncsOf("second", encodeNote, decodeNote)).Test(t)
	t.Run("a name (with) signs+/and a slash", func(t *testing.T) { suiteOf(bench.FuncsOf("third", encodeNote, decodeNote)).Test(t) })
}

func aliasNote(data []byte, n *note) error {
	n.Text = unsafe.String(unsafe.SliceData(data), len(data))
	return nil
}

func TestUnsafeMayAlias(t *testing.T) {
	s := bench.FuncsOf("alias", encodeNote, decodeNote)
	s.Variants = append(s.Variants, codec.Variant{Modes: []string{"unsafe"}, New: bench.FuncsOf("", encodeNote, aliasNote).Variants[0].New})
	suiteOf(s).Test(t)
}

const runFaulty = "SERBENCH_TEST_FAULTY"

// TestFaulty is meant to fail, so TestFaultsFail runs it in another process.
func TestFaulty(t *testing.T) {
	if os.Getenv(runFaulty) == "" {
		t.Skip("only for TestFaultsFail")
	}
	good := bench.FuncsOf("good", encodeNote, decodeNote)
	claims := bench.FuncsOf("claims", encodeNote, decodeNote)
	claims.Variants[0].Reuse = true
	suiteOf(
		good, claims,
		bench.FuncsOf("drops", encodeNote, func([]byte, *note) error { return nil }),
		bench.FuncsOf("aliases", encodeNote, aliasNote),
		bench.FuncsOf("exits", encodeNote, func([]byte, *note) error { os.Exit(3); return nil }),
		bench.FuncsOf("other", func(*int) ([]byte, error) { return nil, nil }, nil),
		bench.Funcs("json", json.Marshal, json.Unmarshal),
	).Test(t, "rename")

	policy := codec.Serializer{Name: "p", Variants: []codec.Variant{{}, {Modes: []string{"reuse"}}}}
	for _, s := range []bench.Suite{
		suiteOf(), suiteOf(good, good), suiteOf(bench.Funcs("a+b", nil, nil)), suiteOf(policy), suiteOf(codec.Serializer{Name: "bare"}),
		{Serializers: []codec.Serializer{good}, Workloads: append(notes, notes...)},
		{Serializers: []codec.Serializer{good}, Workloads: []workload.Workload{{Name: "w", Type: reflect.TypeFor[note]()}}},
		{Serializers: []codec.Serializer{good}, Workloads: []workload.Workload{bench.Values[note]("empty")}},
	} {
		t.Run("bad", func(t *testing.T) { s.Test(t) })
	}
	t.Run("typo", func(t *testing.T) { suiteOf(good).Test(t, "nann") })
}

func TestFaultsFail(t *testing.T) {
	cmd := exec.Command(os.Args[0], "-test.run=^TestFaulty$")
	cmd.Env = append(os.Environ(), runFaulty+"=1")
	output, err := cmd.CombinedOutput()
	if err == nil {
		t.Fatal("the faulty serializers passed")
	}
	for _, want := range []string{
		`claims\+reuse never reuses`,
		`drops/notes .*\n.*wrong: Text: want "first", got ""`,
		`aliases/notes .*\n.*points into its input`,
		`exits/notes .*\n.*crashed: .*exit status 3`,
		`other round-trips none`,
		`json/invalid-utf8 .*\n.*changed: .*\n.*pass "invalid-utf8" to Test`,
		`has no serializer`, `two rows are named good`, `"a\+b" cannot name a serializer`, `p\+reuse: .* set its field`,
		`variants of bare must start`, `name notes is taken`, `w has no type or no values`, `empty has no values`, `no probe is named "nann"`,
	} {
		if !regexp.MustCompile(want).Match(output) {
			t.Errorf("want %s in:\n%s", want, output)
		}
	}
	for _, passed := range []string{"TestFaulty/good", "json/rename", "json/notes", "json/nan", "claims/notes"} {
		if strings.Contains(string(output), passed) {
			t.Errorf("%s should pass:\n%s", passed, output)
		}
	}
}
