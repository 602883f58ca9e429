package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"time"
)

// Every file has this date, the earliest that a zip can hold, so that a second build has the same bytes.
var date = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)

func tarball(folder string, content files, binary string) ([]byte, error) {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	archive := tar.NewWriter(packer)
	for _, name := range content.names() {
		header := &tar.Header{Name: folder + "/" + name, Size: int64(len(content[name])), Mode: 0o644, ModTime: date}
		if name == binary {
			header.Mode = 0o755
		}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(content[name]); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), packer.Close())
	return out.Bytes(), err
}

func zipped(folder string, content files, _ string) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range content.names() {
		header := &zip.FileHeader{Name: folder + "/" + name, Method: zip.Deflate, Modified: date}
		file, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(content[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
