package fill

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// A hint is what a name suggests about a value.
type hint struct {
	words       string // any of these in the name gives the hint
	text        func(*rand.Rand) string
	least, most int64 // the range of a number; both 0 for none
	money       bool  // the range is in cents
}

const (
	firstSecond = 1_735_689_600 // the start of 2025
	lastSecond  = firstSecond + 365*24*60*60
)

var hints = []hint{
	{words: "id uuid guid", text: uuid, least: 1, most: 2_000_000_000},
	{words: "email mail", text: email},
	{words: "url uri link href website endpoint avatar", text: link},
	{words: "ip addr", text: ipAddress},
	{words: "host hostname domain", text: host},
	{words: "path file filename", text: filePath},
	{words: "phone tel mobile", text: phone},
	{words: "name author owner customer", text: fullName},
	{words: "user username login", text: userName},
	{words: "title subject summary", text: sentence(3, 6)},
	{words: "description body text message comment note content bio", text: sentence(8, 24)},
	{words: "address street", text: street},
	{words: "city", text: oneOf("Lisbon", "Osaka", "São Paulo", "Nairobi", "Zürich")},
	{words: "country", text: country},
	{words: "currency", text: currency},
	{words: "language lang locale", text: language},
	{words: "status state", text: status, most: 4},
	{words: "kind type level priority role", text: word, most: 4},
	{words: "hash digest checksum token secret signature", text: hexadecimal(32), least: 1, most: 1<<63 - 2},
	{words: "sku code ref zip", text: code, least: 100, most: 999},
	{words: "version", text: version, least: 1, most: 12},
	{words: "price amount total cost balance fee tax cents money decimal", text: decimal, least: 1, most: 99_999, money: true},
	{words: "count quantity qty retries attempts", text: digits, most: 20},
	{words: "size length bytes", text: digits, least: 1, most: 1 << 20},
	{words: "at time timestamp created updated expires", text: timestamp, least: firstSecond, most: lastSecond},
	{words: "date", text: date, least: firstSecond, most: lastSecond},
	{words: "year", text: oneOf("2024", "2025"), least: 1990, most: 2030},
	{words: "age percent score lat latitude", text: digits, least: 1, most: 90},
	{words: "lon lng longitude", text: digits, least: 1, most: 180},
	{words: "port", text: digits, least: 1024, most: 65535},
}

// These split "OwnerIDs" into "Owner" and "IDs", and "URLPath" into "URL" and "Path".
var (
	acronymEnd = regexp.MustCompile(`([A-Z])([A-Z][a-z]{2})`)
	nameParts  = regexp.MustCompile(`[A-Z]*[a-z]+|[A-Z]+`)
)

// hint goes by the last word that says anything, in the field's name and then in the type's.
func (f *filler) hint(p place) hint {
	h, known := f.hints[p]
	if !known {
		typeName, _, _ := strings.Cut(p.t.Name, "[")
		h = hintOf(typeName + " " + p.name)
		f.hints[p] = h
	}
	return h
}

func hintOf(name string) hint {
	for _, part := range slices.Backward(nameParts.FindAllString(acronymEnd.ReplaceAllString(name, "$1 $2"), -1)) {
		part = strings.ToLower(part)
		for _, h := range hints {
			words := strings.Fields(h.words)
			if slices.Contains(words, part) || slices.Contains(words, strings.TrimSuffix(part, "s")) {
				return h
			}
		}
	}
	return hint{text: word}
}
