// Package reordered is the schema with ID and Count in each other's place.
package reordered

// An Order has a field after its list, so that no change lies at the message's end.
type Order struct {
	Items []Item
	Total int64
}

// An Item is the struct that changes.
type Item struct {
	Count int32  `serbench:"2"`
	Note  string `serbench:"4"`
	ID    int32  `serbench:"1"`
	Name  string `serbench:"3"`
}
