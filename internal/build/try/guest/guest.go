// Package guest is the part of try that is linked with the user's code.
//
// The first program, [Load], gets the values and leaves a snapshot of them in
// a folder. The second, [Serve], is a worker that restores that snapshot, so
// every worker has the same values however they were made.
package guest

import (
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/serbench/serbench/internal/measure/worker"
)

// A Request is what the command asks of the two programs.
type Request struct {
	ModelOnly bool // Load is to stop before the values
	Seed      uint64
	Func      string    // the name of the user's function, for messages
	Codec     [2]string // and those of their encoder and decoder
	Reader    string    // the baseline, if it is linked to read the records
	Again     bool      // the values were loaded before, and need no warnings
	Lenient   bool      // a key that no field takes is a warning
	Records   []Record  `json:",omitempty"`

	MemoryLimit int64 // for Load, if it is not zero

	// For Serve:
	Declared                map[string]worker.Declaration `json:",omitempty"`
	Name, Description, Peek string
	Concrete                bool   // as in the Reply
	Proto                   *Proto `json:",omitempty"`
}

// A Record is one of the user's messages.
type Record = worker.Record

// A Reply is what [Load] found.
type Reply struct {
	Error    string
	Model    []byte   // for schema.Decode
	Warnings []string // they hold no values or map keys

	// Private has each warning as the user alone may see it.
	Private map[string]string

	// WantsBaseline is set if a Reader might make more of the records.
	WantsBaseline bool

	// Concrete is set if interfaces hold types that a snapshot alone cannot restore.
	Concrete bool
}

const (
	requestFile  = "request.json"
	replyFile    = "reply.json"
	originFile   = "origin.json"
	recordsFile  = "records.json"
	inHandFile   = "in-hand"
	snapshotFile = "snapshot"
)

// Send leaves the request in dir, and takes away any earlier reply.
func (r Request) Send(dir string) error {
	if err := os.RemoveAll(filepath.Join(dir, replyFile)); err != nil {
		return err
	}
	return write(dir, requestFile, r)
}

// ReadReply returns what [Load] left in dir.
func ReadReply(dir string) (Reply, error) { return read[Reply](dir, replyFile) }

func write(dir, name string, message any) error {
	data, err := json.Marshal(message)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, name), data, 0o600)
}

func read[T any](dir, name string) (message T, err error) {
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err == nil {
		err = json.Unmarshal(data, &message)
	}
	return message, err
}
