package runner

import (
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/measure/worker"
)

func exchanged(t *testing.T, row string, x worker.Exchange) Answer {
	t.Helper()
	answer, err := planOf(t).Exchange(t.Context(), "notes", row, x)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestARowReadsAndRewritesWhatAnotherWrote(t *testing.T) {
	written := exchanged(t, "sound", worker.Exchange{Write: []worker.Origin{worker.FromValues}, Values: true}).Written
	if len(written) != 2 || written[1].Label != "value 2" || written[1].Value.Node().Field("Text").Text != "second" {
		t.Fatalf("%+v", written)
	}
	written[0].Expect = tree.Digest(written[0].Value)
	read := exchanged(t, "sound", worker.Exchange{Read: written}).Read
	if !read[0].Expected || read[0].Value != nil || read[1].Expected || string(read[1].Value) != string(written[1].Value) {
		t.Errorf("%+v", read)
	}
	dropped := exchanged(t, "drops", worker.Exchange{Read: written, Rewrite: true}).Read[0]
	if !dropped.Expected || len(dropped.Bytes) == 0 || strings.Contains(string(dropped.Bytes), "first") {
		t.Errorf("%+v", dropped)
	}
}

func TestADeathCostsOnlyItsOwnMessage(t *testing.T) {
	written := exchanged(t, "sound", worker.Exchange{Write: []worker.Origin{worker.FromValues}}).Written
	answer := exchanged(t, "exits", worker.Exchange{Read: written, Write: []worker.Origin{worker.FromValues}})
	if !answer.Finished() || len(answer.Read) != 2 || !answer.Read[1].Fatal || len(answer.Written) != 2 || answer.Written[1].Failed() {
		t.Errorf("%+v", answer)
	}
	answer = exchanged(t, "exits", worker.Exchange{Read: slices.Concat(written, written, []worker.Message{{Origin: worker.FromEdges}})})
	if answer.Finished() || answer.Read[2].Untried || !answer.Read[3].Untried || answer.Read[4].Untried {
		t.Errorf("three deaths must end the messages of their origin, and no others: %+v", answer)
	}
}
