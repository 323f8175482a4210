package version

import (
	"runtime/debug"
	"testing"
)

func TestFromBuild(t *testing.T) {
	edited := []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.modified", Value: "true"}}
	for want, info := range map[string]*debug.BuildInfo{
		"1.2.3":                    {Main: debug.Module{Version: "v1.2.3"}, Settings: edited},
		"devel":                    {Main: debug.Module{Version: "(devel)"}},
		"devel-0123456789ab+dirty": {Main: debug.Module{Version: "(devel)"}, Settings: edited},
	} {
		if got := fromBuild(info); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestReleaseWins(t *testing.T) {
	release = "v2.0.0"
	defer func() { release = "" }()
	if got := String(); got != "2.0.0" {
		t.Errorf("got %q, want 2.0.0", got)
	}
}
