package try

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/results"
)

// wire is a request for the type of wire.txtar, with each message in a file of the folder "captures".
func wire(t *testing.T, codec string, messages []string, serializers ...string) setUp {
	t.Helper()
	text, err := os.ReadFile("testdata/wire.txtar")
	must(t, err)
	dir := writeArchive(t, filepath.Join(scratch, "wire"), string(text))
	s := request(t, dir, "note", serializers...)
	s.codec, s.Source.Data = codec, dataFile(dir, "notes.jsonl")
	if messages == nil {
		return s
	}
	files, folder := fileset.Set{}, t.TempDir()
	for i, message := range messages {
		files["captures/"+string(rune('a'+i))+".bin"] = []byte(message)
	}
	must(t, files.Write(folder))
	s.Source.Data = dataFile(folder, "captures")
	return s
}

func TestYourCodecIsTheBaselineAndReadsYourMessages(t *testing.T) {
	o := measure(t, wire(t, "encode,Decode", []string{"\xff1:one", "\xff22:three"}, "json"))
	if size := o.expect(t, results.Yours, results.OK).Size; size != 7.5 || o.file.Settings.Baseline != results.Yours {
		t.Errorf("yours takes %v bytes, and the baseline is %q", size, o.file.Settings.Baseline)
	}
	if size := o.expect(t, "json", results.OK).Size; size != float64(len(`{"ID":1,"Text":"one"}{"ID":22,"Text":"three"}`))/2 {
		t.Errorf("json takes %v bytes", size)
	}
}

func TestYoursNeedsACodec(t *testing.T) {
	s := wire(t, "", nil, "json")
	s.Plan.Rows = append(s.Plan.Rows, results.Row{Name: results.Yours, Serializer: results.Yours})
	contains(t, refusal(t, s), "--codec Encode,Decode")
}
