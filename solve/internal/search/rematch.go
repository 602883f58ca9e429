package search

import (
	"math/bits"

	"github.com/blocksat/blocksat/internal/problem"
)

// A rematcher keeps a largest matching for each of many words while faces change.
// Changing one face disturbs only the words that used it, and helps only the
// unspelled words with the new letter; each then needs a single augmenting path.
type rematcher struct {
	words   [][]letter
	on      placement
	blocks  int
	with    []problem.Set // by letter: the words that have it
	owners  []int8        // by word and block
	used    []blocks
	missing []uint64
	matcher matcher
	work    int // done since the caller last reset it
}

// A wordIndex is numbered as a letter is, so that a [problem.Set] can hold it.
type wordIndex = letter

// An edit repaints one face. Either letter may be noLetter, a blank.
type edit struct {
	block   int
	out, in letter
}

func (e edit) reversed() edit { return edit{e.block, e.in, e.out} }

func (e edit) apply(on placement) {
	if e.out != noLetter {
		on[e.out] &^= problem.Block(e.block)
	}
	if e.in != noLetter {
		on[e.in] |= problem.Block(e.block)
	}
}

// newRematcher keeps on, and changes it with each commit.
func newRematcher(words [][]letter, on placement, k int) *rematcher {
	r := &rematcher{
		words: words, on: on, blocks: k, with: problem.NewSets(len(on), len(words)),
		owners: make([]int8, len(words)*k), used: make([]blocks, len(words)), missing: make([]uint64, len(words)),
	}
	for w, word := range words {
		for _, l := range word {
			r.with[l].Add(wordIndex(w))
		}
		r.matcher.match(word, on)
		r.save(wordIndex(w))
	}
	return r
}

func (r *rematcher) save(w wordIndex) {
	copy(r.owners[int(w)*r.blocks:][:r.blocks], r.matcher.owner[:])
	r.used[w], r.missing[w] = r.matcher.used, r.matcher.missing
}

func (r *rematcher) load(w wordIndex) *matcher {
	m := &r.matcher
	copy(m.owner[:], r.owners[int(w)*r.blocks:][:r.blocks])
	m.word, m.used, m.missing = r.words[w], r.used[w], r.missing[w]
	return m
}

// short returns how many letters of a word have no block.
func (r *rematcher) short(w wordIndex) int { return bits.OnesCount64(r.missing[w]) }

func (r *rematcher) uses(w wordIndex, l letter, b int) bool {
	return r.used[w].Has(b) && r.words[w][r.owners[int(w)*r.blocks+b]] == l
}

// shortAfter is short for edits that are applied to on, but not committed.
func (r *rematcher) shortAfter(w wordIndex, edits []edit) int {
	r.work += 10
	var freed blocks
	for _, e := range edits {
		if r.uses(w, e.out, e.block) {
			freed |= problem.Block(e.block)
		}
	}
	if freed == 0 && r.missing[w] == 0 {
		return 0
	}
	return r.mend(w, freed)
}

// mend leaves in the matcher a largest matching of a word that has lost some blocks, and returns how short it is.
func (r *rematcher) mend(w wordIndex, freed blocks) int {
	r.work += 40
	m := r.load(w)
	m.used &^= freed
	for ; freed != 0; freed &= freed - 1 {
		m.missing |= 1 << m.owner[freed.First()&63]
	}
	for rest := m.missing; rest != 0; rest &= rest - 1 {
		if m.assign(bits.TrailingZeros64(rest)) {
			m.missing &^= rest & -rest
		}
	}
	return bits.OnesCount64(m.missing)
}

// commit makes the edit, and tells changed of each word that it leaves shorter or less short of blocks.
func (r *rematcher) commit(e edit, changed func(w wordIndex, before, after int)) {
	e.apply(r.on)
	redo := func(w wordIndex, freed blocks) {
		before, after := r.short(w), r.mend(w, freed)
		r.save(w)
		if after != before {
			changed(w, before, after)
		}
	}
	// The words that gain go first, because a commit changes which words use the face.
	if e.in != noLetter {
		r.work += r.with[e.in].Len()
		for w := range r.with[e.in].All() {
			if r.missing[w] != 0 && !r.uses(w, e.out, e.block) {
				redo(w, 0)
			}
		}
	}
	if e.out != noLetter {
		r.work += 2 * r.with[e.out].Len()
		for w := range r.with[e.out].All() {
			if r.uses(w, e.out, e.block) {
				redo(w, problem.Block(e.block))
			}
		}
	}
}
