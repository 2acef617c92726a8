package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/serbench/serbench/internal/measure/tree"
)

// readJSON gives each scalar its literal as its Form.
func readJSON(message []byte) (tree.Node, error) {
	if !json.Valid(message) {
		return tree.Node{}, errors.New("it is not valid JSON")
	}
	return jsonValue(&cursor{data: string(message)}), nil
}

// jsonValue relies on the text being valid, and so passes over commas and colons.
func jsonValue(c *cursor) (n tree.Node) {
	c.passOver(" \t\r\n,:")
	start := c.at
	switch c.take(1) {
	case "{":
		n.Kind = tree.Map
		for !c.closes('}') {
			key := jsonValue(c)
			n.Add(key, jsonValue(c))
		}
		return n
	case "[":
		n.Kind = tree.List
		for !c.closes(']') {
			n.Items = append(n.Items, jsonValue(c))
		}
		return n
	case `"`:
		for ; c.data[c.at] != '"'; c.at++ {
			if c.data[c.at] == '\\' {
				c.at++
			}
		}
		n = leaf(tree.String, unescaped(c.since(start+1)))
		c.at++
	case "n":
		c.take(3)
		n.Kind = tree.Null
	case "t", "f":
		c.passOver("aelrsu")
		n = leaf(tree.Bool, c.since(start))
	default:
		c.passOver("0123456789+-.eE")
		n = leaf(tree.Number, exactDecimal(c.since(start)))
	}
	n.Form = c.since(start)
	return n
}

func (c *cursor) passOver(set string) {
	for c.more() && strings.IndexByte(set, c.data[c.at]) >= 0 {
		c.at++
	}
}

func (c *cursor) closes(bracket byte) bool {
	c.passOver(" \t\r\n")
	return c.skip(bracket)
}

// unescaped replaces nothing that is invalid: half of a surrogate pair gets the bytes that its number would have.
func unescaped(literal string) string {
	if !strings.Contains(literal, `\`) {
		return literal
	}
	var text []byte
	for {
		before, after, found := strings.Cut(literal, `\`)
		text = append(text, before...)
		if !found {
			return string(text)
		}
		if after[0] != 'u' {
			text = append(text, "\"\\/\b\f\n\r\t"[strings.IndexByte(`"\/bfnrt`, after[0])])
			literal = after[1:]
			continue
		}
		r := hexRune(after[1:5])
		literal = after[5:]
		if strings.HasPrefix(literal, `\u`) {
			if pair := utf16.DecodeRune(r, hexRune(literal[2:6])); pair != utf8.RuneError {
				r, literal = pair, literal[6:]
			}
		}
		if utf16.IsSurrogate(r) {
			text = append(text, 0xed, 0x80|byte(r>>6)&0x3f, 0x80|byte(r)&0x3f)
		} else {
			text = utf8.AppendRune(text, r)
		}
	}
}

func hexRune(digits string) rune {
	n, _ := strconv.ParseUint(digits, 16, 16) // the text is valid
	return rune(n)
}

// exactDecimal gives all literals of one number the same text: 1.0, 1e0 and 10e-1 are "1".
func exactDecimal(literal string) string {
	const mostZeros = 24 // beyond it, an exponent is shorter
	if !strings.ContainsAny(literal, ".eE") && len(literal) <= mostZeros {
		return literal
	}
	mantissa, power, _ := strings.Cut(strings.ToLower(literal), "e")
	exponent, err := strconv.ParseInt("0"+strings.TrimLeft(power, "+-"), 10, 32)
	if err != nil {
		return literal
	}
	if strings.HasPrefix(power, "-") {
		exponent = -exponent
	}
	magnitude := strings.TrimPrefix(mantissa, "-")
	sign := mantissa[:len(mantissa)-len(magnitude)]
	integer, fraction, _ := strings.Cut(magnitude, ".")
	digits := strings.TrimLeft(integer+fraction, "0")
	point := len(digits) - len(fraction) + int(exponent) // how many digits stand before the point
	digits = strings.TrimRight(digits, "0")
	switch {
	case digits == "":
		return sign + "0"
	case point > len(digits)+mostZeros || point < -mostZeros:
		return fmt.Sprintf("%s%se%d", sign, digits, point-len(digits))
	case point >= len(digits):
		return sign + digits + strings.Repeat("0", point-len(digits))
	case point > 0:
		return sign + digits[:point] + "." + digits[point:]
	}
	return sign + "0." + strings.Repeat("0", -point) + digits
}

var jsonSyntax = syntax{
	collection: func(kind tree.Kind, keys []tree.Node, items []string) string {
		if kind == tree.List {
			return "[" + strings.Join(items, ",") + "]"
		}
		for i, key := range keys {
			items[i] = key.Form + ":" + items[i]
		}
		return "{" + strings.Join(items, ",") + "}"
	},
	text:    func(text string) string { return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"` },
	integer: func(n int64) string { return strconv.FormatInt(n, 10) },
	float:   func(f float64) string { return strconv.FormatFloat(f, 'f', 1, 64) },
	null:    "null",
	literals: []literal{
		{"a number out of range", isInteger, "9223372036854775808"},
		{"a number out of range", isInteger, "18446744073709551616"},
		{"a number out of range", isInteger, "92233720368547758085"},
		{"a number out of range", isNumber, "1e400"},
		{"an integer with an exponent", isInteger, "1e1"},
		{"a number with a leading zero", isNumber, "01"},
		{"a control character in a string", isString, "\"a\x01b\""},
		{"a line break in a string", isString, "\"a\nb\""},
		{"half of a surrogate pair", isString, `"a\ud800b"`},
		{"an unknown escape", isString, `"a\qb"`},
	},
	malformed: `{"a":tru}`,
	trailers:  []string{" x", "{}"},
}
