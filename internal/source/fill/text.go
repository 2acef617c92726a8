package fill

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
)

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func oneOf(choices ...string) func(*rand.Rand) string {
	return func(r *rand.Rand) string { return pick(r, choices...) }
}

var (
	word = oneOf("amber", "basket", "canyon", "delta", "engine", "forest", "garden", "harbor", "island", "jasmine",
		"kernel", "lantern", "meadow", "north", "orbit", "pepper", "quartz", "river", "summit", "timber", "violet", "willow")
	givenName  = oneOf("Ana", "Björn", "Chen", "Divya", "Emeka", "Farah", "José", "Mika", "Noor", "Sam")
	familyName = oneOf("Almeida", "Brown", "García", "Ivanova", "Kim", "Müller", "Okafor", "Patel", "Sato")
	country    = oneOf("US", "DE", "BR", "JP", "IN")
	currency   = oneOf("USD", "EUR", "JPY", "GBP")
	language   = oneOf("en-US", "de-DE", "pt-BR", "ja-JP")
	status     = oneOf("active", "pending", "done", "failed")
)

func sentence(least, most int) func(*rand.Rand) string {
	return func(r *rand.Rand) string {
		words := make([]string, least+r.IntN(most-least+1))
		for i := range words {
			words[i] = word(r)
		}
		return strings.Join(words, " ")
	}
}

func hexadecimal(length int) func(*rand.Rand) string {
	return func(r *rand.Rand) string { return drawn(r, "0123456789abcdef", length) }
}

func drawn(r *rand.Rand, alphabet string, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[r.IntN(len(alphabet))]
	}
	return string(text)
}

func uuid(r *rand.Rand) string {
	h := hexadecimal(30)(r)
	return h[:8] + "-" + h[8:12] + "-4" + h[12:15] + "-a" + h[15:18] + "-" + h[18:]
}

func ulid(r *rand.Rand) string      { return "01J" + drawn(r, "0123456789ABCDEFGHJKMNPQRSTVWXYZ", 23) }
func fullName(r *rand.Rand) string  { return givenName(r) + " " + familyName(r) }
func userName(r *rand.Rand) string  { return word(r) + strconv.Itoa(r.IntN(1000)) }
func email(r *rand.Rand) string     { return userName(r) + "@example.com" }
func host(r *rand.Rand) string      { return word(r) + ".example.com" }
func filePath(r *rand.Rand) string  { return "/" + word(r) + "/" + userName(r) }
func link(r *rand.Rand) string      { return "https://" + host(r) + filePath(r) }
func ipAddress(r *rand.Rand) string { return fmt.Sprintf("192.0.2.%d", 1+r.IntN(254)) }
func ipPrefix(r *rand.Rand) string  { return fmt.Sprintf("10.%d.0.0/16", r.IntN(256)) }
func ipAndPort(r *rand.Rand) string { return fmt.Sprintf("%s:%d", ipAddress(r), 1024+r.IntN(9000)) }
func phone(r *rand.Rand) string     { return fmt.Sprintf("+1 202 555 01%02d", r.IntN(100)) }
func street(r *rand.Rand) string    { return fmt.Sprintf("%d %s Street", 1+r.IntN(400), familyName(r)) }
func code(r *rand.Rand) string      { return drawn(r, "ABCDEFGHKMNPRSTUVWXYZ", 3) + "-" + digits(r) }
func version(r *rand.Rand) string   { return fmt.Sprintf("1.%d.%d", r.IntN(30), r.IntN(10)) }
func digits(r *rand.Rand) string    { return strconv.Itoa(1 + r.IntN(99_999)) }
func decimal(r *rand.Rand) string {
	return fmt.Sprintf("%d.%d%d", r.IntN(1000), r.IntN(10), 1+r.IntN(9))
}
func timestamp(r *rand.Rand) string { return instant(r).Format(time.RFC3339Nano) }
func date(r *rand.Rand) string      { return instant(r).Format(time.DateOnly) }
func timeOfDay(r *rand.Rand) string { return instant(r).Format(time.TimeOnly) }
func period(r *rand.Rand) string    { return duration(r).String() }
func price(r *rand.Rand) string     { return decimal(r) + " " + currency(r) }

func object(r *rand.Rand) string {
	return fmt.Sprintf(`{"id":%s,"name":%q}`, digits(r), word(r))
}

// instant has nanoseconds, so that a format which rounds them shows.
func instant(r *rand.Rand) time.Time {
	return time.Unix(firstSecond+r.Int64N(lastSecond-firstSecond), 1+r.Int64N(999_999_999)).UTC()
}

func duration(r *rand.Rand) time.Duration { return time.Duration(1 + r.Int64N(int64(time.Hour))) }
