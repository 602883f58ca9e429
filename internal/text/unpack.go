package text

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"

	"github.com/ulikunitz/xz"
)

const (
	gzipMagic = "\x1f\x8b"
	xzMagic   = "\xfd7zXZ\x00"
)

// Unpack returns the content of r, which may be compressed with gzip or xz. Errors call it source.
func Unpack(source string, r io.Reader) (content io.Reader, err error) {
	buffered := bufio.NewReader(r)
	magic, err := buffered.Peek(len(xzMagic))
	switch {
	case bytes.HasPrefix(magic, []byte(gzipMagic)):
		content, err = gzip.NewReader(buffered)
	case string(magic) == xzMagic:
		content, err = xz.NewReader(buffered)
	case err == nil, errors.Is(err, io.EOF):
		return buffered, nil
	}
	if err != nil {
		return nil, Place{Source: source}.Errorf("%w", err)
	}
	return content, nil
}
