package schema

import (
	"encoding/json"
	"slices"
)

// A node is a Type whose references are positions in a list, since JSON has no cycles.
type node struct {
	Flat       Type
	Elem, Key  int
	FieldTypes []int
	Cases      []int
}

// Encode returns the model as JSON, for a process that lacks the Go type.
func (t *Type) Encode() ([]byte, error) {
	types, position := []*Type{t}, map[*Type]int{t: 0, nil: -1}
	refer := func(inner *Type) int {
		if _, ok := position[inner]; !ok {
			position[inner] = len(types)
			types = append(types, inner)
		}
		return position[inner]
	}
	var nodes []node
	for len(nodes) < len(types) {
		inner := types[len(nodes)]
		n := node{Flat: *inner, Elem: refer(inner.Elem), Key: refer(inner.Key)}
		n.Flat.Elem, n.Flat.Key, n.Flat.Fields, n.Flat.Omitted = nil, nil, flatten(inner.Fields), flatten(inner.Omitted)
		for _, f := range slices.Concat(inner.Fields, inner.Omitted) {
			n.FieldTypes = append(n.FieldTypes, refer(f.Type))
		}
		n.Flat.Cases = nil
		for _, concrete := range inner.Cases {
			n.Cases = append(n.Cases, refer(concrete))
		}
		nodes = append(nodes, n)
	}
	return json.Marshal(nodes)
}

func flatten(fields []*Field) (flat []*Field) {
	for _, f := range fields {
		flat = append(flat, new(*f))
		flat[len(flat)-1].Type = nil
	}
	return flat
}

// Decode reads what [Type.Encode] wrote.
func Decode(data []byte) (*Type, error) {
	var nodes []node
	if err := json.Unmarshal(data, &nodes); err != nil {
		return nil, err
	}
	at := func(position int) *Type {
		if position < 0 {
			return nil
		}
		return &nodes[position].Flat
	}
	for i, n := range nodes {
		at(i).Elem, at(i).Key = at(n.Elem), at(n.Key)
		for _, position := range n.Cases {
			at(i).Cases = append(at(i).Cases, at(position))
		}
		for j, f := range slices.Concat(n.Flat.Fields, n.Flat.Omitted) {
			f.Type = at(n.FieldTypes[j])
		}
	}
	return at(0), nil
}
