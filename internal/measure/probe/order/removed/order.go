// Package removed is the schema without Note.
package removed

// An Order has a field after its list, so that no change lies at the message's end.
type Order struct {
	Items []Item
	Total int64
}

// An Item is the struct that changes.
type Item struct {
	ID    int32  `serbench:"1"`
	Count int32  `serbench:"2"`
	Name  string `serbench:"3"`
}
