package worker

import "github.com/serbench/serbench/internal/results"

// A Record is one of the user's own messages, as they gave it.
type Record struct {
	Name results.Phrase // where it came from, such as "orders.jsonl, line 4"
	Data []byte         // JSON has lost only its white space

	// Binary is set for a captured message, which is in the baseline's format.
	// Any other record is JSON, even if the baseline is not.
	Binary bool
}
