package generate

import (
	"errors"
	"maps"
	"slices"

	"github.com/blocksat/blocksat/internal/english"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

func missingFromLatin(letters []puzzle.Letter) (missing []puzzle.Letter, onlyLatin bool) {
	all := puzzle.Latin()
	missing = slices.DeleteFunc(slices.Clone(all), func(l puzzle.Letter) bool { return slices.Contains(letters, l) })
	return missing, len(missing)+len(letters) == len(all)
}

type word struct {
	text     puzzle.Word
	letters  []letter
	included bool
	excluded bool
}

// A stock is the words that a puzzle could use, with their letters numbered.
type stock struct {
	sizes   []int
	room    int
	letters []puzzle.Letter
	uses    []int // by letter: words that have it
	needed  []bool
	words   []word // the included ones first
}

func newStock(spec Spec) (*stock, error) {
	frame, err := problem.Possible(&puzzle.Puzzle{
		Blocks: spec.Blocks, Faces: spec.Faces, Alphabet: spec.Alphabet, Words: spec.Include,
	})
	if verdict, ok := errors.AsType[*puzzle.NoSolutionError](err); ok && verdict.Remedy == "repeats" {
		verdict.Remedy = "" // a generated puzzle never has them
	}
	if err != nil {
		return nil, err
	}
	s := &stock{sizes: frame.Sizes, room: frame.Room()}
	if len(s.sizes) < 2 {
		return nil, problem.Impossible("blocks", "one block leaves nothing to work out")
	}
	excluded := map[string]bool{}
	for _, w := range spec.Exclude {
		excluded[spelling(w)] = true
	}
	for _, w := range spec.Include {
		if excluded[spelling(w)] {
			return nil, problem.Impossible("include not", "%s is to be both included and kept out", w)
		}
		if len(w.LettersWith(nil)) < 2 {
			return nil, problem.Impossible("include", "%s has one letter, so no puzzle needs it", w)
		}
		if i := slices.IndexFunc(w.LettersWith(nil), spec.omits); i >= 0 {
			return nil, problem.Impossible("", "%s uses %s, which is omitted", w, w.LettersWith(nil)[i])
		}
	}
	if spec.Dictionary == nil {
		spec.Dictionary = english.Common(len(s.sizes))
	}
	texts, spellings := s.usable(spec)
	if len(texts) == len(spec.Include) {
		return nil, problem.Impossible("dict",
			"the dictionary has no word of 2 to %d different letters of the alphabet", len(s.sizes))
	}
	s.number(spec, texts, spellings)
	for i, w := range s.words {
		s.words[i].excluded = len(excluded) > 0 && excluded[spelling(w.text)]
	}
	// An English alphabet is worth a puzzle even on five or six cubes.
	const enoughLetters = 24
	if len(spec.Alphabet)+len(spec.Omit) == 0 && len(s.letters) < min(s.room, enoughLetters) {
		return nil, problem.Impossible("dict blocks faces",
			"the dictionary's %s %s only %s, but the blocks have %d faces",
			text.Count(len(texts), "usable word"), text.Plural(len(texts), "has", "have"),
			text.Count(len(s.letters), "letter"), s.room)
	}
	return s, nil
}

// spelling is the same for words that differ only in case or punctuation.
func spelling(w puzzle.Word) string { return text.Spaced(w.LettersWith(nil)) }

func (spec Spec) omits(l puzzle.Letter) bool { return slices.Contains(spec.Omit, l) }

func (spec Spec) allows(l puzzle.Letter) bool {
	return !spec.omits(l) && (len(spec.Alphabet) == 0 || slices.Contains(spec.Alphabet, l))
}

// usable returns the included words, and the dictionary's that fit, once each.
func (s *stock) usable(spec Spec) (texts []puzzle.Word, spellings [][]puzzle.Letter) {
	seen := map[string]bool{}
	for i, w := range slices.Concat(spec.Include, spec.Dictionary) {
		letters := w.LettersWith(nil)
		fits := 2 <= len(letters) && len(letters) <= len(s.sizes)
		for at := 0; at < len(letters) && fits; at++ {
			l := letters[at]
			fits = !slices.Contains(letters[:at], l) && spec.allows(l)
		}
		if i < len(spec.Include) || fits && !seen[w.String()] {
			seen[w.String()] = true
			texts, spellings = append(texts, w), append(spellings, letters)
		}
	}
	return texts, spellings
}

func (s *stock) number(spec Spec, texts []puzzle.Word, spellings [][]puzzle.Letter) {
	uses, needed := map[puzzle.Letter]int{}, map[puzzle.Letter]bool{}
	for i, letters := range spellings {
		for _, l := range letters {
			uses[l]++
			needed[l] = needed[l] || i < len(spec.Include)
		}
	}
	for _, l := range spec.Alphabet {
		if !spec.omits(l) {
			uses[l] += 0 // one letter may well be in no word
		}
	}
	if len(spec.Alphabet) == 0 {
		// A letter this many times rarer than the commonest is the accent of a few loan words.
		const foreign = 200
		commonest := slices.Max(slices.Collect(maps.Values(uses)))
		maps.DeleteFunc(uses, func(l puzzle.Letter, n int) bool { return n*foreign < commonest && !needed[l] })
	}
	s.letters = slices.SortedFunc(maps.Keys(uses), func(a, b puzzle.Letter) int {
		return text.Compare(string(a), string(b))
	})
	numbers := map[puzzle.Letter]letter{}
	for n, l := range s.letters {
		numbers[l] = letter(n)
		s.uses = append(s.uses, uses[l])
		s.needed = append(s.needed, needed[l])
	}
	for i, letters := range spellings {
		w := word{text: texts[i], included: i < len(spec.Include)}
		for _, l := range letters {
			if n, ok := numbers[l]; ok {
				w.letters = append(w.letters, n)
			}
		}
		if len(w.letters) == len(letters) {
			s.words = append(s.words, w)
		}
	}
}

// twins returns letters that are in the same included words and in no other, or nil.
// They could swap blocks in any layout, so no choice of words leaves just one.
func (s *stock) twins() []puzzle.Letter {
	if slices.Min(s.sizes) == 1 || !slices.Contains(s.needed, false) {
		return nil // each may be alone on its block, and then a swap changes nothing
	}
	homes := make([][]int, len(s.letters))
	for i, w := range s.words {
		for _, l := range w.letters {
			homes[l] = append(homes[l], i)
		}
	}
	for l, words := range homes {
		if !s.needed[l] || !s.words[words[len(words)-1]].included {
			continue
		}
		var twins []puzzle.Letter
		for other := range homes {
			if slices.Equal(homes[other], words) {
				twins = append(twins, s.letters[other])
			}
		}
		if len(twins) > 1 {
			return twins
		}
	}
	return nil
}
