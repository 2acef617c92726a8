package emit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/emit/stored"
	"github.com/serbench/serbench/internal/source/schema"
)

func historyFile(name string) string { return "testdata/" + name + ".json" }

func (p *Package) readHistory(name string) (h stored.History, err error) {
	file := historyFile(name)
	if name == p.renamed[1] {
		file = historyFile(p.renamed[0])
	}
	data, err := p.read(file)
	switch {
	case err != nil:
		return h, err
	case data == nil && p.earlier(name) >= 0:
		return h, fmt.Errorf("%s is missing, so nothing shows that stored messages still read; restore it from version control", p.path(file))
	case data == nil:
		return h, nil
	}
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &h); err != nil || h.Declaration == nil {
		return h, fmt.Errorf("%s is damaged, or is not serbench's; restore it from version control, or move it", p.path(file))
	}
	return h, nil
}

// encodeHistory gives each message one line.
func encodeHistory(h stored.History) ([]byte, error) {
	var lines []string
	for _, m := range h.Messages {
		line, err := json.Marshal(m)
		if err != nil {
			return nil, err
		}
		lines = append(lines, "\n\t\t"+string(line))
	}
	h.Messages = nil
	head, err := json.MarshalIndent(h, "", "\t")
	return append(bytes.TrimSuffix(head, []byte("null\n}")), "["+strings.Join(lines, ",")+"\n\t]\n}\n"...), err
}

// Messages returns the stored messages of the i-th type that a row must read, with their values as today's fields hold them.
func (p *Package) Messages(i int, row string) (messages []stored.Message) {
	for _, m := range p.roots[i].history.Messages {
		if p.reads(row, m) {
			m.Value = p.carryOver(p.roots[i].Model, m.Value)
			messages = append(messages, m)
		}
	}
	return messages
}

// reads is true of any message, even another row's, unless each row has a codec of its own.
func (p *Package) reads(row string, m stored.Message) bool { return !p.Codecs || m.Row == row }

// carryOver renames the fields in a description, and takes out those that are gone.
func (p *Package) carryOver(t *schema.Type, description any) any {
	fields, isObject := description.(map[string]any)
	list, isList := description.([]any)
	switch {
	case t.Kind == schema.Pointer:
		return p.carryOver(t.Elem, description)
	case t.Kind == schema.Struct && isObject:
		return p.carryOverStruct(t, fields)
	case t.Kind == schema.Interface && isObject:
		for _, concrete := range t.Cases {
			key := "(" + concrete.Display + ")"
			if held, ok := fields[key]; ok {
				return map[string]any{key: p.carryOver(concrete, held)}
			}
		}
	case t.Elem != nil && isList:
		carried := make([]any, len(list))
		for i, element := range list {
			if pair, _ := element.([]any); t.Kind == schema.Map && len(pair) == 2 {
				carried[i] = []any{p.carryOver(t.Key, pair[0]), p.carryOver(t.Elem, pair[1])}
			} else {
				carried[i] = p.carryOver(t.Elem, element)
			}
		}
		if t.Kind == schema.Array && !slices.ContainsFunc(carried, func(element any) bool { return element != nil }) {
			return nil
		}
		return carried
	}
	return description
}

func (p *Package) carryOverStruct(t *schema.Type, fields map[string]any) any {
	carried := map[string]any{}
	for name, value := range fields {
		i := slices.IndexFunc(t.Fields, func(f *schema.Field) bool { return f.Name == p.changes.NewName(t, name) })
		if i < 0 {
			continue
		}
		if value = p.carryOver(t.Fields[i].Type, value); value != nil {
			carried[t.Fields[i].Name] = value
		}
	}
	if len(carried) == 0 {
		return nil
	}
	return carried
}
