package engine

// Work is in the units of package work.

// The choices of auto. The families of ./benchmarks are behind them.
const (
	// Up to the sizes that are published, SAT takes no longer than starting the program.
	mostSATBlocks, mostSATLetters = 5, 30
	mostSATBlocksWithRepeats      = 3
	// Each layout costs SAT a clause, and direct search lists them some fifty times as fast.
	mostSATLayouts = 100
	// On more blocks, a word that cannot be spelled can be a pigeonhole proof.
	mostSATSetBlocks = 6
)

// Formulas.
const (
	// Past 3k³ candidates for k blocks, the plain formula is the quicker; and k counts only up to 20.
	candidatesPerCube, mostListingBlocks = 3, 20
	listingWork                          = 20e9 // which the largest lists that still pay can take
	// With selectors no two words share a clause, which is too costly for a long list.
	mostSelectors = 1000
	// So many kept models spell most words of a dictionary, and still fit a processor's cache.
	mostModels, mostModelBytes = 8192, 4 << 20
	// The most words times blocks for a proof of the most words: in seconds at worst, and where something ends it.
	alwaysProvable, oftenProvable = 56, 400
)

// SAT as the rival of direct search.
const (
	// For Auto. Direct search is ahead on fewer blocks, on no more blocks than faces, and on long words.
	// With more letters, the formula takes longer to write than a head start.
	fewestRivalBlocks, mostRivalLetters = 9, 200
	rivalAfter                          = 20e6 // of direct search, in which most puzzles end

	stretchesAhead  = 8       // of the rival's work, some 40 ms: enough to keep a second core busy
	rivalLayoutWork = 500e3   // about what each layout costs it
	mostRivalled    = 1 << 18 // layouts, which must be remembered, since both find them
)

// Local search beside a proof.
const (
	workPerCell       = 2000 // a few dozen moves for each letter of each word on each block
	quickSATWork      = 2e8  // in its place, for a SAT solver that works alone: enough where there is room
	headStart         = 7    // rounds, each twice as long as the last, before the backend's layout counts
	lastLongerRound   = 16   // past which starting afresh finds more than going on
	mostAnnealingWork = 60e9 // for the most words: about a minute on one core
)

// BriefWork is a few seconds, in which most questions that can be settled at all are.
const BriefWork = 5e9
