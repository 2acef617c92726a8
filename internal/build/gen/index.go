package gen

// Index returns a package whose function All gathers the codecs in some folders under importPath.
func Index(name, importPath string, folders []string) *File {
	f := NewFile(name)
	f.Line("// All returns every generated codec.\nfunc All() []codec.Generated {\nreturn %s\n}", f.AllCodecs(importPath, folders))
	return f
}

// AllCodecs returns the expression for the codecs in some folders under importPath.
func (f *File) AllCodecs(importPath string, folders []string) string {
	f.Import(codecPackage)
	call := "slices.Concat[[]codec.Generated](\n"
	for _, folder := range folders {
		call += f.Qualify(importPath+"/"+folder, "Codecs") + ",\n"
	}
	return call + ")"
}
