//go:build linux || darwin

package safewrite

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

func TestKeepsModeAndOwner(t *testing.T) {
	path := scratch(t, 0o751)
	if os.Geteuid() == 0 {
		must(t, os.Chown(path, 1234, 4321))
	}
	var before, after unix.Stat_t
	must(t, unix.Stat(path, &before))
	must(t, new(Writer).Replace(path, oldText, newText))
	must(t, unix.Stat(path, &after))
	if after.Mode != before.Mode || after.Uid != before.Uid || after.Gid != before.Gid {
		t.Errorf("mode %o of %d:%d became %o of %d:%d", before.Mode, before.Uid, before.Gid, after.Mode, after.Uid, after.Gid)
	}
}

func TestKeepsExtendedAttributes(t *testing.T) {
	path := scratch(t, 0o644)
	if err := unix.Setxattr(path, "user.tag", []byte("hard"), 0); err != nil {
		t.Skipf("this file system has none: %v", err)
	}
	must(t, new(Writer).Replace(path, oldText, newText))
	if got := sized(func(into []byte) (int, error) { return unix.Getxattr(path, "user.tag", into) }); string(got) != "hard" {
		t.Errorf("the attribute is now %q", got)
	}
}

func TestWritesThroughSymlink(t *testing.T) {
	path, link := scratch(t, 0o644), filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(path, link))
	must(t, new(Writer).Replace(link, oldText, newText))
	expect(t, path, newText)
	if target, err := os.Readlink(link); target != path {
		t.Errorf("the link now leads to %q (%v)", target, err)
	}
}

func TestOtherHardLinksKeepTheOldContent(t *testing.T) {
	path := scratch(t, 0o644)
	must(t, os.Link(path, path+".backup"))
	must(t, new(Writer).Replace(path, oldText, newText))
	expect(t, path, newText)
	expect(t, path+".backup", oldText)
}

func TestRefusesFIFO(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fifo")
	must(t, unix.Mkfifo(path, 0o644))
	if err := new(Writer).Replace(path, oldText, newText); !errors.Is(err, errIrregular) {
		t.Errorf("got %v", err)
	}
}
