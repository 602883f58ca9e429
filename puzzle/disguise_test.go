package puzzle_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/puzzle"
)

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func each(items []string, change func(i int, item string) string) (changed []string) {
	for i, item := range items {
		changed = append(changed, change(i, item))
	}
	return changed
}

func formatted(format string, items []string) []string {
	return each(items, func(i int, item string) string { return fmt.Sprintf(format, item, i+1) })
}

func lines(items []string) string { return strings.Join(items, "\n") }

func rows(items []string, width int, separator string) (joined []string) {
	for row := range slices.Chunk(items, width) {
		joined = append(joined, strings.Join(row, separator))
	}
	return joined
}

func asJSON[T any](rng *rand.Rand, value T) string {
	encoded, _ := json.MarshalIndent(value, "", " ")
	if rng.IntN(2) == 0 {
		encoded, _ = json.Marshal(value)
	}
	return string(encoded)
}

// saved gives a text the line ends, encoding and packing of some program.
func saved(rng *rand.Rand, s string) string {
	s = pick(rng, "", "", "\n", "# a comment\n") + s + pick(rng, "", "\n", "\n\n", " \n")
	s = strings.ReplaceAll(s, "\n", pick(rng, "\n", "\n", "\r\n", "\r"))
	switch rng.IntN(8) {
	case 0:
		return "\ufeff" + s
	case 1:
		return wide("\ufeff"+s, rng.IntN(2) == 0)
	case 2:
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write([]byte(s))
		_ = w.Close()
		return packed.String()
	}
	return s
}

// cleanList has different words in one case, and with phrases also some of those.
func cleanList(rng *rand.Rand, phrases bool) []string {
	words := strings.Fields("bake onyx echo oval gird smug jump torn luck viny lush wrap")
	if rng.IntN(2) == 0 {
		words = strings.Fields("cat horse zoé go oliver bär welcome sun home joy noël grandma")
	}
	if phrases {
		words = append(words, "happy birthday", "let it snow", "be mine", "good luck", "4th of july")
	}
	rng.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	style := pick(rng, strings.ToLower, strings.ToUpper, func(s string) string { return strings.ToUpper(s[:1]) + s[1:] })
	return each(words[:4+rng.IntN(7)], func(_ int, word string) string { return style(word) })
}

func disguisedList(rng *rand.Rand, items []string) string {
	last := len(items) - 1
	marked := pick(rng, "- %[1]s", "* %[1]s", "• %[1]s", "•\t%[1]s", "- [ ] %[1]s", "%[2]d. %[1]s", "%[2]d) %[1]s",
		"(%[2]d) %[1]s", "%[2]d.\t%[1]s", "%[2]d,%[1]s", "%[2]d\t%[1]s", "- **%[1]s**")
	separator := pick(rng, ",", ";", "\t")
	var objects []map[string]string
	for _, item := range items {
		objects = append(objects, map[string]string{"word": item, "note": "a pet"})
	}
	return pick(rng,
		lines(items),
		lines(formatted(pick(rng, `"%[1]s"`, "%[1]s,", "%[1]s;;", "  %[1]s", "%[1]s # why", "“%[1]s”"), items)),
		strings.Join(items, "\n\n"),
		lines(formatted(marked, items)),
		pick(rng, "My list\n", "Our words:\n\n")+lines(formatted(marked, items)),
		pick(rng, "Clues:\n", "Word\n", fmt.Sprintln(len(items)))+lines(items),
		strings.Join(items, pick(rng, ", ", ",", "; ", "\t")),
		strings.Join(items[:last], ", ")+pick(rng, " and ", ", and ")+items[last]+".",
		lines(rows(items, 3, separator)),
		asJSON(rng, items),
		asJSON(rng, map[string][]string{"words": items}),
		asJSON(rng, objects),
		"['"+strings.Join(items, "', '")+"']",
		strings.ReplaceAll("No,Word,Note\n"+lines(formatted("%[2]d,%[1]s,\"a\nb\"", items)), ",", separator),
		"| Word | Note |\n|---|---|\n"+lines(formatted("| %[1]s | a pet |", items)),
	)
}

// routes read a list as the commands do. Those under "words" are not for phrases.
func routes(repeats bool) map[string]func(string) ([]puzzle.Word, error) {
	viaPuzzle := func(key puzzle.Key) func(string) ([]puzzle.Word, error) {
		return func(input string) ([]puzzle.Word, error) {
			opts := puzzle.ReadOptions{Repeats: repeats}
			if key != "" {
				opts.Settings, input = []puzzle.Setting{{Key: key, Source: "f", Value: strings.NewReader(input)}}, ""
			}
			p, err := puzzle.Read("f", strings.NewReader(input), opts)
			if err != nil {
				return nil, err
			}
			return p.Words, nil
		}
	}
	viaList := func(opts puzzle.ListOptions) func(string) ([]puzzle.Word, error) {
		return func(input string) ([]puzzle.Word, error) {
			return puzzle.ReadWords("f", strings.NewReader(input), &puzzle.Puzzle{}, opts)
		}
	}
	if !repeats {
		return map[string]func(string) ([]puzzle.Word, error){"file": viaPuzzle(""), "--words": viaPuzzle(puzzle.KeyWords)}
	}
	return map[string]func(string) ([]puzzle.Word, error){
		"file": viaPuzzle(""), "--phrases": viaPuzzle(puzzle.KeyPhrases),
		"spell":      viaList(puzzle.ListOptions{Repeats: true, OneLine: true}),
		"dictionary": viaList(puzzle.ListOptions{Repeats: true, Weights: true}),
	}
}

func TestAListInDisguiseReadsTheSameOrIsRefused(t *testing.T) {
	rng, read, tried := rand.New(rand.NewPCG(1, 1)), 0, 0
	for range 1500 {
		repeats := rng.IntN(2) == 0
		items := cleanList(rng, repeats && rng.IntN(2) == 0)
		typed := disguisedList(rng, items)
		input, want := saved(rng, typed), strings.ToUpper(strings.Join(items, "|"))
		for name, route := range routes(repeats) {
			tried++
			words, err := route(input)
			if err != nil {
				continue
			}
			read++
			if got := strings.Join(each(make([]string, len(words)), func(i int, _ string) string {
				return words[i].String()
			}), "|"); got != want {
				t.Fatalf("%s, with repeats %v, reads %q as %s", name, repeats, typed, got)
			}
		}
	}
	if t.Logf("read %d of %d", read, tried); 10*read < 9*tried {
		t.Error("that is under nine in ten")
	}
}

// cleanSet has blocks of one size, with the faces as a layout prints them.
func cleanSet(rng *rand.Rand) (set [][]string) {
	faces := strings.Fields("A B C D E F G H I K L M N O R S T U Ä Ñ")
	faces = append(faces, pick(rng, nil, nil, []string{"?", "*", "&", "[Qu]", "(heart)"}, []string{"1", "2", "7", "6/9"})...)
	size := 2 + rng.IntN(5)
	for range 2 + rng.IntN(5) {
		set = append(set, each(make([]string, size), func(int, string) string { return pick(rng, faces...) }))
	}
	return set
}

func disguisedSet(rng *rand.Rand, set [][]string) string {
	joined := func(separator string) []string {
		return each(make([]string, len(set)), func(i int, _ string) string { return strings.Join(set[i], separator) })
	}
	inner, separator := pick(rng, "", " ", ",", ", ", "-", "\t"), pick(rng, ",", ";", "\t")
	label := pick(rng, "Die %[2]d: %[1]s", "Cube %[2]d - %[1]s", "%[2]d. %[1]s", "(%[2]d) %[1]s", "%[2]d = %[1]s",
		"#%[2]d %[1]s", "- %[1]s", "Block #%[2]d: %[1]s")
	header := strings.Join(append([]string{"Die"}, formatted("%.0sFace %d", set[0])...), separator)
	keyed := map[string][]string{}
	for i, block := range set {
		keyed[fmt.Sprint("d", i)] = block
	}
	return pick(rng,
		lines(joined(inner)),
		strings.Join(joined(inner), "\n\n"),
		pick(rng, "", "My dice\n", "Blocks:\n")+lines(formatted(label, joined(inner))),
		strings.Join(joined(""), pick(rng, " ", ",", ", ", " / ")),
		strings.Join(joined(pick(rng, " ", ",", "-")), pick(rng, ", ", "; ")),
		strings.Join(formatted("Die %[2]d: %[1]s", joined(" ")), "; "),
		strings.Join(formatted("(%[1]s)", joined(" ")), pick(rng, " ", "\n", ", ")),
		"[["+strings.Join(joined(", "), pick(rng, "], [", "],\n ["))+"]]",
		"[['"+strings.Join(joined("', '"), "'],\n ['")+"'],\n]",
		asJSON(rng, set), asJSON(rng, joined("")), asJSON(rng, keyed),
		header+"\n"+lines(formatted("%[2]d"+separator+"%[1]s", joined(separator))),
		lines(formatted("| %[1]s |", joined(" | "))),
	)
}

func TestASetInDisguiseReadsTheSameOrIsRefused(t *testing.T) {
	const tried = 2500
	rng, read := rand.New(rand.NewPCG(2, 2)), 0
	for range tried {
		set := cleanSet(rng)
		typed := disguisedSet(rng, set)
		layout, err := readSet(saved(rng, typed))
		if err != nil {
			continue
		}
		read++
		want := each(make([]string, len(set)), func(i int, _ string) string { return strings.Join(set[i], " ") })
		if got := blocks(layout, nil); got != strings.Join(want, " | ") {
			t.Errorf("%q is read as %s", typed, got)
		}
	}
	if t.Logf("read %d of %d", read, tried); 10*read < 9*tried {
		t.Error("that is under nine in ten")
	}
}

func TestWhatWeWriteReadsBack(t *testing.T) {
	words := strings.Split(`1|2|3|A|B|word|Name|not|omit|Q|and|etc|●|✓|10|cat|R&B|Mom & Dad|1 DAY|a b|[Qu]it|I (heart) U`, "|")
	rules := []string{"", "omit: Z", "repeats: yes", "turn: 6 9", "turn: b d p q", "title: Cubes: #1, or \"two\"",
		"each: at most 2 of A E", "known: C T", "fold-accents: yes", "faces: 9"}
	rng := rand.New(rand.NewPCG(3, 3))
	for range 1500 {
		p, err := puzzle.Parse(lines([]string{"tiles: Qu & (heart)", pick(rng, rules...), "words: A"}))
		if err != nil {
			t.Fatal(err)
		}
		rng.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		p.Words, p.Not = nil, []puzzle.Word{"zebra"}
		for _, word := range words[:1+rng.IntN(9)] {
			p.Words = append(p.Words, puzzle.Word(word))
		}
		if again, err := puzzle.Parse(p.String()); err != nil || !slices.Equal(again.Words, p.Words) || again.String() != p.String() {
			t.Fatalf("%q came back as %q, %v", p, again, err)
		}
		var typed []string
		for _, block := range cleanSet(rng) {
			typed = append(typed, "Block 0: ("+strings.Join(block[:pick(rng, 1, len(block))], " ")+")")
		}
		set := puzzle.Set{Record: p}
		for _, line := range typed[:pick(rng, 1, len(typed))] {
			block, err := puzzle.ParseLayout(line, p)
			if err != nil {
				t.Fatal(line, err)
			}
			set.Layout = append(set.Layout, block...)
		}
		again, err := puzzle.ReadSet("f", strings.NewReader(set.String()), nil, puzzle.ReadOptions{})
		if err != nil || again.String() != set.String() {
			t.Fatalf("%q came back as %q, %v", set, again, err)
		}
	}
}

// The manual says what is set aside with no note: comments, other columns, markers, and the "and" of a sentence.
func TestEveryWordOfAMessyListIsKeptOrNoted(t *testing.T) {
	forms := []string{"%s", "%s", "%s", "%s %s", "%s, %s", "%s,%s", "- %s", "- %s", "1. %s", "%s:", "%s: %s", "%s (%s)",
		"%s - %s", "%s\t%s", "%s.", `"%s" %s`, "[%s,", "%s]", "%s 7", "✓ %s", "%s / %s"}
	rng, read := rand.New(rand.NewPCG(4, 4)), 0
	for range 4000 {
		var typed, used []string
		usual := pick(rng, forms...)
		for range 1 + rng.IntN(5) {
			line := pick(rng, usual, usual, pick(rng, forms...))
			for strings.Contains(line, "%s") {
				used = append(used, fmt.Sprintf("%c%cZ%s", 'A'+len(used), 'A'+len(used), pick(rng, "", "", "Y")))
				line = strings.Replace(line, "%s", used[len(used)-1], 1)
			}
			typed = append(typed, line)
		}
		got, notes := noted(lines(typed), puzzle.ReadOptions{Repeats: rng.IntN(2) == 0})
		if strings.HasPrefix(got, "f:") {
			continue
		}
		read++
		for _, word := range used {
			if !strings.Contains(got+notes, word) {
				t.Fatalf("%q loses %s: it is read as %s", lines(typed), word, got)
			}
		}
	}
	if read < 700 {
		t.Errorf("only %d were read", read)
	}
}
