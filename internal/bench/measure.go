//go:build bench && unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"syscall"
	"time"
)

const (
	launchCommand = "-launch"
	timeCap       = 2 * time.Minute
	mebibyte      = 1 << 20
)

// A cost is what one run of a program took.
type cost struct {
	CPU, Wall time.Duration
	Peak      int64 // resident bytes
	Status    int   // -1 after a signal, which is how the time cap ends it
}

// launch runs a program with a cap on its memory, if that is not zero, and
// writes the cost to descriptor 3. It is a small process of its own because a
// child's peak memory starts at its parent's, and the benchmark holds the inputs.
func launch(memoryCap string, args []string) {
	if limit := must(strconv.ParseUint(memoryCap, 10, 64)); limit > 0 {
		check(syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: limit, Max: limit}))
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeCap)
	defer cancel()
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	start := time.Now()
	if err := cmd.Run(); cmd.ProcessState == nil {
		check(err)
	}
	state := cmd.ProcessState
	c := cost{CPU: state.UserTime() + state.SystemTime(), Wall: time.Since(start), Status: state.ExitCode()}
	if c.Peak = state.SysUsage().(*syscall.Rusage).Maxrss; runtime.GOOS != "darwin" {
		c.Peak *= 1024
	}
	check(json.NewEncoder(os.NewFile(3, "cost")).Encode(c))
}

// A process is a program that runs under [launch], in the work folder.
type process struct {
	*exec.Cmd
	report *os.File
}

func newProcess(memoryCap int, args ...string) process {
	cmd := exec.Command(must(os.Executable()), append([]string{launchCommand, strconv.Itoa(memoryCap)}, args...)...)
	report, toReport, err := os.Pipe()
	check(err)
	cmd.Dir, cmd.ExtraFiles = workDir, []*os.File{toReport}
	return process{cmd, report}
}

// wait waits for a process that has been started.
func (p process) wait() (c cost) {
	defer p.report.Close()
	check(p.ExtraFiles[0].Close())
	if err := p.Wait(); err != nil {
		fatalf("could not run %s: %v", p.Args[3], err)
	}
	check(json.NewDecoder(p.report).Decode(&c))
	return c
}

// timed runs a program and discards what it prints.
func timed(args ...string) cost { return runInto(nil, args) }

// output runs a program and returns what it prints.
func output(args ...string) []byte {
	var out bytes.Buffer
	runInto(&out, args)
	return out.Bytes()
}

// runInto accepts the status 1, which stands for findings.
func runInto(stdout io.Writer, args []string) cost {
	var stderr bytes.Buffer
	p := newProcess(0, args...)
	p.Stdout, p.Stderr = stdout, &stderr
	check(p.Start())
	c := p.wait()
	if c.Status != 0 && c.Status != 1 {
		fatalf("%.200s ended with status %d: %.1000s", fmt.Sprint(args), c.Status, &stderr)
	}
	return c
}

// cpuTime returns the CPU time of this process so far.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// interleave takes turns, so that a change in the machine's load hits both. It
// returns the median times and the highest peak of each.
func interleave(first, second func() cost) (cost, cost) {
	var firsts, seconds []cost
	for range *runs {
		firsts, seconds = append(firsts, first()), append(seconds, second())
	}
	return typical(firsts), typical(seconds)
}

func typical(costs []cost) cost {
	var cpus, walls []time.Duration
	var peak int64
	for _, c := range costs {
		cpus, walls, peak = append(cpus, c.CPU), append(walls, c.Wall), max(peak, c.Peak)
	}
	return cost{CPU: median(cpus), Wall: median(walls), Peak: peak}
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return (times[(len(times)-1)/2] + times[len(times)/2]) / 2
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }
func mebibytes(size int64) string         { return fmt.Sprintf("%.0f MiB", float64(size)/mebibyte) }
