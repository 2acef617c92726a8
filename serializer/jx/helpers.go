package jx

// helpers is what the generated functions share.
const helpers = `
func writeTime(t time.Time, w *jx.Writer) (err error) {
	w.RawStr("\"")
	w.Buf, err = t.AppendText(w.Buf)
	w.RawStr("\"")
	return err
}

// writeAny takes what encoding/json puts in an interface, and integers.
func writeAny(v any, w *jx.Writer) error {
	switch v := v.(type) {
	case nil:
		w.Null()
	case bool:
		w.Bool(v)
	case float64:
		w.Float64(v)
	case int:
		w.Int(v)
	case int64:
		w.Int64(v)
	case uint64:
		w.UInt64(v)
	case string:
		w.Str(v)
	case []any:
		return writeList(v, w)
	case map[string]any:
		return writeObject(v, w)
	default:
		return fmt.Errorf("an interface holds a %T, which is not one of JSON's values; give the field that type", v)
	}
	return nil
}

func writeList(list []any, w *jx.Writer) error {
	if list == nil {
		w.Null()
		return nil
	}
	w.ArrStart()
	for i, element := range list {
		if i > 0 {
			w.Comma()
		}
		if err := writeAny(element, w); err != nil {
			return err
		}
	}
	w.ArrEnd()
	return nil
}

func writeObject(object map[string]any, w *jx.Writer) error {
	if object == nil {
		w.Null()
		return nil
	}
	w.ObjStart()
	start := len(w.Buf)
	for key, value := range object {
		if len(w.Buf) > start {
			w.Comma()
		}
		w.FieldStart(key)
		if err := writeAny(value, w); err != nil {
			return err
		}
	}
	w.ObjEnd()
	return nil
}

func readAny(d *jx.Decoder) (any, error) {
	switch d.Next() {
	case jx.Bool:
		return d.Bool()
	case jx.Number:
		return d.Float64()
	case jx.String:
		return d.Str()
	case jx.Array:
		list := []any{}
		err := d.Arr(func(d *jx.Decoder) error {
			element, err := readAny(d)
			list = append(list, element)
			return err
		})
		return list, err
	case jx.Object:
		object := map[string]any{}
		err := d.Obj(func(d *jx.Decoder, key string) (err error) {
			object[key], err = readAny(d)
			return err
		})
		return object, err
	}
	return nil, d.Null()
}

// isZero is the test of the option omitzero, given the field's address.
func isZero(field any) bool {
	value := reflect.ValueOf(field).Elem()
	if value.Kind() == reflect.Pointer && !value.IsNil() {
		field = value.Interface()
	}
	if own, ok := field.(interface{ IsZero() bool }); ok {
		return own.IsZero()
	}
	return value.IsZero()
}`
