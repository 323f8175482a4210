package lsp

import (
	"path/filepath"

	"go.lsp.dev/uri"
)

// A documentURI is a URI that keeps the client's spelling, which the library's
// type does not. Not every client knows its own document by another spelling.
type documentURI string

// canonical returns the spelling by which a document is looked up.
func canonical(u uri.URI) uri.URI {
	parsed, err := uri.Parse(string(u))
	if err != nil {
		return u
	}
	if path := pathOf(parsed); path != "" {
		return uri.File(path)
	}
	return parsed
}

// pathOf returns the file that u names, or "". Neovim calls a buffer without a name "file://".
func pathOf(u uri.URI) string {
	if parsed, err := uri.Parse(string(u)); err == nil && parsed.IsFile() && parsed.Path() != "/" {
		return filepath.Clean(parsed.FsPath())
	}
	return ""
}

// nameOf returns the name of a document that is no file, if that tells its format.
func nameOf(u uri.URI) string {
	if parsed, err := uri.Parse(string(u)); err == nil && uri.Extname(parsed) != "" {
		return uri.Basename(parsed)
	}
	return ""
}
