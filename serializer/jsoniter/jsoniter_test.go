package jsoniter

import (
	"errors"
	"io"
	"strings"
	"testing"

	jsoniter "github.com/json-iterator/go"
)

func TestAStreamEndsOnlyBetweenMessages(t *testing.T) {
	decode := newDecoder(jsoniter.ConfigDefault, strings.NewReader("1\n2"))
	var first, last int
	if err := errors.Join(decode(&first), decode(&last)); err != nil || first != 1 || last != 2 {
		t.Errorf("got %d and %d, %v", first, last, err)
	}
	if err := decode(&last); !errors.Is(err, io.EOF) {
		t.Errorf("after the last message: %v", err)
	}
	if err := newDecoder(jsoniter.ConfigDefault, strings.NewReader(`["cut`))(new([]string)); err == nil || errors.Is(err, io.EOF) {
		t.Errorf("a message that was cut short: %v", err)
	}
}
