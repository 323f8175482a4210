package check

import "golang.org/x/sys/unix"

// useHugePages asks for a large new buffer to be backed by 2 MiB pages. Taking
// a fault for every 4 KiB costs as much as the read that fills it.
func useHugePages(buffer []byte) {
	if len(buffer) >= 4<<20 {
		_ = unix.Madvise(buffer, unix.MADV_HUGEPAGE) // only advice
	}
}
