package workload

import "math/rand/v2"

// ColorGroup is the type of the workload "colorgroup".
type ColorGroup struct {
	Id     int32    `json:"id" xml:"id,attr" msgpack:"id" msg:"id"` //nolint:revive // Some formats write the name.
	Name   string   `json:"name" xml:"name" msgpack:"name" msg:"name"`
	Colors []string `json:"colors" xml:"colors" msgpack:"colors" msg:"colors"`
}

func colorGroups(*rand.Rand) []ColorGroup {
	return []ColorGroup{{Id: 1, Name: "Reds", Colors: []string{"Crimson", "Red", "Ruby", "Maroon"}}}
}
