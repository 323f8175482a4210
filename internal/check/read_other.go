//go:build !unix

package check

import "os"

func readSmall(string, []byte) ([]byte, bool) { return nil, false }

func setBlocking(*os.File) {}
