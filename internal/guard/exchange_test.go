package guard

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/guard/change"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/workload"
)

// A scenario is a change, with one value as each version of the type would hold it.
type scenario struct {
	name            string
	library, newLib string // the new side's, if it has another
	old, new        any
	allowDrop       []string

	verdict Verdict
	want    []string // each is within some finding, as [spell] has it
}

var scenarios = []scenario{
	{name: "nothing", library: "json", old: anOrder, new: anOrder, verdict: Safe},
	{name: "added", library: "json", old: anOrder, new: withGift{"a1", "ring twice", math.MaxInt64, false},
		verdict: Safe, want: []string{"notice added Gift", "notice lost on rewrite Gift"}},
	{name: "added by position", library: "positional", old: anOrder, new: withGift{"a1", "ring twice", math.MaxInt64, false},
		verdict: Unsafe, want: []string{"fails refused Gift new reads old", "fails refused Gift old reads new"}},
	{name: "added but not written", library: "json", newLib: "json that forgets gifts", old: anOrder, new: aGiftOrder,
		verdict: Unsafe, want: []string{"fails dropped Gift new reads new true"}},
	{name: "added with no value", library: "json", old: anOrder, new: withAction{"a1", "ring twice", math.MaxInt64, nil},
		verdict: Unknown, want: []string{"unchecked not checked Action"}},
	{name: "removed", library: "cbor", old: anOrder, new: withoutNote{"a1", math.MaxInt64}, allowDrop: []string{"Total"},
		verdict: Unsafe, want: []string{"fails dropped Note"}},
	{name: "removed with leave", library: "cbor", old: anOrder, new: withoutNote{"a1", math.MaxInt64}, allowDrop: []string{"note", "Typo"},
		verdict: Safe, want: []string{"notice dropped Note", "notice unused flag Typo"}},
	{name: "hidden by a tag", library: "json", old: anOrder, new: hiddenNote(anOrder), verdict: Unsafe, want: []string{"fails dropped Note"}},
	{name: "renamed in Go", library: "json", old: anOrder, new: renamed{"a1", "ring twice", math.MaxInt64},
		verdict: Safe, want: []string{"notice renamed Total"}},
	{name: "renamed where Go's name is the wire's", library: "gob", old: anOrder, new: renamed{"a1", "ring twice", math.MaxInt64},
		verdict: Unsafe, want: []string{"fails dropped Total"}},
	{name: "renamed on the wire", library: "json", old: anOrder, new: retagged(anOrder),
		verdict: Unsafe, want: []string{"fails dropped Total new reads old", "fails dropped Total old reads new"}},
	{name: "narrowed", library: "gob", old: anOrder, new: narrowed{"a1", "ring twice", math.MaxInt32},
		verdict: Unsafe, want: []string{"fails refused Total new reads old 9223372036854775807"}},
	{name: "widened", library: "json", old: narrowed{"a1", "ring twice", math.MaxInt32}, new: anOrder,
		verdict: Unsafe, want: []string{"fails refused Total old reads new 9223372036854775807"}},
	{name: "an integer became a float", library: "json", old: anOrder, new: floating{"a1", "ring twice", math.MaxInt64},
		verdict: Unsafe, want: []string{"fails changed Total new reads old 9223372036854775807 9.223372036854776e+18"}},
	{name: "swapped by position", library: "positional", old: anOrder, new: swapped{"ring twice", "a1", math.MaxInt64},
		verdict: Unsafe, want: []string{"fails changed ID", "fails changed Note"}},
	{name: "moved into an embedded struct", library: "json", old: anOrder, new: embedding{Header{"a1"}, "ring twice", math.MaxInt64}, verdict: Safe},
	{name: "renumbered", library: "cbor", old: aNumbered, new: renumbered(aNumbered), verdict: Unsafe, want: []string{"fails changed ID"}},
	{name: "a dropped number is used again", library: "cbor", old: aNumbered, new: numberReused{ID: "a1"}, allowDrop: []string{"Note"},
		verdict: Unsafe, want: []string{"fails misplaced Note"}},
	{name: "narrowed in a list", library: "json", old: cart[line]{[]line{{"tea", math.MaxFloat64}}}, new: cart[shortLine]{[]shortLine{{"tea", 1}}},
		verdict: Unsafe, want: []string{"fails changed Lines[].Price"}},
	{name: "no longer optional", library: "json", old: optional{new(int32(0))}, new: omitsZero{},
		verdict: Unsafe, want: []string{"fails changed Limit"}},
	{name: "the encoder began to round", library: "cbor with nanoseconds", newLib: "cbor", old: anEvent, new: anEvent,
		verdict: Unsafe, want: []string{"fails changed At"}},
	{name: "a length prefix became narrow", library: "json", newLib: "json that cuts notes", old: aLongOrder, new: aLongOrder,
		verdict: Unsafe, want: []string{"fails changed Note", "(a length of 66000 in Note)"}},
	{name: "a method began to refuse", library: "json", old: alarm{1, 2}, new: pickyAlarm{1, 2},
		verdict: Unsafe, want: []string{"fails refused Level new reads old"}},
	{name: "another format", library: "json", newLib: "cbor", old: anOrder, new: anOrder,
		verdict: Unsafe, want: []string{"fails refused new reads old", "fails refused old reads new"}},
}

// side returns the value and the library of the side "old" or "new".
func (s scenario) side(name string) (any, library) {
	if name == "old" {
		return s.old, libraries[s.library]
	}
	return s.new, libraries[cmp.Or(s.newLib, s.library)]
}

// TestMain is also the worker of one side of a scenario.
func TestMain(m *testing.M) {
	if !worker.Requested() {
		os.Exit(m.Run())
	}
	i, _ := strconv.Atoi(os.Args[1])
	value, calls := scenarios[i].side(os.Args[2])
	w := workload.Workload{Name: "value", Type: reflect.TypeOf(value), Values: func(uint64) ([]any, error) { return []any{pointerTo(value)}, nil }}
	yours := codec.Generated{Variant: results.Yours, Type: w.Type, New: func() codec.Codec {
		return codec.Codec{Encode: func(_ []byte, v any) ([]byte, error) { return calls.marshal(v) }, Decode: calls.unmarshal}
	}}
	os.Exit(worker.Serve(worker.Suite{Workloads: []workload.Workload{w}, Generated: []codec.Generated{yours}}))
}

func pointerTo(value any) any {
	p := reflect.New(reflect.TypeOf(value))
	p.Elem().Set(reflect.ValueOf(value))
	return p.Interface()
}

// answerTo returns the report on a scenario's messages, with those of a --data path if there is one.
func answerTo(t *testing.T, name, data string) *Report {
	t.Helper()
	i := slices.IndexFunc(scenarios, func(s scenario) bool { return s.name == name })
	g := guard{Request: Request{Source: source.Request{Data: data}, AllowDrop: scenarios[i].allowDrop}, report: &Report{}}
	var sides []*build
	for _, side := range []string{"old", "new"} {
		b := &build{name: side, row: results.Row{Name: results.Yours, Serializer: results.Yours}, source: &source.Source{}}
		b.Plan = runner.Plan{Workloads: []string{"value"}, Settings: runner.DefaultSettings(), Builds: []runner.Build{{Args: []string{strconv.Itoa(i), side}}}}
		sides = append(sides, b)
	}
	var err error
	if data != "" {
		sides[0].expect.Binary = true
		sides[0].source.Data, err = g.Source.OpenData(data)
		must(t, err)
	}
	c, err := g.exchange(t.Context(), sides[0], sides[1])
	must(t, err)
	g.report.add(Row{Name: results.Yours, Stored: c.stored}, append(change.Judge(c.old, c.new, g.AllowDrop).Findings, c.findings...), nil)
	return g.report
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func spell(a Answer) (text string) {
	for _, f := range a.Findings {
		text += strings.Join(strings.Fields(fmt.Sprintln(f.Severity, f.Kind, f.Field, f.Check, f.Wrote, f.Read, ":", f.Text)), " ") + "\n"
	}
	return text
}

func expect(t *testing.T, a Answer, verdict Verdict, wants ...string) {
	t.Helper()
	if a.Verdict != verdict || a.Safe != (verdict == Safe) {
		t.Errorf("the verdict is %s, want %s:\n%s", a.Verdict, verdict, spell(a))
	}
	for _, want := range wants {
		if !strings.Contains(spell(a), want) {
			t.Errorf("want %q in:\n%s", want, spell(a))
		}
	}
}

// crosses reports whether each side's value arrives at the other as its value, with the libraries called directly.
func (s scenario) crosses() bool {
	arrives := func(from, to string) bool {
		sent, writer := s.side(from)
		want, reader := s.side(to)
		got := reflect.New(reflect.TypeOf(want))
		data, err := writer.marshal(pointerTo(sent))
		return err == nil && reader.unmarshal(data, got.Interface()) == nil && reflect.DeepEqual(got.Elem().Interface(), want)
	}
	// What was allowed to go cannot come back.
	return arrives("old", "new") && (s.verdict == Safe && s.allowDrop != nil || arrives("new", "old"))
}

func TestVerdictsAgreeWithTheLibraries(t *testing.T) {
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			if s.crosses() == (s.verdict == Unsafe) {
				t.Errorf("the library itself does not show that the change is %s", s.verdict)
			}
			a := answerTo(t, s.name, "").Answer(true)
			expect(t, a, s.verdict, s.want...)
			if s.want == nil && len(a.Findings) > 0 {
				t.Errorf("want no finding, got:\n%s", spell(a))
			}
		})
	}
}

func writeMessages(t *testing.T, name, text string) string {
	t.Helper()
	path := t.TempDir() + "/" + name
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestAStoredMessageThatNoLongerReadsIsNamedAndKeptPrivate(t *testing.T) {
	report := answerTo(t, "an integer became a float", writeMessages(t, "old.jsonl", `{"total": 1}`+"\n"+`{"total": 9007199254740995}`))
	expect(t, report.Answer(true), Unsafe, "fails changed Total new reads stored 9007199254740995 9.007199254740996e+15", "line 2")
	if shared := report.Answer(false); strings.Contains(spell(shared)+string(shared.Markdown()), "90071992547409") {
		t.Errorf("a stored value is in the answer for others:\n%s", spell(shared))
	}
}

func TestAStoredMessageThatNeverReadIsNotFine(t *testing.T) {
	expect(t, answerTo(t, "removed with leave", writeMessages(t, "old.bin", "\xff\xff")).Answer(true), Unknown, "neither old nor new code reads 1 stored message")
}
