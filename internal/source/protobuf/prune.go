package protobuf

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/known/anypb"
	"google.golang.org/protobuf/types/known/apipb"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/fieldmaskpb"
	"google.golang.org/protobuf/types/known/sourcecontextpb"
	"google.golang.org/protobuf/types/known/structpb"
	"google.golang.org/protobuf/types/known/timestamppb"
	"google.golang.org/protobuf/types/known/typepb"
	"google.golang.org/protobuf/types/known/wrapperspb"
)

type (
	fileProto    = descriptorpb.FileDescriptorProto
	messageProto = descriptorpb.DescriptorProto
	enumProto    = descriptorpb.EnumDescriptorProto
)

// wellKnown returns the official library's own files. They stand in for any copy, such as gogo's.
func wellKnown() (files []*fileProto) {
	for _, m := range []proto.Message{
		&anypb.Any{}, &durationpb.Duration{}, &emptypb.Empty{}, &fieldmaskpb.FieldMask{},
		&structpb.Struct{}, &timestamppb.Timestamp{}, &wrapperspb.BoolValue{},
		&apipb.Api{}, &sourcecontextpb.SourceContext{}, &typepb.Type{},
	} {
		files = append(files, protodesc.ToFileDescriptorProto(m.ProtoReflect().Descriptor().ParentFile()))
	}
	return files
}

// A pruner keeps what one message reaches. Every row compiles the schema again,
// and a large API's files hold many times what any one of its messages needs.
//
// Its names start with a dot, as those in a field's descriptor do.
type pruner struct {
	fileOf   map[string]*fileProto // of each message and enum
	messages map[string]*messageProto
	standard []*fileProto // they are kept whole, since the library has their Go code already

	reached map[string]bool
	imports map[*fileProto][]*fileProto
	files   []*fileProto // those of the reached names, the root's first

	gogo gogoOptions
}

func newPruner(files []*fileProto) *pruner {
	p := &pruner{
		fileOf: map[string]*fileProto{}, messages: map[string]*messageProto{}, standard: wellKnown(),
		reached: map[string]bool{}, imports: map[*fileProto][]*fileProto{},
	}
	for _, file := range slices.Backward(slices.Concat(p.standard, files)) { // the first of a name wins
		p.index(file, scopeOf(file), file.MessageType, file.EnumType)
	}
	return p
}

func scopeOf(file *fileProto) string { return strings.TrimSuffix("."+file.GetPackage(), ".") }

func (p *pruner) index(file *fileProto, scope string, messages []*messageProto, enums []*enumProto) {
	for _, enum := range enums {
		p.fileOf[scope+"."+enum.GetName()] = file
	}
	for _, m := range messages {
		name := scope + "." + m.GetName()
		p.fileOf[name], p.messages[name] = file, m
		p.index(file, name, m.NestedType, m.EnumType)
	}
}

// reach marks a message or an enum, with all that its fields name.
func (p *pruner) reach(name, wantedBy string) error {
	file := p.fileOf[name]
	if file == nil {
		return fmt.Errorf("no descriptor declares %s, which %s needs; name the .proto file, as in `serbench try FILE.proto --message NAME -I DIR`", name[1:], wantedBy)
	}
	if !slices.Contains(p.files, file) {
		p.files = append(p.files, file)
	}
	if p.reached[name] {
		return nil
	}
	p.reached[name] = true
	for _, f := range p.messages[name].GetField() {
		fieldName := name[1:] + "." + f.GetName()
		p.gogo.note(fieldName, f.GetOptions())
		if f.GetTypeName() == "" {
			continue
		}
		if err := p.reach(f.GetTypeName(), fieldName); err != nil {
			return err
		}
		if other := p.fileOf[f.GetTypeName()]; other != file && !slices.Contains(p.imports[file], other) {
			p.imports[file] = append(p.imports[file], other)
		}
	}
	return nil
}

// set returns the pruned files, each after those that it imports.
func (p *pruner) set() *descriptorpb.FileDescriptorSet {
	set := &descriptorpb.FileDescriptorSet{}
	names, taken := map[*fileProto]string{}, map[string]bool{}
	var add func(file *fileProto) string
	add = func(file *fileProto) string {
		if name, added := names[file]; added {
			return name
		}
		name := file.GetName()
		for taken[name] { // gogo lets two packages each have a types.proto
			name = path.Join(file.GetPackage()+"_", name)
		}
		names[file], taken[name] = name, true
		kept := p.pruned(file)
		kept.Name = &name
		for _, imported := range p.importsOf(file) {
			kept.Dependency = append(kept.Dependency, add(imported))
		}
		set.File = append(set.File, kept)
		return name
	}
	for _, file := range p.files {
		add(file)
	}
	return set
}

func (p *pruner) importsOf(file *fileProto) []*fileProto {
	if !slices.Contains(p.standard, file) {
		return p.imports[file]
	}
	return slices.DeleteFunc(slices.Clone(p.standard), func(other *fileProto) bool { return !slices.Contains(file.Dependency, other.GetName()) })
}

// pruned returns a copy of the file, without its imports.
func (p *pruner) pruned(file *fileProto) *fileProto {
	isStandard := slices.Contains(p.standard, file)
	file = proto.Clone(file).(*fileProto)
	if isStandard {
		file.Dependency = nil
		return file
	}
	kept := &fileProto{Package: file.Package, Syntax: file.Syntax, Edition: file.Edition}
	if features := file.GetOptions().GetFeatures(); features != nil {
		kept.Options = &descriptorpb.FileOptions{Features: features}
	}
	kept.MessageType, kept.EnumType = p.keep(scopeOf(file), file.MessageType, file.EnumType)
	dropCustomOptions(kept.ProtoReflect())
	return kept
}

// keep leaves of an unreached message only a shell around what is reached within it.
func (p *pruner) keep(scope string, messages []*messageProto, enums []*enumProto) ([]*messageProto, []*enumProto) {
	var kept []*messageProto
	for _, m := range messages {
		name := scope + "." + m.GetName()
		nested, nestedEnums := p.keep(name, m.NestedType, m.EnumType)
		if !p.reached[name] {
			m = &messageProto{Name: m.Name, Options: m.Options}
		}
		m.NestedType, m.EnumType, m.Extension = nested, nestedEnums, nil
		if p.reached[name] || len(nested)+len(nestedEnums) > 0 {
			kept = append(kept, m)
		}
	}
	return kept, slices.DeleteFunc(enums, func(e *enumProto) bool { return !p.reached[scope+"."+e.GetName()] })
}
