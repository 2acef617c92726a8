package guest

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/workload"
)

// A Suite is what the second program links. Its workloads have only a Type.
type Suite struct {
	Source      Source
	Own, View   workload.Workload // View is zero if no field is omitted
	Serializers []codec.Serializer
	Generated   []codec.Generated
	Compressors []worker.Compressor
}

// Serve is a worker for the values that [Load] saved. It ends the process.
func Serve(s Suite) {
	suite, err := s.complete()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(worker.Serve(suite))
}

func (s Suite) complete() (suite worker.Suite, err error) {
	request, err := read[Request](s.Source.Dir, requestFile)
	if err != nil {
		return suite, err
	}
	s.Source.Serializers, s.Source.Generated = s.Serializers, s.Generated
	concrete, err := s.Source.concrete(request)
	if err != nil {
		return suite, err
	}
	from, err := read[origin](s.Source.Dir, originFile)
	if err != nil {
		return suite, err
	}
	withValues := func(w workload.Workload) workload.Workload {
		w.Name, w.Description, w.Peek, w.Concrete = request.Name, request.Description, request.Peek, concrete
		w.Values = func(uint64) ([]any, error) {
			snapshot, err := os.ReadFile(filepath.Join(s.Source.Dir, snapshotFile))
			if err != nil {
				return nil, err
			}
			return schema.Restore(w.Type, snapshot, concrete)
		}
		return w
	}
	suite = worker.Suite{
		Workloads:   []workload.Workload{withValues(s.Own)},
		Serializers: s.Serializers, Compressors: s.Compressors,
		Generated: append(s.Generated, s.Source.Yours.generated(s.Source.Type)...),
		Public:    from.MadeUp, Declared: request.Declared, Edges: true, Loaded: s.Source.loaded(from), Records: s.Source.records(from),
	}
	request.Proto.adjust(&suite)
	if s.View.Type != nil {
		suite.Views = map[string]workload.Workload{request.Name: withValues(s.View)}
	}
	return suite, nil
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
	request.Again = true
	again, err := s.values(model, request)
	return model.Concrete(again.values), err
}
