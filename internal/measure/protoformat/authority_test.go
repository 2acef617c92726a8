package protoformat

import (
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/serbench/serbench/internal/measure/compat"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

func TestTheBaselineIsHeldToTheOfficialLibrary(t *testing.T) {
	for want, options := range map[string]proto.UnmarshalOptions{
		"": {},
		"an unknown field: unknown field 6: the official library keeps it on a rewrite, the row drops it; " +
			"an extension: unknown field 100: the official library keeps it on a rewrite, the row drops it": {DiscardUnknown: true},
	} {
		r := compat.Reference{Row: "yours", Format: Of(orderDescriptor(t)), MadeUp: true}
		r.Written = []worker.Message{{Origin: worker.FromValues, Bytes: varint(1, 7)}}
		r.ChooseInputs()
		for _, input := range r.Inputs() {
			var read worker.Message
			if m := dynamicpb.NewMessage(orderDescriptor(t)); options.Unmarshal(input.Bytes, m) == nil {
				read.Expected = true
				read.Bytes, _ = proto.Marshal(m) // it was just read
			}
			r.Read = append(r.Read, read)
		}
		if got := r.Own().NoteWithout(results.Rewrite); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
