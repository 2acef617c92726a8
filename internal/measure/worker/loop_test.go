package worker

import (
	"errors"
	"slices"
	"testing"
)

func TestTheTimedLoopDecodesEachMessageIntoAZeroValue(t *testing.T) {
	var seen []string
	decode := func(data []byte, v any) error {
		if v.(*word).Text != "" || string(data) == "bad" {
			return errors.New("refused")
		}
		seen = append(seen, string(data))
		return decodeWord(data, v)
	}
	b := binding{newTarget: func() any { return new(word) }}
	messages := [][]byte{[]byte("a"), []byte("b"), []byte("c")}
	if err := decodeLoop(decode, messages, b.newTargets(messages))(1, 900); err != nil || !slices.Equal(seen, slices.Repeat([]string{"b", "c", "a"}, 300)) {
		t.Errorf("%v, after %v", err, seen)
	}
	if messages[2] = []byte("bad"); decodeLoop(decode, messages, b.newTargets(messages))(0, 3) == nil {
		t.Error("the loop went on past an error")
	}
}
