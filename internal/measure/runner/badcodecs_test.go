package runner

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/compress"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/workload"
)

func TestMain(m *testing.M) {
	if worker.Requested() {
		os.Exit(worker.Serve(testSuite()))
	}
	os.Exit(m.Run())
}

type note struct {
	Text  string
	Count int
}

func testSuite() worker.Suite {
	suite := worker.Suite{Workloads: []workload.Workload{
		workload.Of(workload.Workload{Name: "notes", Peek: "Count"}, func(r *rand.Rand) []note {
			return []note{{"first", 1 + r.IntN(9)}, {"second", 10 + r.IntN(90)}}
		}),
	}}
	suite.Workloads = append(suite.Workloads, workload.Workload{
		Name: "absent", Type: reflect.TypeFor[note](),
		Values: func(uint64) ([]any, error) {
			return nil, &workload.MissingError{What: "its source", Remedy: "fetch it"}
		},
	}, workload.Of(workload.Workload{Name: "diary"}, func(r *rand.Rand) (notes []note) {
		for range 100 {
			notes = append(notes, note{"the same long opening, and then " + strconv.Itoa(r.Int()), r.Int()})
		}
		return notes
	}), workload.Of(workload.Workload{Name: "book"}, func(*rand.Rand) []note { return []note{{strings.Repeat("page ", 100_000), 1}} }))
	suite.Compressors = compress.All()
	for name, spoil := range faults {
		suite.Serializers = append(suite.Serializers, codec.Serializer{Name: name, Variants: []codec.Variant{{
			New: func(reflect.Type) (codec.Codec, error) {
				c := sound()
				spoil(&c)
				return c, nil
			},
		}}})
	}
	return suite
}

func sound() codec.Codec {
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			data, err := json.Marshal(v)
			return append(buf, data...), err
		},
		Decode: json.Unmarshal,
	}
}

// always does something on every decode, and so while the row is verified.
func always(misbehave func()) func(*codec.Codec) {
	return func(c *codec.Codec) {
		c.Decode = func(data []byte, v any) error {
			misbehave()
			return json.Unmarshal(data, v)
		}
	}
}

// late passes verification, and does something once it is timed among the others.
func late(misbehave func()) func(*codec.Codec) {
	return func(c *codec.Codec) {
		if bytes.Contains(debug.Stack(), []byte("(*batch).prepare")) {
			always(misbehave)(c)
		}
	}
}

func recurse(depth int) int { return recurse(depth+1) + 1 } //nolint:staticcheck // It is meant to overflow.

// overflow lowers the limit first, since filling the usual stack takes most of a second.
func overflow() {
	debug.SetMaxStack(1 << 20)
	depth = recurse(0)
}

var (
	depth int
	hoard [][]byte
)

func exhaust() {
	for {
		hoard = append(hoard, bytes.Repeat([]byte{1}, 1<<20))
	}
}

func hang() { time.Sleep(time.Hour) }

func spin() {
	for {
		depth++
	}
}

var faults = map[string]func(*codec.Codec){
	"indents":        indents,
	"yours":          indents,
	"dislikes-tight": dislikesTight,
	"overwrites":     overwrites,

	"mixes-up": mixesUp,
	"pins":     pins,
	"sound":    func(*codec.Codec) {},
	"gob": func(c *codec.Codec) {
		c.Stream = &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return gob.NewEncoder(w).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return gob.NewDecoder(r).Decode },
		}
	},
	"peeks": func(c *codec.Codec) { c.Peek, c.ReadOnly = json.Unmarshal, true },

	"panics":    always(func() { panic("boom") }),
	"overflows": always(overflow),
	"exhausts":  always(exhaust),
	"recurses":  always(func() { depth = recurse(0) }),
	"hangs":     always(hang),
	"spins":     always(spin),
	"exits":     always(func() { os.Exit(0) }),
	"panics-elsewhere": always(func() {
		go panic("elsewhere")
		hang()
	}),
	"prints": always(func() {
		fmt.Println(`{"Done":true}`)
		fmt.Fprintln(os.Stderr, strings.Repeat("noise ", 100))
	}),
	"errs": func(c *codec.Codec) { c.Decode = func([]byte, any) error { return errors.New("no") } },
	"drops": func(c *codec.Codec) {
		c.Encode = func(_ []byte, v any) ([]byte, error) { return json.Marshal(note{Count: v.(*note).Count}) }
	},
	"aliases": func(c *codec.Codec) {
		c.Encode = func(_ []byte, v any) ([]byte, error) {
			return fmt.Append(nil, v.(*note).Count, " "+v.(*note).Text), nil
		}
		c.Decode = func(data []byte, v any) (err error) {
			count, text, _ := bytes.Cut(data, []byte(" "))
			v.(*note).Text = unsafe.String(&text[0], len(text))
			v.(*note).Count, err = strconv.Atoi(string(count))
			return err
		}
	},

	"panics-late":    late(func() { panic("boom") }),
	"overflows-late": late(overflow),
	"exhausts-late":  late(exhaust),
	"hangs-late":     late(hang),
	"exits-late":     late(func() { os.Exit(3) }),
}
