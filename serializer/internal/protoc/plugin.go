package protoc

import (
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"

	"github.com/bufbuild/protocompile"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/pluginpb"

	"github.com/serbench/serbench/internal/build/gen"
)

// A Plugin is a Go tool that protoc would run, and its parameter.
type Plugin struct {
	Tool, Parameter string
	Module          string // if set, the schema may import the .proto files of this module
}

// Go is the plug-in of google.golang.org/protobuf.
var Go = Plugin{Tool: "protoc-gen-go"}

// Generator returns a back end's Generate function.
func Generator(integers Integers, plugins ...Plugin) func(*gen.Job) error {
	return func(job *gen.Job) error {
		if err := (File{Declare: integers.Declare}).Compile(job, plugins...); err != nil {
			return err
		}
		return job.WriteConverters()
	}
}

// Compile writes the file, and saves what each plug-in makes of it.
func (f File) Compile(job *gen.Job, plugins ...Plugin) error {
	if err := f.write(job); err != nil {
		return err
	}
	paths, err := importPaths(job, plugins)
	if err != nil {
		return err
	}
	sources := &protocompile.SourceResolver{ImportPaths: paths}
	compiler := protocompile.Compiler{Resolver: protocompile.WithStandardImports(sources)}
	files, err := compiler.Compile(context.Background(), f.name(job))
	if err != nil {
		return err
	}
	request := &pluginpb.CodeGeneratorRequest{FileToGenerate: []string{f.name(job)}}
	addFile(request, files[0])
	for _, plugin := range plugins {
		if err := run(job, plugin, request); err != nil {
			return fmt.Errorf("%s: %w", plugin.Tool, err)
		}
	}
	return nil
}

func importPaths(job *gen.Job, plugins []Plugin) ([]string, error) {
	paths := []string{filepath.Join(job.Dir, gen.WirePackage)}
	for _, plugin := range plugins {
		if plugin.Module == "" {
			continue
		}
		// Building the tool downloads its module, which "go list" would not.
		if _, err := job.ToolPath(plugin.Tool); err != nil {
			return nil, err
		}
		dir, err := job.ModuleDir(plugin.Module)
		if err != nil {
			return nil, err
		}
		paths = append(paths, dir)
	}
	return paths, nil
}

// addFile adds a file after those that it imports, as plug-ins expect.
func addFile(request *pluginpb.CodeGeneratorRequest, file protoreflect.FileDescriptor) {
	for i := range file.Imports().Len() {
		addFile(request, file.Imports().Get(i).FileDescriptor)
	}
	request.ProtoFile = append(request.ProtoFile, protodesc.ToFileDescriptorProto(file))
}

// Ask runs the plug-in on a request.
func (p Plugin) Ask(job *gen.Job, request *pluginpb.CodeGeneratorRequest) (*pluginpb.CodeGeneratorResponse, error) {
	request.Parameter = &p.Parameter
	input, err := proto.Marshal(request)
	if err != nil {
		return nil, err
	}
	executable, err := job.ToolPath(p.Tool)
	if err != nil {
		return nil, err
	}
	output, err := job.Exec(input, executable)
	if err != nil {
		return nil, err
	}
	response := new(pluginpb.CodeGeneratorResponse)
	return response, proto.Unmarshal(output, response)
}

func run(job *gen.Job, plugin Plugin, request *pluginpb.CodeGeneratorRequest) error {
	response, err := plugin.Ask(job, request)
	if err != nil {
		return err
	}
	if response.Error != nil {
		return errors.New(response.GetError())
	}
	for _, file := range response.File {
		if err := job.WriteFile(gen.WirePackage+"/"+path.Base(file.GetName()), []byte(file.GetContent())); err != nil {
			return err
		}
	}
	return nil
}
