package guest

import (
	"bytes"
	"encoding/json"
)

// A node is a JSON value, with its keys in their order and its place in the record.
type node struct {
	token    json.Token // of a list or an object, its opening delimiter
	key      string     // within an object
	children []*node

	record     []byte
	start, end int
}

func (n *node) text() []byte { return n.record[n.start:n.end] }

// parse reads a record that is known to be valid.
func parse(record []byte) *node {
	decoder := json.NewDecoder(bytes.NewReader(record))
	decoder.UseNumber()
	return parseValue(decoder, record)
}

func parseValue(decoder *json.Decoder, record []byte) *node {
	rest := bytes.TrimLeft(record[decoder.InputOffset():], ":, \t\r\n")
	n := &node{record: record, start: len(record) - len(rest)}
	n.token, _ = decoder.Token()
	if _, nested := n.token.(json.Delim); nested {
		for decoder.More() {
			key := json.Token("")
			if n.token == json.Delim('{') {
				key, _ = decoder.Token()
			}
			child := parseValue(decoder, record)
			child.key = key.(string)
			n.children = append(n.children, child)
		}
		_, _ = decoder.Token()
	}
	n.end = int(decoder.InputOffset())
	return n
}

// at follows keys and indexes from n, which may be nil. It returns nil if they lead nowhere.
func (n *node) at(steps []any) *node {
	if n == nil || len(steps) == 0 {
		return n
	}
	for i, child := range n.children {
		if n.token == json.Delim('{') && steps[0] == child.key || n.token == json.Delim('[') && steps[0] == i {
			return child.at(steps[1:])
		}
	}
	return nil
}
