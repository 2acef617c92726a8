// Package added is the schema with a field appended.
package added

// An Order has a field after its list, so that no change lies at the message's end.
type Order struct {
	Items []Item
	Total int64
}

// An Item is the struct that changes.
type Item struct {
	ID     int32  `serbench:"1"`
	Note   string `serbench:"4"`
	Count  int32  `serbench:"2"`
	Name   string `serbench:"3"`
	Colour string `serbench:"5"`
}
