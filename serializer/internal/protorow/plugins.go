package protorow

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"google.golang.org/protobuf/compiler/protogen"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/pluginpb"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/protoc"
)

// Run saves what a plug-in makes of all the files.
func (c *Copy) Run(plugin protoc.Plugin) error { return c.run(plugin, c.generated()) }

// RunOnEach is Run for a plug-in that takes one Go package at a time.
func (c *Copy) RunOnEach(plugin protoc.Plugin) error {
	for _, file := range c.generated() {
		if err := c.run(plugin, []string{file}); err != nil {
			return err
		}
	}
	return nil
}

func (c *Copy) generated() []string { return slices.Sorted(maps.Values(c.paths)) }

func (c *Copy) run(plugin protoc.Plugin, files []string) error {
	if err := os.MkdirAll(filepath.Join(c.job.Dir, gen.WirePackage), 0o777); err != nil {
		return err
	}
	response, err := plugin.Ask(c.job, &pluginpb.CodeGeneratorRequest{FileToGenerate: files, ProtoFile: c.protos})
	if err != nil {
		return fmt.Errorf("%s: %w", plugin.Tool, err)
	}
	if err := c.checkEditions(plugin, response); err != nil {
		return err
	}
	if response.Error != nil {
		return fmt.Errorf("%s: %s", plugin.Tool, response.GetError())
	}
	for _, file := range response.File {
		if err := c.job.WriteFile(strings.TrimPrefix(file.GetName(), c.job.ImportPath+"/"), []byte(file.GetContent())); err != nil {
			return err
		}
	}
	return nil
}

// checkEditions refuses what protoc would. A plug-in that knows no editions still writes code, but for other bytes.
func (c *Copy) checkEditions(plugin protoc.Plugin, response *pluginpb.CodeGeneratorResponse) error {
	if response.GetSupportedFeatures()&uint64(pluginpb.CodeGeneratorResponse_FEATURE_SUPPORTS_EDITIONS) != 0 {
		return nil
	}
	for _, file := range c.set.File {
		if file.GetEdition() >= descriptorpb.Edition_EDITION_2023 {
			return &codec.UnsupportedError{Reason: fmt.Sprintf("%s does not support editions, and %s is in edition %s",
				plugin.Tool, file.GetName(), strings.TrimPrefix(file.GetEdition().String(), "EDITION_"))}
		}
	}
	return nil
}

// Go has the names that protoc-gen-go gives to a copy's messages and their methods.
type Go struct {
	Root *protogen.Message
	All  []*protogen.Message // every message that is generated, but for the entries of maps

	prefix string
}

// Go returns the names under the plug-in's parameter.
func (c *Copy) Go(plugin protoc.Plugin) (*Go, error) {
	model, err := protogen.Options{}.New(&pluginpb.CodeGeneratorRequest{FileToGenerate: c.generated(), Parameter: &plugin.Parameter, ProtoFile: c.protos})
	if err != nil {
		return nil, err
	}
	names := &Go{prefix: c.prefix + "."}
	var visit func(messages []*protogen.Message, generated bool)
	visit = func(messages []*protogen.Message, generated bool) {
		for _, message := range messages {
			if message.Desc.FullName() == c.nameOf(c.Message) {
				names.Root = message
			}
			if generated && !message.Desc.IsMapEntry() {
				names.All = append(names.All, message)
			}
			visit(message.Messages, generated)
		}
	}
	for _, file := range model.Files {
		visit(file.Messages, file.Generate)
	}
	return names, nil
}

// Original returns the name that the user's schema has for a message.
func (g *Go) Original(message *protogen.Message) protoreflect.FullName {
	return protoreflect.FullName(strings.TrimPrefix(string(message.Desc.FullName()), g.prefix))
}

// Type returns the expression for a message's Go type.
func Type(f *gen.File, message *protogen.Message) string {
	return f.Qualify(string(message.GoIdent.GoImportPath), message.GoIdent.GoName)
}
