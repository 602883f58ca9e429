package text_test

import (
	"io"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/text"
)

func TestUnpackBzip2(t *testing.T) {
	for file, want := range map[string]string{
		"BZh91AY\x26SY\x21B6\xbb\x00\x00\x02\xd8\x00\x00\x10\x40\x00P\x00" +
			"\x20\x00\x21\x21\xa0\xcd4\xc2\xa7\x17rE8P\x90\x21B6\xbb": "2 0\n0\n",
		"BZh9\x17rE8P\x90\x00\x00\x00\x00": "",
		"BZh9 is a word\n":                 "BZh9 is a word\n",
	} {
		r, err := text.Unpack("f", strings.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(r); err != nil || string(got) != want {
			t.Errorf("%q gives %q, %v", file, got, err)
		}
	}
}
