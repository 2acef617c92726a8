// Package sonic adapts github.com/bytedance/sonic.
package sonic

import (
	"io"
	"os"
	"reflect"
	"runtime"
	"strings"
	"unsafe"

	"github.com/bytedance/sonic"
	"github.com/bytedance/sonic/decoder"
	"github.com/bytedance/sonic/encoder"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/cause"
	"github.com/serbench/serbench/serializer/internal/limit"
	"github.com/serbench/serbench/serializer/internal/memory"
	"github.com/serbench/serbench/serializer/internal/setup"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "sonic",
	Module:        "github.com/bytedance/sonic",
	Format:        "JSON",
	Licence:       "Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"reflect", "text", "int"},
	Settings:      []string{"Pretouch compiles the type beforehand", "EncodeInto a kept buffer, and a kept Decoder"},
	Causes:        cause.JSON,
	Notes: "It writes JSON that every language reads, and compiles machine code for each type at run time. On " +
		"processors other than amd64 and arm64, and on Go releases newer than it knows, it silently becomes " +
		"encoding/json. By default it does not escape HTML, sort map keys or check UTF-8, and Marshal " +
		"grows a new buffer for each message over 1 MiB. Decoded strings " +
		"share one copy of the whole message, and keep it alive; on a reader, it scans a long message again " +
		"after every read.",
	Variants: []codec.Variant{
		library.Variant(codec.Variant{Reuse: true, Stream: true}),
		library.Variant(codec.Variant{Modes: []string{"unsafe"}, Features: []string{"unsafestr", "unsafeunm"}, Reuse: true}, inPlace),
		library.Sorted(sorted),
		library.Std(asStd),
		setup.Annotate(setup.Defaults(sonic.Marshal, sonic.Unmarshal), func(c *codec.Codec, _ reflect.Type) { c.Warning = warning() }),
	},
}

const (
	inPlace setup.Option = "a decoder's string that is the input's own memory"
	sorted  setup.Option = "SortMapKeys"
	asStd   setup.Option = "ConfigStd"
)

var library = setup.Library{New: newCodec}

func newCodec(r setup.Request) (codec.Codec, error) {
	var options encoder.Options
	unsupported := limit.JSON(schema.Float32, schema.Float64)
	var kept []byte
	api, dec := sonic.ConfigDefault, decoder.NewDecoder("")
	if r.Has(sorted) {
		options = encoder.SortMapKeys
	}
	if r.Has(asStd) { // the kept coders take ConfigStd's settings one by one
		api = sonic.ConfigStd
		options = encoder.EscapeHTML | encoder.SortMapKeys | encoder.CompactMarshaler | encoder.ValidateString
		dec.SetOptions(decoder.OptionCopyString | decoder.OptionValidateString)
	}
	if options&encoder.SortMapKeys != 0 {
		unsupported = limit.JSON() // it cannot sort float keys
	}
	c := codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			kept = kept[:0]
			err := encoder.EncodeInto(&kept, v, options)
			return memory.Result(buf, kept), err
		},
		Decode: func(data []byte, v any) error { return decode(api, dec, string(data), v) },
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return sonic.ConfigDefault.NewEncoder(w).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return sonic.ConfigDefault.NewDecoder(r).Decode },
		},
		Warning: warning(),
	}
	if r.Has(inPlace) {
		c.Decode = func(data []byte, v any) error {
			return decode(api, dec, unsafe.String(unsafe.SliceData(data), len(data)), v)
		}
	}
	_ = sonic.Pretouch(r.Type) // a type that it cannot compile fails again in the first call
	return limit.Try(c, r.Type, nil, unsupported, limit.JSONHooks...)
}

// decode does the work of UnmarshalString without allocating a Decoder.
func decode(api sonic.API, dec *decoder.Decoder, message string, v any) error {
	if sonic.APIKind != sonic.UseSonicJSON { // the fallback's Decoder does not check for trailing data
		return api.UnmarshalFromString(message, v)
	}
	dec.Reset(message)
	if err := dec.Decode(v); err != nil {
		return err
	}
	return dec.CheckTrailings()
}

func warning() string {
	return engineWarning(sonic.APIKind == sonic.UseSonicJSON, runtime.GOARCH, os.Getenv)
}

// engineWarning is empty when sonic runs the engine that it is known for.
// It does not say which one runs, so this follows its own conditions.
func engineWarning(supported bool, arch string, getenv func(string) string) string {
	if !supported {
		return "sonic does not support this processor or Go release, and ran encoding/json instead"
	}
	if arch != "amd64" {
		return "sonic compiles machine code on amd64 only; on " + arch + " it ran its interpreter"
	}
	var changes []string
	if getenv("SONIC_ENCODER_USE_VM") != "" {
		changes = append(changes, "SONIC_ENCODER_USE_VM")
	}
	for _, name := range []string{"SONIC_USE_OPTDEC", "SONIC_USE_FASTMAP"} {
		if getenv(name) == "1" {
			changes = append(changes, name)
		}
	}
	if strings.HasPrefix(getenv("SONIC_MODE"), "noavx") {
		changes = append(changes, "SONIC_MODE")
	}
	if changes == nil {
		return ""
	}
	return "sonic did not run its default engine; unset " + strings.Join(changes, " and ")
}
