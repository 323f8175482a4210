package check

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/sync/semaphore"

	"mazels/format"
	"mazels/internal/selection"
)

const (
	smallFile = 64 << 10
	lookahead = 256                // results that may wait behind a slow file
	inMemory  = 2 * format.MaxSize // bytes of large files at a time, however many cores there are
	// Small files leave only garbage, so the collector would run every few
	// hundred of them. A block that is never touched makes the heap count as
	// larger. Unlike a higher GOGC, it costs large files nothing.
	ballastSize = 4 << 20
)

// Batch loads files on every core and calls work with each, which must not keep
// it. It hands the results to emit, one at a time and in the order of sources.
// An error, also from a panic, concerns only its file. A file that has been
// deleted since it was selected yields the zero result.
func Batch[T any](ctx context.Context, sources []selection.File, flags format.Settings,
	work func(*File) (T, error), emit func(selection.File, T, error),
) {
	type result struct {
		value T
		err   error
		ready bool
	}
	var (
		mu             sync.Mutex
		room           = sync.NewCond(&mu)
		waiting        [lookahead]result
		taken, emitted int
		workers        sync.WaitGroup
	)
	if len(sources) > lookahead {
		defer runtime.KeepAlive(make([]byte, ballastSize))
	}
	memory := semaphore.NewWeighted(inMemory)
	for range min(runtime.GOMAXPROCS(0), len(sources)) {
		workers.Go(func() {
			loader := Loader{Flags: flags, worker: &worker{buffer: make([]byte, smallFile), memory: memory}}
			mu.Lock()
			defer mu.Unlock()
			for taken < len(sources) && ctx.Err() == nil {
				if taken >= emitted+lookahead {
					room.Wait()
					continue
				}
				i := taken
				taken++
				mu.Unlock()
				value, err := process(&loader, sources[i], work)
				mu.Lock()
				waiting[i%lookahead] = result{value, err, true}
				for next := &waiting[emitted%lookahead]; next.ready; next = &waiting[emitted%lookahead] {
					emit(sources[emitted], next.value, next.err)
					*next = result{}
					emitted++
				}
				room.Broadcast()
			}
		})
	}
	workers.Wait()
}

// A worker is what one goroutine of a batch keeps from file to file.
type worker struct {
	buffer []byte // for small files, each of which is valid only until the next
	memory *semaphore.Weighted
	held   int64
}

// reserve waits until there is memory for a file. That can't take for ever,
// since whoever holds some waits for nothing.
func (w *worker) reserve(size int64) {
	if w.memory.Acquire(context.Background(), size) == nil {
		w.held = size
	}
}

func (w *worker) release() {
	if w.held > 0 {
		w.memory.Release(w.held)
		w.held = 0
	}
}

func process[T any](loader *Loader, source selection.File, work func(*File) (T, error)) (value T, err error) {
	defer Recover(&err)
	defer loader.worker.release()
	f, err := loader.Load(source)
	if err != nil {
		if errors.Is(err, fs.ErrNotExist) {
			err = nil
		}
		return value, err
	}
	return work(f)
}

// Recover turns a panic into an error. Call it with defer.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal error, which is a fault in mazefmt: %v%s", cause, panicSite())
	}
}

// panicSite names the innermost function outside the runtime, for a bug report.
func panicSite() string {
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if !strings.HasPrefix(frame.Function, "runtime.") {
			return fmt.Sprintf(" (in %s, line %d)", frame.Function, frame.Line)
		}
	}
	return ""
}
