package jsonfile

import (
	"bytes"
	"fmt"
	"regexp"

	"github.com/gabriel-vasile/mimetype"
)

var (
	// startsAsJSON matches, after any comments, the start of an object or an array, strict or not.
	startsAsJSON = regexp.MustCompile(`^(\s|//.*\n|/\*(?s:.*?)\*/)*(\{\s*([\pL\pN\pP]|$)|\[\s*([-\d"'/{[\]]|true|false|null|NaN|Infinity|$))`)

	// startsAsScalar matches a string, or a line that holds one number.
	startsAsScalar = regexp.MustCompile(`^\s*("|-?[\d.]+\r?\n)`)
)

// otherKind says what a file with a syntax error is, or returns nil if it is meant to be JSON.
func otherKind(text []byte) error {
	if startsAsJSON.Match(text) {
		return nil
	}
	const export = "export its records as JSON or JSON Lines"
	kind := mimetype.Detect(text)
	name, remedy := fmt.Sprintf("a %s file", kind.Extension()), export
	switch kind.Extension() {
	case ".zip", ".tar", ".7z", ".rar":
		name, remedy = fmt.Sprintf("a %s archive", kind.Extension()[1:]), "unpack it, and pass the JSON file that it holds"
	case ".gz", ".zst", ".xz", ".bz2", ".lz":
		name, remedy = fmt.Sprintf("compressed data (%s)", kind), "decompress it first, since only one layer of gzip is undone"
	case ".csv":
		name, remedy = "CSV", "convert it to JSON Lines, for example with mlr --icsv --ojsonl cat"
	case ".tsv":
		name, remedy = "TSV", "convert it to JSON Lines, for example with mlr --itsv --ojsonl cat"
	case ".txt", ".json", ".ndjson":
		if startsAsScalar.Match(text) {
			return nil
		}
		name = fmt.Sprintf("plain text that starts with %.20q", bytes.TrimSpace(text))
	case "":
		name, remedy = fmt.Sprintf("binary data (%s)", kind), export+", in UTF-8"
	}
	return &OtherKindError{name, remedy}
}

// An OtherKindError says that a file is not meant to be JSON.
type OtherKindError struct{ Kind, Remedy string }

func (e *OtherKindError) Error() string {
	return fmt.Sprintf("it is %s, not JSON; %s", e.Kind, e.Remedy)
}
