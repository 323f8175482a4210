//go:build unix

package check

import (
	"os"
	"syscall"
)

// readSmall reads a file into buffer with the fewest system calls: an [os.File]
// would add a stat and a try at the poller, which cost more than checking a
// small maze does. It returns false if the file is larger or anything is amiss.
func readSmall(path string, buffer []byte) ([]byte, bool) {
	fd, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, false
	}
	defer syscall.Close(fd)
	for size := 0; size < len(buffer); {
		n, err := syscall.Read(fd, buffer[size:])
		if n <= 0 {
			return buffer[:size:size], err == nil
		}
		size += n
	}
	return nil, false
}

// setBlocking makes reads wait for data, also where Go does not poll pipes.
func setBlocking(file *os.File) { _ = syscall.SetNonblock(int(file.Fd()), false) }
