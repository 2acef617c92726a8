package wire_test

import (
	"errors"
	"go/ast"
	"math"
	"math/bits"
	"reflect"
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
	base "github.com/serbench/serbench/generated/codec1248"
	plainfloat "github.com/serbench/serbench/generated/codec1248-plainfloat"
	uint48 "github.com/serbench/serbench/generated/codec1248-uint48"
	uintgob "github.com/serbench/serbench/generated/codec1248-uintgob"
	"github.com/serbench/serbench/internal/measure/probe/onekind"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/workload"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func codecFor(codecs []codec.Generated, t reflect.Type) codec.Codec {
	return codecs[slices.IndexFunc(codecs, func(g codec.Generated) bool { return g.Type == t })].New()
}

func workloadNamed(name string) workload.Workload {
	all := workload.All()
	return all[slices.IndexFunc(all, func(w workload.Workload) bool { return w.Name == name })]
}

// encode returns the message of v, having checked that it decodes to the same.
func encode[T any](t *testing.T, codecs []codec.Generated, v T) []byte {
	t.Helper()
	c := codecFor(codecs, reflect.TypeFor[T]())
	message := must(c.Encode(nil, &v))
	var got T
	if err := c.Decode(message, &got); err != nil || !reflect.DeepEqual(got, v) {
		t.Fatalf("a %T did not come back the same: %v", v, err)
	}
	return message
}

// field returns the bytes of a struct's only field, without its number and the struct's two marks.
func field(message []byte) string { return string(message[2 : len(message)-1]) }

func TestIntegerLengths(t *testing.T) {
	for _, c := range []struct {
		from, to uint64
		lengths  [3]int // 48, 1248, gob-style
	}{
		{1, 240, [3]int{1, 1, 1}},
		{241, 255, [3]int{5, 2, 2}},
		{256, 1<<16 - 1, [3]int{5, 3, 3}},
		{1 << 16, 1<<24 - 1, [3]int{5, 5, 4}},
		{1 << 24, 1<<32 - 1, [3]int{5, 5, 5}},
		{1 << 32, 1<<40 - 1, [3]int{10, 10, 7}},
		{1 << 40, 1<<48 - 1, [3]int{10, 10, 8}},
		{1 << 48, 1<<56 - 1, [3]int{10, 10, 9}},
		{1 << 56, math.MaxUint64, [3]int{10, 10, 10}},
	} {
		for i, codecs := range [][]codec.Generated{uint48.Codecs, base.Codecs, uintgob.Codecs} {
			for _, u := range []uint64{c.from, c.to} {
				if got := len(field(encode(t, codecs, onekind.WithUint64{Value: u}))); got != c.lengths[i] {
					t.Errorf("%s: %d takes %d bytes, want %d", codecs[0].Variant, u, got, c.lengths[i])
				}
			}
		}
	}
}

func TestByteOrder(t *testing.T) {
	for want, codecs := range map[string][]codec.Generated{"\xfa\x02\x01\x00\x00": uint48.Codecs, "\xfc\x02\x01": base.Codecs, "\xfc\x01\x02": uintgob.Codecs} {
		if got := field(encode(t, codecs, onekind.WithUint64{Value: 0x102})); got != want {
			t.Errorf("%s: got %x, want %x", codecs[0].Variant, got, want)
		}
	}
}

func TestFloatLengths(t *testing.T) {
	for f, want := range map[float64]int{2: 1, 1: 3, 0.5: 3, 100: 3, 17.25: 5, 1e6: 5, 0.1: 10, 99.99: 10} {
		v := onekind.WithFloat{Value: f}
		if reversed, plain := len(field(encode(t, base.Codecs, v))), len(field(encode(t, plainfloat.Codecs, v))); reversed != want || plain != 10 {
			t.Errorf("%v takes %d bytes reversed and %d plain, want %d and 10", f, reversed, plain, want)
		}
	}
}

func TestOnlyTrueZerosAreLeftOut(t *testing.T) {
	for _, c := range []struct {
		got  []byte
		want string
	}{
		{encode(t, base.Codecs, onekind.WithFloat{}), "\xf7\xf6"},
		{encode(t, base.Codecs, onekind.WithFloat{Value: math.Copysign(0, -1)}), "\xf7\x01\x80\xf6"},
		{encode(t, base.Codecs, onekind.WithPointer{Value: new(int32)}), "\xf7\x01\x00\xf6"},
		{encode(t, base.Codecs, onekind.WithSlice{Value: []int32{}}), "\xf7\x01\xf8\x00\xf6"},
		{encode(t, base.Codecs, workload.SignedBlock{}), "\xf7\xf6"},
	} {
		if string(c.got) != c.want {
			t.Errorf("got %x, want %x", c.got, c.want)
		}
	}
}

func TestMeanBytesOfAScoresDraw(t *testing.T) {
	scores := *must(workloadNamed("scores").Scaled(1, 1))[0].(*[]workload.Score)
	var draws []int
	for _, score := range scores {
		draws = append(draws, score.Scores...)
	}
	for want, codecs := range map[float64][]codec.Generated{2.212: uint48.Codecs, 1.719: base.Codecs, 1.661: uintgob.Codecs} {
		got := float64(len(encode(t, codecs, []workload.Score{{Scores: draws}}))) / float64(len(draws))
		if math.Abs(got-want) > 0.01 {
			t.Errorf("%s: %.3f bytes a draw, want %v", codecs[0].Variant, got, want)
		}
	}
}

// With plain floats, only the 200 list lengths would differ. A reversed round
// price is a small number, so "1248" shortens it too.
func TestStocksSave400BytesBesideTheirRoundPrices(t *testing.T) {
	if testing.Short() {
		t.Skip("encodes the full-size stocks")
	}
	w := workloadNamed("stocks")
	wide, narrow := codecFor(uint48.Codecs, w.Type), codecFor(base.Codecs, w.Type)
	saved, buf := 0, make([]byte, 0, 1<<20)
	for _, stock := range *must(w.Scaled(1, 1))[0].(*[]*workload.StockData) {
		one := &[]*workload.StockData{stock}
		saved += len(must(wide.Encode(buf, one))) - len(must(narrow.Encode(buf, one)))
		for _, day := range stock.Intervals {
			for _, f := range [...]float64{day.Open, day.Close, day.Low, day.High, day.Volume} {
				switch u := bits.ReverseBytes64(math.Float64bits(f)); {
				case 240 < u && u < 1<<8:
					saved -= 3
				case 240 < u && u < 1<<16:
					saved -= 2
				}
			}
		}
	}
	if saved != 400 {
		t.Errorf("saved %d bytes beside the prices, want 400", saved)
	}
}

func TestLargeWorkloadsComeBackExactly(t *testing.T) {
	for _, name := range []string{"ast", "scores", "stocks", "hyperledger", "licenses", "licenses-small"} {
		t.Run(name, func(t *testing.T) {
			w := workloadNamed(name)
			values, err := w.Values(1)
			if _, missing := errors.AsType[*workload.MissingError](err); missing {
				t.Skip(err)
			}
			want, got := must(values, err)[0], reflect.New(w.Type).Interface()
			c := codecFor(base.Codecs, w.Type)
			if err := c.Decode(must(c.Encode(nil, want)), got); err != nil {
				t.Fatal(err)
			}
			if change := must(schema.Of(w.Type, w.Concrete...)).Compare(want, got); !reflect.ValueOf(change).IsZero() {
				t.Errorf("%+v", change)
			}
		})
	}
}

func TestUnknownFieldsAreSkipped(t *testing.T) {
	message := encode(t, base.Codecs, workload.ColorGroup{Id: 7, Colors: []string{"Red"}})
	var got onekind.WithInt
	if err := base.UnmarshalWithInt(message, &got); err != nil || got.Value != 7 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestCyclesAndUndeclaredTypesAreRefused(t *testing.T) {
	ring := new(onekind.Chain)
	ring.Next = ring
	undeclared := &map[string]*ast.File{"": {Decls: []ast.Decl{struct{ ast.Decl }{}}}}
	for _, v := range []any{ring, undeclared} {
		if _, err := codecFor(base.Codecs, reflect.TypeOf(v).Elem()).Encode(nil, v); err == nil {
			t.Errorf("%T: no error", v)
		}
	}
}
