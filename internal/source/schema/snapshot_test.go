package schema

import (
	"bytes"
	"math/big"
	"math/rand"
	"reflect"
	"strings"
	"testing"
	"testing/quick"
	"time"
)

func TestACloneEqualsItsOriginal(t *testing.T) {
	type value struct {
		Numbers map[int8][]float32
		Text    *string
		Arrays  [2][]byte
		Lines   []*line
		Complex complex128
	}
	model := mustModel[value](t)
	same := func(v value) bool {
		clones, err := model.Clone([]any{&v})
		return err == nil && reflect.DeepEqual(clones[0], &v)
	}
	if err := quick.Check(same, &quick.Config{MaxCount: 30, Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}

func TestACloneKeepsTimesHiddenStateAndInterfaces(t *testing.T) {
	model := mustModel[order](t)
	original := &order{Lines: []line{}, At: time.Unix(-1, 2).In(time.FixedZone("IST", 19800)), Total: *big.NewInt(-5), Extra: []any{line{Price: 1}, nil}}
	clones, err := model.Clone([]any{original})
	if err != nil {
		t.Fatal(err)
	}
	if change := model.Compare(original, clones[0]); change.Wrong != "" || change.Losses != nil {
		t.Errorf("%+v", change)
	}
}

func snapshotOf(t *testing.T, v *account) []byte {
	t.Helper()
	var snapshot bytes.Buffer
	if err := mustModel[account](t).Snapshot(&snapshot, []any{v}); err != nil {
		t.Fatal(err)
	}
	return snapshot.Bytes()
}

func TestASnapshotRestoresIntoAView(t *testing.T) {
	type view struct {
		ID, Name string
		Next     *view
		Dash     int
	}
	snapshot := snapshotOf(t, &account{base: base{ID: "7"}, Name: "n", Cache: []byte{1}})
	values, err := Restore(reflect.TypeFor[view](), snapshot, nil)
	if err != nil || *values[0].(*view) != (view{ID: "7", Name: "n"}) {
		t.Errorf("%+v, %v", values, err)
	}
	for length := range snapshot {
		if _, err := Restore(reflect.TypeFor[view](), snapshot[:length], nil); err == nil {
			t.Errorf("the first %d bytes restored", length)
		}
	}
}

func TestASnapshotDoesNotFollowMapOrder(t *testing.T) {
	v := &account{Extra: map[string]any{"a": 1, "b": 2, "c": 3, "d": 4, "e": 5}}
	for range 10 {
		if first, second := snapshotOf(t, v), snapshotOf(t, v); !bytes.Equal(first, second) {
			t.Fatal("two snapshots of one value differ")
		}
	}
}

func TestACycleIsRefused(t *testing.T) {
	v := &account{}
	v.Next = v
	if _, err := mustModel[account](t).Clone([]any{v}); err == nil || !strings.Contains(err.Error(), "cycle") {
		t.Error(err)
	}
}
