package guest

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/workload"
)

// A reader reads the user's records with the baseline.
type reader struct {
	codec.Codec
	row string
	rt  reflect.Type
	dir string // where the record in hand is named; empty in a worker
}

func (s Source) reader(request Request) (reader, error) {
	suite := worker.Suite{Serializers: s.Serializers, Generated: slices.Concat(s.Generated, s.Yours.generated(s.Type))}
	c, err := suite.Codec(request.Reader, workload.Workload{Type: s.Type})
	if err != nil {
		return reader{}, fmt.Errorf("%s cannot read a %s: %w; name what you read it with by --baseline or --codec", request.Reader, s.Type, err)
	}
	r := reader{Codec: c, row: request.Reader, rt: s.Type, dir: s.Dir}
	if request.Again {
		r.dir = ""
	}
	return r, nil
}

// decode gives the library a copy, since it may keep or change its input.
func (r reader) decode(data []byte, v any) (err error) {
	defer recoverInto(&err)
	return r.Decode(append([]byte{}, data...), v)
}

func (r reader) encode(v any) (data []byte, err error) {
	defer recoverInto(&err)
	data, err = r.Encode(nil, v)
	return bytes.Clone(data), err
}

func recoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v", cause)
	}
}

// announce leaves a record's name for the command, in case the library hangs on it or ends the process.
func (r reader) announce(name string) {
	if r.dir != "" {
		_ = os.WriteFile(filepath.Join(r.dir, inHandFile), []byte(name), 0o600) // only an error's detail depends on it
	}
}

// InHand returns the name of the record that [Load] was reading with the baseline when it ended, or "".
func InHand(dir string) string {
	name, _ := os.ReadFile(filepath.Join(dir, inHandFile))
	return string(name)
}

// mostUnread is how many unreadable messages an error names.
const mostUnread = 10

// readMessages loads captured messages. It goes on past one that it cannot read, to name the others too.
func (s Source) readMessages(model *schema.Type, request Request) (l loading, err error) {
	r, err := s.reader(request)
	if err != nil {
		return l, err
	}
	defer r.announce("")
	var unread []string
	for _, record := range request.Records {
		r.announce(record.Name.Full)
		v := reflect.New(s.Type).Interface()
		if err := r.decode(record.Data, v); err != nil {
			unread = append(unread, whyUnread(record, err))
		}
		l.values = append(l.values, v)
	}
	if len(unread) > 0 {
		return l, r.unreadError(unread, len(request.Records))
	}
	if !request.Again {
		l.warn(r.dropped(model, request.Records, l.values)...)
	}
	return l, nil
}

var startsAsJSON = regexp.MustCompile(`^\s*(\[\s*)?\{\s*"[^"]*"\s*:`)

func whyUnread(record Record, err error) string {
	name := record.Name.Full
	switch {
	case len(record.Data) == 0:
		name += ", which is empty"
	case startsAsJSON.Match(record.Data):
		name += ", which starts as JSON but is faulty or among files that are not JSON"
	}
	return name + ": " + worker.Brief(err.Error())
}

func (r reader) unreadError(unread []string, total int) error {
	const remedy = "leave out with a glob what is no message of this type, or say what reads it with --baseline or --codec"
	if len(unread) == 1 {
		return fmt.Errorf("%s cannot read %s; %s", r.row, unread[0], remedy)
	}
	list := strings.Join(unread[:min(len(unread), mostUnread)], "; ")
	if len(unread) > mostUnread {
		list += fmt.Sprintf("; and %d more", len(unread)-mostUnread)
	}
	return fmt.Errorf("%s cannot read %d of the %d messages: %s; %s", r.row, len(unread), total, list, remedy)
}
