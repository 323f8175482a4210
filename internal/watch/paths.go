package watch

import (
	"iter"
	"path/filepath"
)

// Upward yields a clean path and then each folder above it.
func Upward(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at := path; yield(at) && at != filepath.Dir(at); {
			at = filepath.Dir(at)
		}
	}
}

// Covered reports whether a clean path is one of paths, or lies below one.
func Covered(path string, paths map[string]bool) bool {
	for at := range Upward(path) {
		if paths[at] {
			return true
		}
	}
	return false
}
