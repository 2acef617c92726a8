// Package original is the schema before any change.
//
// Each version has a package of its own, because some formats write the type's name.
package original

// An Order has a field after its list, so that no change lies at the message's end.
type Order struct {
	Items []Item
	Total int64
}

// An Item is the struct that changes.
type Item struct {
	ID    int32  `serbench:"1"`
	Note  string `serbench:"4"` // numbered last, the only place where a format without gaps can drop it
	Count int32  `serbench:"2"`
	Name  string `serbench:"3"`
}
