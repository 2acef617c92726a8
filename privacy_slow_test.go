//go:build slow && unix

package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
)

const (
	secretValue = "Wilhelmina-Quux"
	secretKey   = "17-Zyzzyva-Lane"
)

// clinic has methods that quote a value in each way that reaches a note: an error, a panic, and last words.
const clinic = `package clinic

import (
	"encoding/xml"
	"errors"
	"fmt"
	"os"
)

type Patient struct {
	Name   Name
	Visits map[string]Visit
}

type Visit struct{ Notes []string }

type Name struct{ Full string }

func (n Name) MarshalXML(*xml.Encoder, xml.StartElement) error { return errors.New("not for " + n.Full) }

func (n Name) MarshalCBOR() ([]byte, error) { panic("not for " + n.Full) }

func (n Name) MarshalMsgpack() ([]byte, error) {
	fmt.Fprintln(os.Stderr, "giving up on", n.Full)
	os.Exit(3)
	return nil, nil
}
`

// newClinic returns a user with secrets, and the command line that tries them. Gob loses the empty list under the secret key.
func newClinic(t *testing.T) (*user, string) {
	t.Helper()
	u := newUser(t)
	u.write(t, "clinic/clinic.go", clinic)
	u.write(t, "patients.jsonl", `{"Name": {"Full": "`+secretValue+`"}, "Visits": {"`+secretKey+`": {"Notes": []}}}`)
	return u, "try ./clinic.Patient --data patients.jsonl -s json,gob,xml,cbor,msgpack --time 1ms "
}

// withSecrets returns the names of the files that hold a secret, in the user's module and in their cache folder.
func (u *user) withSecrets(t *testing.T) (names []string) {
	t.Helper()
	home := strings.TrimSpace(u.run(t, ".", "printenv", "HOME"))
	for _, root := range []string{u.dir, home} {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			data, err := os.ReadFile(path)
			if bytes.Contains(data, []byte(secretValue)) || bytes.Contains(data, []byte(secretKey)) {
				names = append(names, entry.Name())
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	slices.Sort(names)
	return names
}

func TestSlowValuesStayOutOfWhatIsShared(t *testing.T) {
	u, try := newClinic(t)
	for _, format := range []string{"txt", "csv", "json", "html", "md", "bench"} {
		u.expect(t, 0, try+"--batches 6 --save saved.json -o own."+format, "")
		u.expect(t, 0, "report -o again."+format, "")
	}
	if got, want := u.withSecrets(t), []string{"own.csv", "own.txt", "patients.jsonl"}; !slices.Equal(got, want) {
		t.Errorf("secrets are in %v, want %v", got, want)
	}
	wantAll(t, "the command's own CSV", u.read(t, "own.csv"), []string{secretKey, "not for " + secretValue, "giving up on " + secretValue})
	wantAll(t, "the shared CSV", u.read(t, "again.csv"), []string{"Visits", "Notes", "exit status 3"})

	u.expect(t, 0, try+"--batches 6 --save saved.json -o own.md --keep-values", "")
	if got, want := u.withSecrets(t), []string{"last.json", "own.csv", "own.md", "own.txt", "patients.jsonl", "saved.json"}; !slices.Equal(got, want) {
		t.Errorf("with --keep-values, secrets are in %v, want %v", got, want)
	}
}

// The keys of a sample's maps are data too, and the warnings about its type name paths.
func TestSlowASamplesValuesStayOutOfWhatIsShared(t *testing.T) {
	u := newUser(t)
	var records strings.Builder
	for i := range 200 {
		fmt.Fprintf(&records, `{"by": {"%s-%d": {"mixed": [1, %q], "never": null, "none": []}}}`+"\n", secretKey, i, secretValue)
	}
	u.write(t, "sample.jsonl", records.String())
	u.expect(t, 0, "try sample.jsonl -s json,gob,xml --time 1ms --batches 6 --save saved.json -o own.html", "")
	wantAll(t, "the results", u.read(t, "saved.json"), []string{`"warnings"`, "mixed"})
	if got := u.withSecrets(t); !slices.Equal(got, []string{"sample.jsonl"}) {
		t.Errorf("secrets are in %v", got)
	}
}

func TestSlowAKilledTryIsResumed(t *testing.T) {
	u, try := newClinic(t)
	killed := u.command(t, try+"--batches 24 --save run.json")
	if err := killed.Start(); err != nil {
		t.Fatal(err)
	}
	for start := time.Now(); time.Since(start) < 5*time.Minute; time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(filepath.Join(u.dir, "run.json")); err == nil {
			break
		}
	}
	if err := killed.Process.Kill(); err != nil || killed.Wait() == nil {
		t.Fatalf("the command was not killed: %v", err)
	}
	// The workspace has the records until the next command.
	if got := u.withSecrets(t); slices.ContainsFunc(got, func(name string) bool { return name != "patients.jsonl" && strings.Contains(name, ".json") }) {
		t.Errorf("after the kill, secrets are in %v", got)
	}
	samples := func() []results.Sample {
		f, err := results.Parse([]byte(u.read(t, "run.json")))
		if err != nil {
			t.Fatal(err)
		}
		return f.Workloads[0].Reference
	}
	kept := samples()
	u.expect(t, 0, try+"--resume run.json", "")
	if all := samples(); len(kept) == 0 || len(kept) == 24 || len(all) != 24 || !slices.Equal(all[:len(kept)], kept) {
		t.Errorf("before: %v\nafter:  %v", kept, all)
	}
	if got := u.withSecrets(t); !slices.Equal(got, []string{"patients.jsonl"}) {
		t.Errorf("after the next command, secrets are in %v", got)
	}
}
