package gen

import "strings"

// In returns the expression for what f carries of the Go value at pointer.
func (f *Field) In(pointer string) string {
	if f.Source == nil {
		return Deref(pointer)
	}
	return pointer + "." + f.Source.Name
}

// Deref returns the expression for what a pointer points to.
func Deref(pointer string) string { return "(*" + pointer + ")" }

// dereferenced undoes [Deref].
func dereferenced(expr string) (pointer string, ok bool) {
	depth := 0
	for i, char := range expr {
		switch char {
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth == 0 && i < len(expr)-1 {
			return "", false
		}
	}
	pointer, ok = strings.CutPrefix(strings.TrimSuffix(expr, ")"), "(*")
	return pointer, ok
}

// Addr returns the expression for the address of expr.
func Addr(expr string) string {
	if pointer, ok := dereferenced(expr); ok {
		return pointer
	}
	return "&" + expr
}

// Select returns the expression for a field or method of the struct expr.
func Select(expr, name string) string {
	if pointer, ok := dereferenced(expr); ok {
		expr = pointer
	}
	return expr + "." + name
}

// Plainly returns expr without the parentheses that it needs only as an operand.
func Plainly(expr string) string {
	if pointer, ok := dereferenced(expr); ok {
		return "*" + pointer
	}
	return expr
}

// Convert returns expr, of type from, as a value of type to.
func Convert(to, from, expr string) string {
	switch {
	case strings.ReplaceAll(to, "byte", "uint8") == strings.ReplaceAll(from, "byte", "uint8"):
		return Plainly(expr)
	case strings.HasPrefix(to, "*"):
		to = "(" + to + ")"
	}
	return to + "(" + Plainly(expr) + ")"
}
