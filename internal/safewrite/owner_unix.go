//go:build linux || darwin

package safewrite

import (
	"io/fs"
	"os"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

func mayWrite(path string) bool { return unix.Access(path, unix.W_OK) == nil }

// copyOwnership gives file the owner, group and extended attributes (on Linux,
// access lists among them) of the original at path, as far as this user may.
func copyOwnership(file *os.File, path string, original fs.FileInfo) {
	if stat, ok := original.Sys().(*syscall.Stat_t); ok && file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
	names := sized(func(into []byte) (int, error) { return unix.Listxattr(path, into) })
	for name := range strings.FieldsFuncSeq(string(names), func(r rune) bool { return r == 0 }) {
		value := sized(func(into []byte) (int, error) { return unix.Getxattr(path, name, into) })
		_ = unix.Setxattr(file.Name(), name, value, 0)
	}
}

// sized makes a system call that tells the size of its answer when given no room.
func sized(call func(into []byte) (int, error)) []byte {
	size, err := call(nil)
	if err != nil || size == 0 {
		return nil
	}
	answer := make([]byte, size)
	if size, err = call(answer); err != nil {
		return nil
	}
	return answer[:size]
}
