package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"
)

const maxSize = 1 << 20

// A Cache finds and remembers the configuration of each directory. Its zero
// value is ready, and it may be used from several goroutines.
type Cache struct {
	mu    sync.Mutex
	byDir map[string]loaded

	only, workDir string // see [Cache.Use]
}

type loaded struct {
	config *Config
	err    error
}

// For returns the configuration of the files in dir, an absolute path: the
// nearest mazefmt.toml in or above it. If that is faulty, the error is an
// [*Error] and the configuration sets nothing. It is never nil.
func (c *Cache) For(dir string) (*Config, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.only != "" {
		return c.loadOnly()
	}
	var visited []string
	found, ok := c.byDir[dir]
	for !ok {
		visited = append(visited, dir)
		if found, ok = load(filepath.Join(dir, FileName)); ok {
			break
		}
		if dir == filepath.Dir(dir) {
			found = loaded{config: &Config{}}
			break
		}
		dir = filepath.Dir(dir)
		found, ok = c.byDir[dir]
	}
	if c.byDir == nil {
		c.byDir = map[string]loaded{}
	}
	for _, dir := range visited {
		c.byDir[dir] = found
	}
	return found.config, found.err
}

// Use makes the file at path the configuration of every file, wherever it is,
// and of standard input. Call it before any other method.
func (c *Cache) Use(path string) (err error) {
	if c.workDir, err = os.Getwd(); err != nil {
		return err
	}
	if c.only, err = filepath.Abs(path); err != nil {
		return err
	}
	_, err = c.loadOnly()
	return err
}

// ForUnnamed returns the configuration of text that has no path.
func (c *Cache) ForUnnamed() (*Config, error) {
	if c == nil || c.only == "" {
		return &Config{}, nil
	}
	return c.For(c.workDir)
}

func (c *Cache) loadOnly() (*Config, error) {
	found, ok := c.byDir[c.workDir]
	if !ok {
		if found, ok = load(c.only); !ok {
			found = loaded{&Config{Path: c.only}, &Error{Path: c.only, Line: 1, Column: 1, Message: "no such file, or it can't be reached"}}
		}
		found.config.workDir = c.workDir
		c.byDir = map[string]loaded{c.workDir: found}
	}
	return found.config, found.err
}

// Reset forgets everything. Call it when a mazefmt.toml comes, goes or changes.
func (c *Cache) Reset() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.byDir = nil
}

// load returns false if there is no such file.
func load(path string) (loaded, bool) {
	info, err := os.Stat(path)
	// A directory that can't be searched is reported by whoever reads its files.
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.ENOTDIR) {
		return loaded{}, false
	}
	var data []byte
	if err == nil {
		data, err = read(path, info)
	} else if _, err := os.Lstat(path); err != nil {
		return loaded{}, false
	}
	if err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		return loaded{&Config{Path: path}, &Error{Path: path, Line: 1, Column: 1, Message: err.Error()}}, true
	}
	config, err := Parse(path, data)
	if err != nil {
		config = &Config{Path: path}
	}
	return loaded{config, err}, true
}

// Text returns a configuration's text as an editor shows it, without a byte order mark.
func Text(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	data, err := read(path, info)
	return bytes.TrimPrefix(data, []byte("\ufeff")), err
}

func read(path string, info fs.FileInfo) ([]byte, error) {
	switch {
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > maxSize:
		return nil, fmt.Errorf("larger than the limit of %d MiB", maxSize>>20)
	}
	return os.ReadFile(path)
}
