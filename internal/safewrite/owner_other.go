//go:build !linux && !darwin

package safewrite

import (
	"io/fs"
	"os"
)

func mayWrite(path string) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	return !os.IsPermission(err) && (err != nil || file.Close() == nil)
}

func copyOwnership(*os.File, string, fs.FileInfo) {}
