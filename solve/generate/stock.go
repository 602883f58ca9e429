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

type word struct {
	text     puzzle.Word
	spelling []puzzle.Letter
	letters  []letter // among those of its generator or draft
	included bool
	excluded bool
}

// frame returns the blocks and the included words, or why no dictionary would give such a puzzle.
func (spec Spec) frame() (*problem.Problem, error) {
	frame, err := problem.Possible(&puzzle.Puzzle{
		Blocks: spec.Blocks, Faces: spec.Faces, Alphabet: spec.Alphabet, Words: spec.Include,
	})
	if verdict, ok := errors.AsType[*puzzle.NoSolutionError](err); ok && verdict.Remedy == "repeats" {
		verdict.Remedy = "" // a generated puzzle never has them
	}
	if err == nil && len(frame.Sizes) < 2 {
		return nil, problem.Impossible("blocks", "one block leaves nothing to work out")
	}
	return frame, err
}

// stock gathers the words and letters that a puzzle could use, or says why they will not do.
func (g *Generator) stock() error {
	g.gatherWords()
	for _, w := range g.words[:len(g.spec.Include)] {
		switch omitted := slices.IndexFunc(w.spelling, g.spec.omits); {
		case w.excluded:
			return problem.Impossible("include not", "%s is to be both included and kept out", w.text)
		case len(w.spelling) < 2:
			return problem.Impossible("include", "%s has one letter, so no puzzle needs it", w.text)
		case omitted >= 0:
			return problem.Impossible("", "%s uses %s, which is omitted", w.text, w.spelling[omitted])
		}
		g.needed = problem.Distinct(append(g.needed, w.spelling...))
	}
	usable := len(g.words)
	if usable == len(g.spec.Include) {
		return problem.Impossible("dict",
			"the dictionary has no word of 2 to %d different letters of the alphabet", len(g.sizes))
	}
	g.gatherLetters()
	// An English alphabet is worth a puzzle even on five or six cubes.
	const enoughLetters = 24
	if len(g.spec.Alphabet)+len(g.spec.Omit) == 0 && len(g.letters) < min(g.room, enoughLetters) {
		return problem.Impossible("dict blocks faces",
			"the dictionary's %s %s only %s, but the blocks have %d faces",
			text.Count(usable, "usable word"), text.Plural(usable, "has", "have"),
			text.Count(len(g.letters), "letter"), g.room)
	}
	return nil
}

func (spec Spec) omits(l puzzle.Letter) bool { return slices.Contains(spec.Omit, l) }

func (spec Spec) bars(l puzzle.Letter) bool {
	return spec.omits(l) || len(spec.Alphabet) > 0 && !slices.Contains(spec.Alphabet, l)
}

// gatherWords takes the included words, and the dictionary's that fit, once each.
func (g *Generator) gatherWords() {
	dictionary := g.spec.Dictionary
	if dictionary == nil {
		dictionary = english.Common(len(g.sizes))
	}
	seen, excluded := map[string]bool{}, map[string]bool{}
	for _, w := range g.spec.Exclude {
		excluded[text.Spaced(w.LettersWith(nil))] = true // whatever its case or punctuation
	}
	for i, w := range slices.Concat(g.spec.Include, dictionary) {
		letters, included := w.LettersWith(nil), i < len(g.spec.Include)
		fits := 2 <= len(letters) && len(letters) <= len(g.sizes) &&
			len(problem.Distinct(letters)) == len(letters) && !slices.ContainsFunc(letters, g.spec.bars)
		if included || fits && !seen[w.String()] {
			seen[w.String()] = true
			isOut := len(excluded) > 0 && excluded[text.Spaced(letters)]
			g.words = append(g.words, word{text: w, spelling: letters, included: included, excluded: isOut})
		}
	}
}

// gatherLetters takes the alphabet, or else the letters of the words but for foreign ones, whose words go too.
func (g *Generator) gatherLetters() {
	g.uses = map[puzzle.Letter]int{}
	for _, w := range g.words {
		for _, l := range w.spelling {
			g.uses[l]++
		}
	}
	g.letters = slices.DeleteFunc(problem.Distinct(slices.Concat(g.spec.Alphabet, g.needed)), g.spec.omits)
	if len(g.spec.Alphabet) == 0 {
		// A letter this many times rarer than the commonest is the accent of a few loan words.
		const foreign = 200
		commonest := slices.Max(slices.Collect(maps.Values(g.uses)))
		isForeign := func(l puzzle.Letter) bool { return g.uses[l]*foreign < commonest && !slices.Contains(g.needed, l) }
		g.letters = slices.DeleteFunc(slices.Collect(maps.Keys(g.uses)), isForeign)
		g.words = slices.DeleteFunc(g.words, func(w word) bool { return slices.ContainsFunc(w.spelling, isForeign) })
	}
	slices.SortFunc(g.letters, func(a, b puzzle.Letter) int { return text.Compare(string(a), string(b)) })
	for i, w := range g.words {
		for _, l := range w.spelling {
			g.words[i].letters = append(g.words[i].letters, letter(slices.Index(g.letters, l)))
		}
	}
}

// twins returns letters that are in the same included words and in no other, or nil.
// They could swap blocks in any layout, so no choice of words leaves just one.
func (g *Generator) twins() []puzzle.Letter {
	if slices.Min(g.sizes) == 1 || len(g.needed) == len(g.letters) {
		return nil // each may be alone on its block, and then a swap changes nothing
	}
	homes := map[puzzle.Letter][]int{}
	for i, w := range g.words {
		for _, l := range w.spelling {
			homes[l] = append(homes[l], i)
		}
	}
	for _, l := range g.letters {
		if !slices.Contains(g.needed, l) || !g.words[slices.Max(homes[l])].included {
			continue
		}
		differs := func(other puzzle.Letter) bool { return !slices.Equal(homes[other], homes[l]) }
		if twins := slices.DeleteFunc(slices.Clone(g.letters), differs); len(twins) > 1 {
			return twins
		}
	}
	return nil
}
