package stored

import (
	"encoding"
	"encoding/gob"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

var timeType = reflect.TypeOf(time.Time{})

// describe returns a value as strings, lists and objects, with nil for whatever is zero or empty.
// So a field that is added, widened or made a pointer leaves the description of a message as it was.
// A map is a sorted list of pairs, and an interface an object with the one key "(type)".
func describe(v reflect.Value) any {
	if v.IsZero() {
		return nil
	}
	switch v.Kind() {
	case reflect.Pointer:
		return describe(v.Elem())
	case reflect.Interface:
		return map[string]any{"(" + v.Elem().Type().String() + ")": describe(v.Elem())}
	case reflect.Struct:
		return describeStruct(v)
	case reflect.Slice, reflect.Array, reflect.Map:
		return describeList(v)
	case reflect.Float32, reflect.Float64:
		if float64(float32(v.Float())) == v.Float() {
			return strconv.FormatFloat(v.Float(), 'g', -1, 32)
		}
		return strconv.FormatFloat(v.Float(), 'g', -1, 64)
	case reflect.String:
		return strings.ToValidUTF8(v.String(), "\ufffd")
	case reflect.Bool:
		return "true"
	}
	if v.CanInt() {
		return strconv.FormatInt(v.Int(), 10)
	} else if v.CanUint() {
		return strconv.FormatUint(v.Uint(), 10)
	}
	return nil
}

func describeList(v reflect.Value) any {
	var list []any
	switch {
	case v.Len() == 0:
		return nil
	case v.Kind() == reflect.Map:
		for entries := v.MapRange(); entries.Next(); {
			list = append(list, []any{describe(entries.Key()), describe(entries.Value())})
		}
		slices.SortFunc(list, func(a, b any) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	case v.Type().Elem() == reflect.TypeOf(byte(0)):
		data := make([]byte, v.Len())
		reflect.Copy(reflect.ValueOf(data), v)
		return hex.EncodeToString(data)
	default:
		for i := 0; i < v.Len(); i++ {
			list = append(list, describe(v.Index(i)))
		}
	}
	return list
}

func describeStruct(v reflect.Value) any {
	if v.Type().ConvertibleTo(timeType) {
		instant := v.Convert(timeType).Interface().(time.Time)
		if instant.IsZero() {
			return nil
		}
		return instant.UTC().Format(time.RFC3339Nano)
	}
	fields := map[string]any{}
	for _, f := range carried(v.Type()) {
		if description := describe(v.FieldByIndex(f.Index)); description != nil {
			fields[f.Name] = description
		}
	}
	if len(fields) > 0 {
		return fields
	}
	if len(carried(v.Type())) > 0 {
		return nil
	}
	return describeHidden(v)
}

// describeHidden goes by a type's own methods.
func describeHidden(v reflect.Value) any {
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	var data []byte
	var err error
	switch m := pointer.Interface().(type) {
	case encoding.TextMarshaler:
		data, err = m.MarshalText()
	case json.Marshaler:
		data, err = m.MarshalJSON()
	case encoding.BinaryMarshaler:
		data, err = m.MarshalBinary()
	case gob.GobEncoder:
		data, err = m.GobEncode()
	}
	if err != nil {
		return err.Error()
	} else if len(data) == 0 || string(data) == "0" {
		return nil
	}
	quoted := strconv.Quote(string(data))
	return quoted[1 : len(quoted)-1]
}
