package probe

import (
	"fmt"
	"reflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/probe/order/added"
	"github.com/serbench/serbench/internal/results"
)

// UnknownFields asks whether old code that passes a message on loses what new code added.
const UnknownFields = "unknown-fields"

func (s Subject) keepsUnknownFields() Finding {
	newer := reflect.TypeFor[added.Order]()
	want := order(newer, newer)
	message, err := s.encode(want)
	if err != nil {
		return failed(err)
	}
	old, err := s(originalOrder)
	if err != nil {
		return failed(err)
	}
	if message, err = old.rewrite(message); err != nil {
		return failed(err)
	}
	got, err := s.decode(newer, message)
	switch {
	case err != nil:
		return failed(err)
	case otherOrder(order(newer, originalOrder), got) == "":
		return changed("the new field is dropped")
	case otherOrder(want, got) != "":
		return changed(otherOrder(want, got))
	case old.Rewrite != nil:
		return Finding{results.OutcomeKept, "in the library's generated type; converting that to a struct of your own drops them"}
	}
	return kept
}

func (c Codec) rewrite(message []byte) ([]byte, error) {
	if c.ReadOnly {
		return nil, &codec.UnsupportedError{Reason: "it cannot encode"}
	}
	if c.Rewrite != nil {
		return c.Rewrite(message)
	}
	v, err := c.Decode(message)
	if err != nil {
		return nil, fmt.Errorf("decode: %w", err)
	}
	return c.Encode(v)
}
