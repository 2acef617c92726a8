package gotype

import (
	"fmt"
	"testing"
)

func TestParse(t *testing.T) {
	for target, want := range map[string]string{
		"./internal/order.Order":        "{./internal/order Order} []",
		"Order":                         "{. Order} []",
		"..Order":                       "{. Order} []",
		"gopkg.in/yaml.v2.Node":         "{gopkg.in/yaml.v2 Node} []",
		"Page[int]":                     "{. Page}[int] []",
		"./p.Pair[[4]byte, *Item]":      "{./p Pair}[[4]byte, *%s] [{ Item}]",
		"./p.P[map[string]net/url.URL]": "{./p P}[map[string]%s] [{net/url URL}]",
	} {
		s, err := Parse(target, "")
		if got := fmt.Sprint(s.root, s.arguments, " ", s.named); err != nil || got != want {
			t.Errorf("%s: %s, %v; want %s", target, got, err, want)
		}
	}
	for _, target := range []string{"", "./order", "order.", "-x.T", "./....T", "P[", "P[]", "P[int].X", "P[int]()", "P[a%b]"} {
		if _, err := Parse(target, ""); err == nil {
			t.Errorf("%q was taken for a type", target)
		}
	}
}
