package bridge

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

const buildingBlocks = "omit: Q Z\nwords: BAKE ONYX ECHO OVAL GIRD SMUG JUMP TORN LUCK VINY LUSH WRAP"

func serve(t testing.TB, q request, file string) (last reply) {
	asked, err := json.Marshal(q)
	if err != nil {
		t.Fatal(err)
	}
	Serve(t.Context(), string(asked), []byte(file), func(encoded string, _ bool) {
		last = reply{}
		if err := json.Unmarshal([]byte(encoded), &last); err != nil {
			t.Fatal(err)
		}
	})
	return last
}

func TestWhatThePageSays(t *testing.T) {
	for _, c := range []struct {
		job    string
		fields fields
		fault  string
		says   string
	}{
		{"solve", fields{"puzzle": " "}, "", "Type or paste"},
		{"solve", fields{"puzzle": "omit: Q Z\nwords: BAKE"}, "", "There are 11,732,745,024 layouts."},
		{"solve", fields{"puzzle": "MOON STAR"}, "", "use the line “repeats: yes”."},
		{"solve", fields{"puzzle": "blocks: 2\nwords: STAR"}, "", "use a “blocks:” line."},
		{"solve", fields{"puzzle": "words: AB\nblocks: x"}, "puzzle 2", "Line 2 needs mending"},
		{"solve", fields{"puzzle": "words: AB\nphrases:\nA B!"}, "", "Line 3: dropped"},
		{"solve", fields{"puzzle": "blocks: 64\nfaces: 99\nwords: A"}, "", "6,336 faces are too many to draw."},
		{"solve", fields{"puzzle": "AB", "backend": "exec:true"}, "", "There is no job"},
		{"solve", fields{"puzzle": "except: 1\nfaces: 2\nknown: A B\nwords: AB AC"}, "", "do not spell AB."},
		{"make", fields{"puzzle": "except: 1\nwords: AB CD"}, "", "spells all but 1 of 2 words"},
		{"pdf", fields{"puzzle": "except: 1\nwords: AB CD", "layout": "A C D\nB"}, "", "The PDF is in"},
		{"grid", fields{"puzzle": "repeats: yes\nwords: AB"}, "", "cannot hold a puzzle with repeats"},
		{"check", fields{"puzzle": strings.Replace(buildingBlocks, "GIRD", "GIRL", 1)}, "", "a slip for GIRD"},
		{"spell", fields{"set": "AB\nC//", "word": "a"}, "set 2", "not a letter"},
		{"spell", fields{"set": "AB C//", "word": "a"}, "set 1", "not a letter"},
		{"spell", fields{"set": "AB CD", "word": "?"}, "word 0", "has no letters"},
		{"spell", fields{"set": "AB CD", "word": "ab"}, "", "only block 1"},
		{"dictionary", fields{"set": "M O O N", "min-length": "4"}, "", "They spell 1 word"},
		{"dictionary", fields{"set": "A B", "min-length": "3", "max-length": "2"}, "max-length 0", "from 3 to"},
		{"make", fields{"puzzle": "I love you", "blocks": "3"}, "", "needs 8 blocks, but there are only 3. " +
			"To change that, use “Number of blocks”."},
		{"make", fields{"puzzle": "AB", "faces": "many"}, "faces 1", "whole number"},
		{"pdf", fields{"puzzle": "AB", "layout": "Block 1: A\nBlock 2: C\nwords: AB"}, "", "do not spell AB"},
		{"pdf", fields{"puzzle": "猫", "layout": "Block 1: 猫"}, "", "use “Your own font”."},
		{"cut", fields{"puzzle": "AB", "layout": "A\nB", "set": "A\nB"}, "", "nothing new to cut"},
		{"cut", fields{"puzzle": "AB", "layout": "A\nB", "set": "A\nB", "whole": "on"}, "", "1 × A, 1 × B"},
		{"make", fields{"set": "Block 1: A ?\nBlock 2: B C"}, "", "2 blocks"},
		{"make", fields{"puzzle": "B", "set": "Block 1: A ?\nfont: C:\\Fonts\\x.ttf"}, "", "font x.ttf, which is not"},
		{"set", fields{"number": "0"}, "number 0", "from 1 to 100"},
		{"set", fields{"include": "snowman", "blocks": ""}, "", "use “Number of blocks”."},
	} {
		r := serve(t, request{Job: c.job, Fields: c.fields}, "")
		said, at := fmt.Sprint(r.Headline, r.Details, r.Notes), ""
		if r.Fault != nil {
			at = fmt.Sprint(r.Fault.Field, " ", r.Fault.Line)
		}
		if !strings.Contains(said, c.says) || strings.Contains(said, "--") || at != c.fault {
			t.Errorf("%s %q says %q at %q", c.job, c.fields, said, at)
		}
	}
}

func TestAHintUsesTheSolversOwnNumbers(t *testing.T) {
	marks := []mark{{"E", 1, true}, {"C", 2, true}, {"O", 4, true}, {"H", 3, true}}
	r := serve(t, request{Job: "hint", Fields: fields{"puzzle": buildingBlocks}, Marks: marks}, "")
	const want = "[L shares a word with C (LUCK), H (LUSH) and O (OVAL), so it is on E's block (1).] [{L 1 true}]"
	if got := fmt.Sprint(r.Details, r.Marks); got != want {
		t.Errorf("the hint is %s", got)
	}
}

func TestEachFixWorks(t *testing.T) {
	for _, c := range []struct{ job, field, typed string }{
		{"make", "puzzle", "Ada,aunt\nLeo,son"},
		{"solve", "puzzle", "Lions\ncat\ndog\npig\nhen"}, {"spell", "set", "Boggle\nAE\nNP"},
	} {
		r := serve(t, request{Job: c.job, Fields: fields{c.field: c.typed}}, "")
		if len(r.Fixes) == 0 || r.Blocks != nil {
			t.Errorf("%q gives %+v", c.typed, r)
		}
		for _, fix := range r.Fixes {
			chosen := serve(t, request{Job: c.job, Fields: fields{fix.Field: fix.Text}}, "")
			if chosen.Blocks == nil {
				t.Errorf("%q gives %+v", fix.Text, chosen)
			}
		}
	}
}

func TestASetKeepsItsNumbers(t *testing.T) {
	r := serve(t, request{Job: "spell", Fields: fields{"set": "Die 4: A\nDie 9: T", "word": "at"}}, "")
	if got := fmt.Sprint(r.Numbers, r.Words[0].Uses); got != "[4 9] [[{A 4 0} {T 9 0}]]" {
		t.Errorf("got %s", got)
	}
}

func TestAPhraseKeepsItsGaps(t *testing.T) {
	set := "I\n(heart)\n[Qu]\nA\n&"
	r := serve(t, request{Job: "spell", Fields: fields{"set": set, "word": "I (heart) , qua &"}}, "")
	if got := fmt.Sprint(r.Words[0].Uses); got != "[[{I 1 0}] [{heart 2 0}] [{Qu 3 0} {A 4 0}] [{& 5 0}]]" {
		t.Errorf("it is laid out as %s", got)
	}
}

func TestOpeningFiles(t *testing.T) {
	for file, want := range map[string]string{
		"\xc4B\r\nCD":                        "mine.txt:1: this line is not in UTF-8",
		"AB\n\xc4B":                          "UTF-8; save the file as UTF-8.]",
		"\x00\x01\x02\x03\x04":               "mine.txt:1",
		strings.Repeat("A", mostFileBytes+1): "over 1 MB",
	} {
		r := serve(t, request{Job: "text", FileName: "mine.txt"}, file)
		if got := r.Text + fmt.Sprint(r.Notes, r.Details); !strings.Contains(got, want) {
			t.Errorf("%.10q gives %q", file, got)
		}
	}
}

// A link can fill the fields with anything.
func FuzzSpell(f *testing.F) {
	f.Add("I\n(heart)\n[Qu]\nA", "I (heart) qu a")
	f.Add("ß\nÄ", "(ä) ß")
	f.Fuzz(func(t *testing.T, set, word string) {
		r := serve(t, request{Job: "spell", Fields: fields{"set": set, "word": word}}, "")
		if r.Headline == "" || (r.Tone == yes) != (len(r.Words) == 1 && r.Words[0].Uses != nil) {
			t.Errorf("the reply is %+v", r)
		}
	})
}
