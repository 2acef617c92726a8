//go:build slow

package cli

import (
	"strings"
	"testing"
)

func TestSlowARunWithoutATimeGivesTheLeadersMore(t *testing.T) {
	const run = "run -w colorgroup -s json,gob,xml,cbor,msgp,mus,benc,colfer,gencode,gogo,bebop,skyencoder,zebrapack -f md"
	inScratch(t)
	for flags, want := range map[string]string{"": "per leading cell and 35ms per other cell", quick: "time per cell in 6 batches"} {
		if stdout, _ := serbench(t, 0, run+flags); !strings.Contains(stdout, want) {
			t.Errorf("with %q, want %q in:\n%s", flags, want, stdout)
		}
	}
}
