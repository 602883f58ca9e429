package encode

// Every number that shapes a formula. A stored proof verifies only while its formula keeps its clauses,
// so only those that choose among options, which a file names, may change freely.

// Choices among options. Smaller puzzles are solved at once, and their plain formula is easier to read.
const (
	fewestBlocksToGroup = 6
	fewestBlocksToList  = 7
)

// Parting a block's letters into cliques. More rounds found few better, and the work bounds thousands of letters.
const mostRounds, partitionWork = 30, 1 << 25

// A word's letters.
const (
	// Past this, a constraint for each block is smaller than the word's pairs.
	pairsPerLetter = 4
	// But in words of up to so many letters, those that are barred spare most of the pairs.
	mostPairwise = 24
)

// Spare faces.
const (
	// Past these the bound cuts off little, and its counter outgrows the rest of the formula.
	mostSpare, mostLettersToCount = 24, 256
	// Lists of 60 short words have a few thousand crowded cliques. The steps bound the search for them.
	mostCliques, mostCliqueSteps = 50_000, 2_000_000
)

// A word on a set.
const (
	// Up to ten pigeons take a solver moments, and counting each mix of letters would slow a dictionary.
	longWord, mixed = 10, 8
	mostSplits      = 1024
)
