package workspace

import (
	"errors"
	"regexp"
	"strings"
)

var (
	goFlag      = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)
	moduleFlag  = regexp.MustCompile(`^['"]?--?mod=`)
	refusedFlag = regexp.MustCompile(`^['"]?--?(modfile|overlay)=`)
	slowingFlag = regexp.MustCompile(`^['"]?--?(race|msan|asan|cover|gcflags)`)
)

// workspaceFlags returns the user's GOFLAGS without -mod, which a workspace
// refuses, and those among them that would change what is measured.
func workspaceFlags(goFlags string) (flags, slowing []string, err error) {
	for _, flag := range goFlag.FindAllString(goFlags, -1) {
		switch {
		case moduleFlag.MatchString(flag):
			continue
		case refusedFlag.MatchString(flag):
			return nil, nil, errors.New("GOFLAGS has " + flag + ", which try's own workspace cannot use; take it out for this command")
		case slowingFlag.MatchString(flag):
			slowing = append(slowing, flag)
		}
		flags = append(flags, flag)
	}
	return flags, slowing, nil
}

func quoteFlag(flag string) string {
	if strings.Contains(flag, "'") {
		return `"` + flag + `"`
	}
	return "'" + flag + "'"
}
