package infer

import (
	"bytes"
	"fmt"
	"go/format"
)

// source prints the model. The sample's text appears only in tags, quoted.
func (m *model) source() ([]byte, error) {
	var out bytes.Buffer
	fmt.Fprintf(&out, "// Package %s holds the types that serbench inferred from a JSON sample.\npackage %[1]s\n\n", Package)
	if m.uses(timeName) {
		out.WriteString("import \"time\"\n\n")
	}
	fmt.Fprintf(&out, "// %s is one record of the sample.\n", m.name)
	if m.root.id == 0 {
		fmt.Fprintf(&out, "type %s %s\n\n", m.name, m.root)
	}
	for _, s := range m.structs {
		fmt.Fprintf(&out, "type %s struct {", s.name)
		for i, tag := range tags(s.fields) {
			f := s.fields[i]
			fmt.Fprintf(&out, "\n%s %s %#q", f.name, f.typ, tag)
			if f.comment != "" {
				out.WriteString(" // " + f.comment)
			}
		}
		if len(s.fields) > 0 {
			out.WriteString("\n")
		}
		out.WriteString("}\n\n")
	}
	if m.uses(textName) {
		fmt.Fprintf(&out, "// %s holds the JSON text of a value that no one Go type fits.\n", textName)
		fmt.Fprintf(&out, "// Every serializer carries it as a string.\ntype %s string\n", textName)
	}
	return format.Source(out.Bytes())
}

func (m *model) uses(name string) bool {
	types := []*goType{m.root}
	for _, s := range m.structs {
		for _, f := range s.fields {
			types = append(types, f.typ)
		}
	}
	for _, t := range types {
		for t.elem != nil {
			t = t.elem
		}
		if t.name == name {
			return true
		}
	}
	return false
}
