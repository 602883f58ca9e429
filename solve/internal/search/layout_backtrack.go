package search

import "github.com/blocksat/blocksat/internal/problem"

// Backtracking places one letter at a time. Each block has a bit set of the
// letters that may still go on it, so one machine word tests 64 letters. It
// branches on the letter with the fewest blocks for the most past conflicts
// (dom/wdeg: Boussemart, Hemery, Lecoutre and Sais, 2004).
//
// Empty blocks of one size are interchangeable. Once a letter has been tried on
// one of them it is ruled out for all, so each layout is met exactly once.

const backtrackerSupports = problem.NotWords | problem.KnownBlocks | problem.UnevenBlocks | problem.Quotas

type backtracker struct {
	*problem.Problem
	graph     *problem.Graph
	spanning  []problem.Set
	mates     [][]letter // the known block of each letter
	forbidden [][]letter
	sameSize  []blocks
	spare     int       // faces that stay blank
	weight    []float32 // conflicts of each letter
	on        placement // where each letter is, or last was
	nodes     []*node   // one for each depth
	meter     *meter
	nodesLeft int // before a restart; negative if there will be none

	looksAhead    bool
	rest, joiners problem.Set // scratch
}

// A node is the state of the search at one depth.
type node struct {
	bits     problem.Set   // backs the three below, to copy them at once
	may      []problem.Set // by block: unplaced letters that could go there
	has      []problem.Set // by block: placed letters
	unplaced problem.Set
	room     []int
	changed  blocks
}

func newBacktracker(p *problem.Problem, g *problem.Graph, looksAhead bool) *backtracker {
	n := len(p.Faces)
	s := &backtracker{
		Problem: p, graph: g, looksAhead: looksAhead, forbidden: p.Forbidden(), spare: p.Room() - n,
		spanning: problem.NewSets(len(g.Spanning), n), mates: make([][]letter, n),
		weight: make([]float32, n), on: make(placement, n), rest: problem.NewSet(n), joiners: problem.NewSet(n),
	}
	for i, clique := range g.Spanning {
		for _, l := range clique {
			s.spanning[i].Add(l)
		}
	}
	for _, group := range p.Known {
		for _, l := range group {
			s.mates[l] = group
		}
	}
	for l := range s.weight {
		s.weight[l] = s.baseWeight(l)
	}
	for b := range p.Sizes {
		s.sameSize = append(s.sameSize, p.SameSize(b))
	}
	return s
}

func (s *backtracker) node(depth int) *node {
	if depth == len(s.nodes) {
		k, width := len(s.Sizes), (len(s.Faces)+63)/64
		n := &node{bits: make(problem.Set, (2*k+1)*width), room: make([]int, k)}
		sets := make([]problem.Set, 2*k+1)
		for i := range sets {
			sets[i] = n.bits[i*width : (i+1)*width]
		}
		n.may, n.has, n.unplaced = sets[:k], sets[k:2*k], sets[2*k]
		s.nodes = append(s.nodes, n)
	}
	return s.nodes[depth]
}

func (s *backtracker) run(m *meter) bool {
	s.meter, s.nodesLeft = m, -1
	s.start()
	return true
}

// runWithRestarts starts again and again, after 1, 2, 1, 4, 1, 2, 1, 8... units
// of nodes, until it has a layout. Each letter first tries the block that it was
// last on, so little is lost, and the letters that caused conflicts move to the front.
func (s *backtracker) runWithRestarts(m *meter) bool {
	s.meter = m
	for run := 1; !m.stopped; run++ {
		s.nodesLeft = restartNodes * (run & -run)
		s.start()
		if s.nodesLeft != 0 {
			return true
		}
		for l, weight := range s.weight {
			s.weight[l] = float32(restartMemory*weight) + float32((1-restartMemory)*s.baseWeight(l))
		}
	}
	return false
}

func (s *backtracker) baseWeight(l int) float32 { return float32(1 + s.graph.Apart[l].Len()) }

func (s *backtracker) start() {
	root := s.node(0)
	clear(root.bits)
	copy(root.room, s.Sizes)
	for l := range s.Faces {
		root.unplaced.Add(letter(l))
	}
	for _, may := range root.may {
		copy(may, root.unplaced)
	}
	root.changed = s.AllBlocks()
	if longest := s.Longest(); longest >= 0 && s.Uniform() {
		for b, l := range s.Words[longest] {
			if !s.place(root, l, b) {
				return
			}
		}
	}
	s.explore(0)
}

func (s *backtracker) explore(depth int) {
	n := s.nodes[depth]
	for s.nodesLeft != 0 && s.propagate(n) {
		l, options := s.choose(n)
		if options == 0 {
			s.nodesLeft = -1
			s.meter.report(s.on)
			return
		}
		b := s.firstTry(n, l, options)
		child := s.node(depth + 1)
		copy(child.bits, n.bits)
		copy(child.room, n.room)
		child.changed = 0
		if s.place(child, l, b) {
			s.explore(depth + 1)
		}
		if s.nodesLeft > 0 {
			s.nodesLeft--
		}
		for twin := range s.sameSize[b].All() {
			if twin == b || n.room[twin] == s.Sizes[b] && n.room[b] == s.Sizes[b] {
				n.may[twin].Remove(l)
				n.changed |= problem.Block(twin)
			}
		}
	}
}

// firstTry returns the block that the letter was last on, or else the emptiest.
func (s *backtracker) firstTry(n *node, l letter, options blocks) int {
	if last := s.on[l] & options; last != 0 {
		return last.First()
	}
	b := options.First()
	for other := range options.All() {
		if n.room[other] > n.room[b] {
			b = other
		}
	}
	return b
}

// choose returns the letter to branch on and its blocks, or no blocks if all are placed.
func (s *backtracker) choose(n *node) (best letter, options blocks) {
	var bestScore float32
	for l := range n.unplaced.All() {
		var open blocks
		for b, may := range n.may {
			open |= blocks(may[l>>6]>>uint(l&63)&1) << uint(b&63)
		}
		if score := s.weight[l] / float32(open.Len()-1); score > bestScore {
			best, options, bestScore = l, open, score
		}
	}
	s.meter.spend(n.unplaced.Len() * (4 + len(n.may)))
	return best, options
}
