package probe

import (
	"fmt"
	"reflect"

	"github.com/serbench/serbench/internal/measure/probe/order/added"
	"github.com/serbench/serbench/internal/measure/probe/order/original"
	"github.com/serbench/serbench/internal/measure/probe/order/removed"
	"github.com/serbench/serbench/internal/measure/probe/order/renamed"
	"github.com/serbench/serbench/internal/measure/probe/order/reordered"
	"github.com/serbench/serbench/internal/measure/probe/order/widened"
)

var originalOrder = reflect.TypeFor[original.Order]()

var schemaChanges = []struct {
	name    string
	changed reflect.Type
}{
	{"add-field", reflect.TypeFor[added.Order]()},
	{"remove-field", reflect.TypeFor[removed.Order]()},
	{"reorder", reflect.TypeFor[reordered.Order]()},
	{"rename", reflect.TypeFor[renamed.Order]()},
	{"widen", reflect.TypeFor[widened.Order]()},
}

// itemValues holds each item's fields by their numbers. No two values are
// alike and none is zero, so that a field read from the wrong place shows. One
// Count is negative, so that padding cannot pass for the high half of a wider one.
var itemValues = []map[string]any{
	{"1": 1001, "2": 3, "3": "kettle", "4": "gift", "5": "red"},
	{"1": 1002, "2": -2, "3": "teapot", "4": "returned", "5": "white"},
	{"1": 1003, "2": 70000, "3": "cup", "4": "fragile", "5": "blue"},
}

const orderTotal = 123456

func changeProbes() []roundTrips {
	var probes []roundTrips
	add := func(name string, writer, reader reflect.Type) {
		probes = append(probes, roundTrips{
			name: name, differ: otherOrder,
			values:   func() []any { return []any{order(writer, writer)} },
			expected: func() []any { return []any{order(reader, writer)} },
		})
	}
	for _, c := range schemaChanges {
		add(c.name+"/old-reader", c.changed, originalOrder)
		add(c.name+"/new-reader", originalOrder, c.changed)
	}
	return probes
}

// otherOrder does not read a string of absurd length. From a decoder that
// trusts the layout it may be a view of other memory, and to quote it would hang.
func otherOrder(want, got any) string {
	const absurd = 1 << 16
	items := reflect.ValueOf(got).Elem().FieldByName("Items")
	for i := range min(items.Len(), len(itemValues)) {
		for field, value := range items.Index(i).Fields() {
			if value.Kind() == reflect.String && (value.Len() < 0 || value.Len() > absurd) {
				return fmt.Sprintf("Items[%d].%s became a string of absurd length", i, field.Name)
			}
		}
	}
	return anyChange(want, got)
}

func plainOrder() any { return order(originalOrder, originalOrder) }

// order returns the order in one version of its type, with the fields that the writer's version has too.
func order(version, writer reflect.Type) any {
	written := numbered(writer)
	v := reflect.New(version)
	v.Elem().FieldByName("Total").SetInt(orderTotal)
	items := v.Elem().FieldByName("Items")
	items.Set(reflect.MakeSlice(items.Type(), len(itemValues), len(itemValues)))
	for number, field := range numbered(version) {
		if _, ok := written[number]; !ok {
			continue
		}
		for i, values := range itemValues {
			items.Index(i).FieldByIndex(field.Index).Set(reflect.ValueOf(values[number]).Convert(field.Type))
		}
	}
	return v.Interface()
}

// numbered returns the fields of a version's items by their numbers.
func numbered(version reflect.Type) map[string]reflect.StructField {
	items, _ := version.FieldByName("Items")
	fields := map[string]reflect.StructField{}
	for field := range items.Type.Elem().Fields() {
		fields[field.Tag.Get("serbench")] = field
	}
	return fields
}
