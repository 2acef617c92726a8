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
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "sonic",
	Module:        "github.com/bytedance/sonic",
	Format:        "JSON",
	Licence:       "Apache-2.0",
	CrossLanguage: true,
	Features:      []string{"reflect", "text", "int"},
	Settings:      []string{"Pretouch compiles the type beforehand"},
	Notes: "It writes JSON that every language reads, and compiles machine code for each type at run time. On " +
		"processors other than amd64 and arm64, and on Go releases newer than it knows, it silently becomes " +
		"encoding/json. By default it does not escape HTML, sort map keys or check UTF-8. Decoded strings " +
		"share one copy of the whole message, and keep it alive; on a reader, it scans a long message again " +
		"after every read.",
	Variants: []codec.Variant{
		{Reuse: true, Stream: true, New: newCodec},
		{
			Modes:    []string{"unsafe"},
			Features: []string{"unsafestr", "unsafeunm"},
			Settings: []string{"the decoder's string is the input's own memory"},
			Reuse:    true,
			New:      newUnsafe,
		},
	},
}

func newCodec(t reflect.Type) (codec.Codec, error) {
	if err := limit.RefuseJSON(t, schema.Float32, schema.Float64); err != nil {
		return codec.Codec{}, err
	}
	var kept []byte
	dec := decoder.NewDecoder("")
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if buf == nil {
				return encoder.Encode(v, 0)
			}
			kept = kept[:0]
			err := encoder.EncodeInto(&kept, v, 0)
			return kept, err
		},
		Decode: func(data []byte, v any) error { return decode(dec, string(data), v) },
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error { return sonic.ConfigDefault.NewEncoder(w).Encode },
			NewDecoder: func(r io.Reader) func(any) error { return sonic.ConfigDefault.NewDecoder(r).Decode },
		},
		Warning: engineWarning(sonic.APIKind == sonic.UseSonicJSON, runtime.GOARCH, os.Getenv),
	}, sonic.Pretouch(t)
}

func newUnsafe(t reflect.Type) (codec.Codec, error) {
	c, err := newCodec(t)
	c.Stream = nil
	dec := decoder.NewDecoder("")
	c.Decode = func(data []byte, v any) error {
		return decode(dec, unsafe.String(unsafe.SliceData(data), len(data)), v)
	}
	return c, err
}

// decode does the work of UnmarshalString without allocating a Decoder.
func decode(dec *decoder.Decoder, message string, v any) error {
	if sonic.APIKind != sonic.UseSonicJSON { // the fallback's Decoder does not check for trailing data
		return sonic.UnmarshalString(message, v)
	}
	dec.Reset(message)
	if err := dec.Decode(v); err != nil {
		return err
	}
	return dec.CheckTrailings()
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
