package document

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
)

// JSON renders a results file, or any other value, with no character left in
// it that a terminal would act on.
func JSON(v any) ([]byte, error) {
	var indented strings.Builder
	encoder := json.NewEncoder(&indented)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(v); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	for _, r := range indented.String() {
		if r != '\n' && isControl(r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.Bytes(), nil
}
