package text

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"io"

	"github.com/ulikunitz/xz"
)

const (
	gzipMagic = "\x1f\x8b"
	xzMagic   = "\xfd7zXZ\x00"
)

// A bzip2 file opens with letters, as a word list may, so the mark of its first block or its end is matched too.
var bzip2Magic = Pattern(`^BZh[1-9](1AY&SY|\x17rE8P)`)

const longestMagic = len("BZh91AY&SY")

// Unpack returns the content of r, which may be compressed with gzip, bzip2 or xz. Errors call it source.
func Unpack(source string, r io.Reader) (content io.Reader, err error) {
	buffered := bufio.NewReader(r)
	magic, err := buffered.Peek(longestMagic)
	switch {
	case bytes.HasPrefix(magic, []byte(gzipMagic)):
		content, err = gzip.NewReader(buffered)
	case bytes.HasPrefix(magic, []byte("BZh")) && bzip2Magic().Match(magic):
		content, err = bzip2.NewReader(buffered), nil
	case bytes.HasPrefix(magic, []byte(xzMagic)):
		content, err = xz.NewReader(buffered)
	case err == nil, errors.Is(err, io.EOF):
		return buffered, nil
	}
	if err != nil {
		return nil, Place{Source: source}.Errorf("%w", err)
	}
	return content, nil
}
