package format

import (
	"bytes"
	"errors"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// A textEncoding is a way of storing text, known by its byte order mark.
type textEncoding struct {
	bom   string
	codec encoding.Encoding // nil for UTF-8, whose stray bytes must pass untouched
}

var encodings = []textEncoding{
	{"\xef\xbb\xbf", nil},
	{"\xff\xfe", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	{"\xfe\xff", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
}

var errLossy = errors.New("the file is not valid UTF-16, so writing it back would change other bytes")

// decode returns the text without its byte order mark, and how it was stored.
func decode(data []byte) ([]byte, textEncoding) {
	for _, e := range encodings {
		text, ok := bytes.CutPrefix(data, []byte(e.bom))
		if !ok {
			continue
		}
		if e.codec != nil {
			// The decoder never fails: it replaces what it can't read, which Rewrite detects.
			text, _ = e.codec.NewDecoder().Bytes(text)
		}
		return text, e
	}
	return data, textEncoding{}
}

func (e textEncoding) encode(text []byte) ([]byte, error) {
	if e.codec != nil {
		var err error
		if text, err = e.codec.NewEncoder().Bytes(text); err != nil {
			return nil, err
		}
	}
	if e.bom == "" {
		return text, nil
	}
	return append([]byte(e.bom), text...), nil
}
