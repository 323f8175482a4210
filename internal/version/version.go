// Package version says which build is running.
package version

import (
	"runtime/debug"
	"strings"
)

// release is set for releases with -ldflags "-X mazels/internal/version.release=1.2.3".
var release string

// String returns the release's number or, for a build from source, what the Go
// tool recorded: the tag, or the commit's date and hash.
func String() string {
	if release != "" {
		return strings.TrimPrefix(release, "v")
	}
	info, _ := debug.ReadBuildInfo()
	return fromBuild(info)
}

func fromBuild(info *debug.BuildInfo) string {
	if info == nil {
		return "devel"
	}
	if number, ok := strings.CutPrefix(info.Main.Version, "v"); ok {
		return number
	}
	version := "devel"
	for _, s := range info.Settings {
		switch {
		case s.Key == "vcs.revision":
			version += "-" + s.Value[:min(len(s.Value), 12)]
		case s.Key == "vcs.modified" && s.Value == "true":
			version += "+dirty"
		}
	}
	return version
}
