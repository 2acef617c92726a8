package gen

// Index returns the source of the package "generated", whose function All
// gathers the codecs that the named back ends wrote under importPath.
func Index(importPath string, backends []string) ([]byte, error) {
	f := NewFile("generated")
	f.Import(codecPackage)
	f.Line("// All returns every generated codec.\nfunc All() []codec.Generated {\nreturn slices.Concat[[]codec.Generated](")
	for _, name := range backends {
		f.Line("%s,", f.Qualify(importPath+"/"+name, "Codecs"))
	}
	f.Line(")\n}")
	return f.Source()
}
