package wire_test

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/codec"
	base "github.com/serbench/serbench/generated/codec1248"
	uint48 "github.com/serbench/serbench/generated/codec1248-uint48"
	uintgob "github.com/serbench/serbench/generated/codec1248-uintgob"
	"github.com/serbench/serbench/internal/measure/probe/onekind"
	"github.com/serbench/serbench/workload"
)

// A target is a codec and one of its messages.
type target struct {
	codec.Codec
	goType  reflect.Type
	message []byte
}

func targets() []target {
	const source = `package p; import "x"; func f(a ...int) { for i := range a { x.G(map[int]string{i: "b"}) } }`
	values := []any{
		&onekind.Chain{Next: &onekind.Chain{End: -70_000}},
		&map[string]*ast.File{"p.go": must(parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution))},
		&[]workload.Score{{GameID: 200, Scores: []int{0, 125, -1 << 30}}},
		&[]*workload.StockData{nil, {Symbol: "ABCD", Intervals: []workload.Interval{{Start: time.Unix(1, 2).UTC(), Open: 0.1, Low: 100}}}},
	}
	for _, name := range []string{"data", "signedblock", "message-16"} {
		values = append(values, must(workloadNamed(name).Values(1))[0])
	}
	var all []target
	for _, codecs := range [][]codec.Generated{base.Codecs, uint48.Codecs, uintgob.Codecs} {
		for _, v := range values {
			goType := reflect.TypeOf(v).Elem()
			c := codecFor(codecs, goType)
			all = append(all, target{c, goType, must(c.Encode(nil, v))})
		}
	}
	return all
}

func TestEveryTruncationIsAnError(t *testing.T) {
	for _, c := range targets() {
		for length := range len(c.message) {
			if c.Decode(c.message[:length:length], reflect.New(c.goType).Interface()) == nil {
				t.Fatalf("%v: no error on %d of %d bytes", c.goType, length, len(c.message))
			}
		}
	}
}

func TestDepthIsBounded(t *testing.T) {
	const depth = 20_000
	message := strings.Repeat("\xf7\x01", depth) + "\xff" + strings.Repeat("\xf6", depth)
	if err := base.UnmarshalChain([]byte(message), new(onekind.Chain)); err == nil || !strings.Contains(err.Error(), "levels deep") {
		t.Errorf("got %v", err)
	}
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func FuzzDecode(f *testing.F) {
	all := targets()
	for i, c := range all {
		var stream bytes.Buffer
		if err := base.NewSender(&stream).Send(c.message, nil); err != nil {
			f.Fatal(err)
		}
		f.Add(uint8(i), c.message)
		f.Add(uint8(i), stream.Bytes())
		f.Add(uint8(i), []byte("\xf8\xfa\xff\xff\xff\x7f"))     // a vast list
		f.Add(uint8(i), []byte("\xff\xff\xff\xff\x7f\xf7\xf6")) // a vast message on a stream
	}
	// A file whose function has blocks within blocks, each claiming 8192 statements.
	f.Add(uint8(1), []byte("\xf8\x02\xfe\xf7\x04\xf8\x01\xf4\x02\xf7\x05"+
		strings.Repeat("\xf7\x02\xf8\xfc\x00\x20\xf4\x0c", 3000)))

	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		c := all[int(which)%len(all)]
		v := reflect.New(c.goType).Interface()
		before := allocated()
		err := c.Decode(data, v)
		_ = c.Stream.NewDecoder(bytes.NewReader(data))(reflect.New(c.goType).Interface()) // only its allocation counts
		// The runtime counts small objects a span at a time, hence the megabytes.
		if got, limit := allocated()-before, uint64(2<<20+1024*len(data)); got > limit {
			t.Fatalf("%v: %d bytes of input allocated %d", c.goType, len(data), got)
		}
		if err != nil {
			return
		}
		// Encoding may fail: package time reads some offsets that it will not write.
		if message, err := c.Encode(nil, v); err == nil {
			if err := c.Decode(message, reflect.New(c.goType).Interface()); err != nil {
				t.Fatalf("%v: cannot decode its own message: %v", c.goType, err)
			}
		}
	})
}
