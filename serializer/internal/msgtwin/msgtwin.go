// Package msgtwin has what msgp shares with its fork zebrapack.
package msgtwin

import (
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Adapter calls the generated methods. For a stream, the back end imports the library as msgp.
func Adapter(variant string, streams bool) gen.Adapter {
	adapter := gen.Adapter{Variant: variant, Encode: `return m.MarshalMsg(buf)`, Decode: `_, err := m.UnmarshalMsg(data)`}
	if streams {
		adapter.Stream = &gen.Stream{
			NewEncoder: `writer := msgp.NewWriter(w)`,
			Encode:     "if err := m.EncodeMsg(writer); err != nil {\nreturn err\n}\nreturn writer.Flush()",
			NewDecoder: `reader := msgp.NewReader(r)`,
			Decode:     `err := m.DecodeMsg(reader)`,
		}
	}
	return adapter
}

// Refuse gives the reason against a type that neither library can carry.
func Refuse(t *schema.Type) string {
	switch {
	case limit.IsComplex(t):
		return ""
	case slices.ContainsFunc(t.Cases, func(held *schema.Type) bool { return held.Name != "" }):
		return "the format has no unions, so it cannot tell which declared type an interface holds"
	}
	return limit.Common(t)
}

// EveryKey is the MapKey of a "+defaults" row, which converts no map.
func EveryKey(schema.Kind) bool { return true }

// KeepKeys gives each map the key type that the user declared. The generators
// leave out a map whose key they do not know, even a defined string.
func KeepKeys(job *gen.Job) {
	for w := range job.Wires() {
		if w.Key != nil {
			w.Key = &gen.Wire{Kind: w.Source.Key.Kind, Source: w.Source.Key, Verbatim: true}
		}
	}
}
