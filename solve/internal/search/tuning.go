package search

// Work is in the units of package work. The turns, the restarts, exact cover and breakout
// fix the order of [StableLayouts], so to change them changes the puzzle that a seed gives.
//
// These were tried, and were no faster:
//   - tabu search in place of breakout;
//   - all Hall sets, by matching each word, where backtracking has only those of one letter or block;
//   - the least constraining block first, and pinning the best-connected word;
//   - widening the candidates by stages, and ranking them again at each depth;
//   - listing the candidates of short words as independent sets, except on 100 letters or more with words to spare.

// Taking turns.
const (
	workSlice = 1 << 20 // a millisecond between looks at a context
	turnWork  = 20_000  // long beside a switch of coroutines, and short beside the start of a process
	// Remembering layouts filters out those that two strategies find. Past this
	// many, the first strategy goes on alone if it can do without that.
	mostRemembered = 1 << 18
	// maxRemembered bounds the memory of a search that has to remember every layout.
	maxRemembered = 5_000_000
	// Each choice of exceptions is a search of its own, and past so many SAT is quicker to see that most are empty.
	mostCases = 2000
	// Where more words than one in so many have several splits, their sure letters say little, and the cases multiply.
	wordsPerSplitWord = 8
)

// Spreading over cores.
const (
	// A search shorter than this, some 50 ms, starts no goroutine. A longer one does this much twice.
	workOnOneCore = 30_000_000
	// Waking a goroutine takes as long as a short turn, so turns are handed over many at a time.
	turnsInBatch = 64
	// What a strategy has done ahead when the search ends is wasted, and took a core from the one that ended it.
	batchesAhead = 2
	// Enough that one long branch does not leave the other cores idle.
	branchesAhead = 256
	// A branch that is ahead waits when it holds this many layouts.
	layoutsAhead = 64
	// A node is split only with branches enough for the cores, and so near the root that they are long.
	fewestBranches, deepestSplit = 4, 2
)

// Restarts and exact cover.
const (
	restartNodes   = 300     // enough to place every letter of a 16×16 puzzle once
	restartMemory  = 0.9     // of the weights, so that old conflicts fade
	sweeps         = 20      // in ranking candidates: only the order matters, which settles before the shares do
	manyCandidates = 500     // from here on, their order is worth working out
	maxCandidates  = 1 << 20 // more mean a puzzle so loose that backtracking does better

	maxCandidateFaces = 1 << 25 // in all, which bounds their memory where blocks are large
)

// Short words.
const (
	// Looking ahead pays on a block that needs a few more letters, and has at most so many to choose from for each.
	fewestNeeded, mostChoices = 3, 3
)

// Counting.
const (
	cachedWords    = 1 << 17  // past a megabyte, each look-up waits for memory
	mostTallyWords = 12 << 20 // two tallies, with their slots and the slack of growing, then stay under 512 MB
)

// Local search for one layout.
const (
	baseWeight = 4   // of a pair, so that one bump tips a tie but does not outweigh a clash
	fadeEvery  = 100 // bumps, after which old weight counts for less
	// Most tries keep to the tiles that are there, but a tile may cost a face that single letters save.
	untiledEvery = 3
)

// Annealing by swaps, for one layout with repeats. Costs are in hundredths of a letter that finds no block.
const (
	startWeight = 100
	temperature = 25
	paintCost   = 300 // of using up a blank, so that a layout with room to spare has few faces to paint
	// What is wrong gains weight often, and gains fade by one part in ten. Slower gains find layouts later.
	weightGain, movesPerGain  = 20, 20
	decayShare, movesPerDecay = 10, 1000

	blindEvery  = 4 // moves; the others bring a letter to where an unspelled word could use it
	swapEvery   = 3 // moves of a spare face, which the others repaint
	excuseEvery = 8 // moves, of which one tries another word as an exception
)

// Annealing for the most words.
const (
	// The temperature is a share of what a move typically loses, so that it suits any weights.
	hottest, coldest = 0.06, 0.012

	mostSlicedBlocks = 9       // slicing takes k·2^(k−1) steps, so on more a rematcher is quicker
	groupWidth       = 64      // machine words in a sliced row: the rows of six blocks then take 32 KB
	mostSlicedCells  = 1 << 27 // letters times words; past that the sliced rows take over 100 MB
	mostProposals    = 8       // times that the commonest letter is proposed for once that the rarest is
	lettersPerBlank  = 8       // proposals of letters for each of a blank, which only "not" words call for
	lossMemory       = 64      // losing moves over which the typical loss is averaged
	stepsPerLook     = 16      // at the context, which costs about as much as a small step

	firstSteps      = 30                  // for each face: enough to try most letters on it
	mostDoublings   = 14                  // so that a run ends within minutes, and counts
	runsPerDoubling = 6                   // so that no length is judged by one run's luck
	idleRuns        = 4 * runsPerDoubling // without a better layout, after which longer ones seldom help
)

// Dice for rolls.
const (
	diceWork          = 3e9  // ends the search of a long list; more than twice as much gained under 1%
	diceStepsEach     = 60   // for each die, which ends that of a short one
	diceStepsPerBatch = 16   // after which a step takes 64 more rolls
	diceChanges       = 4000 // tried in a step: about each that two cubes allow

	diceNeedWork, diceBatchWork = 6, 10_000
)
