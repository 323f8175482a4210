//go:build !linux

package check

func useHugePages([]byte) {}
