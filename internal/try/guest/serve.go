package guest

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/schema"
	"github.com/serbench/serbench/internal/worker"
	"github.com/serbench/serbench/workload"
)

// A Suite is what the second program links. Its workloads have only a Type and a Zero.
type Suite struct {
	Source      Source
	Own, View   workload.Workload // View is zero if no field is omitted
	Serializers []codec.Serializer
	Generated   []codec.Generated
}

// Serve is a worker for the values that [Load] saved. It ends the process.
func Serve(s Suite) {
	request, err := read[Request](s.Source.Dir, requestFile)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	suite := worker.Suite{
		Workloads:   []workload.Workload{s.Source.complete(s.Own, request)},
		Serializers: s.Serializers,
		Generated:   s.Generated,
	}
	if s.View.Type != nil {
		suite.Views = map[string]workload.Workload{request.Name: s.Source.complete(s.View, request)}
	}
	os.Exit(worker.Serve(suite))
}

func (s Source) complete(w workload.Workload, request Request) workload.Workload {
	w.Name, w.Description, w.Peek = request.Name, request.Description, request.Peek
	w.Values = func(uint64) ([]any, error) {
		snapshot, err := os.ReadFile(filepath.Join(s.Dir, snapshotFile))
		if err != nil {
			return nil, err
		}
		concrete, err := s.concrete(request)
		if err != nil {
			return nil, err
		}
		return schema.Restore(w.Type, snapshot, concrete)
	}
	return w
}

// concrete makes the values again only for the types in their interfaces,
// which reflection cannot find by name.
func (s Source) concrete(request Request) ([]reflect.Type, error) {
	if !request.Concrete {
		return nil, nil
	}
	model, err := schema.Of(s.Type)
	if err != nil {
		return nil, err
	}
	values, _, err := s.values(model, request)
	return model.Concrete(values), err
}
