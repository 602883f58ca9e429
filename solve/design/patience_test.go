package design_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
)

// stalled never answers, as a solver on a hard proof does.
type stalled struct{}

func (stalled) Add(...cnf.Lit) {}

func (stalled) Solve(ctx context.Context, _ ...cnf.Lit) (sat.Result, error) {
	<-ctx.Done()
	return sat.Result{}, ctx.Err()
}

func TestFewestSettlesForTheBestFound(t *testing.T) {
	// Counting allows two blocks, but three letters that all share words need three, or a fourth face.
	p := &puzzle.Puzzle{Faces: []int{2}, Words: []puzzle.Word{"AB", "BC", "CA", "D"}, Repeats: true}
	solver := sat.Factory(func() sat.Solver { return stalled{} })
	r, err := design.Fewest(t.Context(), p, solve.Options{Solver: &solver, Patience: 10 * time.Millisecond}, nil)
	if err != nil || len(r.Layout) != 3 || r.AtLeast != 2 || !errors.Is(r.Stopped, solve.ErrOutOfPatience) {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestADesignOnSATAloneEndsByItself(t *testing.T) {
	// Eight blocks cannot do, and the proof of that is long.
	p := read(t, `words:
LAREDO CARNEY SAUTERNE AEOLUS COSBY FUKUOKA ROLLAND HEZEKIAH COCHRAN BRUCKNER ALCINDOR DUTCHMEN TITICACA FANNY
CAPUCHIN JENNER ARCHIE NADER CICERO JODIE GAGARIN CLARK IYAR HEIMLICH GUINEANS FUJI NEWPORT ASOKA KODAK CAPRA
MEDAN ZOLA CELT SEIKO KNIEVEL CARROLL ROBERT SHELBY MANTECA BABYLON ANNABEL VERNE DARRELL NICHOLE OLAJUWON
FIDO HICKMAN KLINGON FRAN GALLO ANGLICAN JOANNE PEKINESE TILLICH FIDEL NAHUATL MIRANDA LONGMONT MOLL RHENISH
TROJAN MARKHAM ISABELLA MORENO ABERDEEN ALHENA WAIKIKI PEGGY TOBAGO EINSTEIN USTINOV LEOS LANSING PITTMAN
THORNTON KUHN OLAF ANTONE KENT BRAY WILDA BARBADOS TBILISI TAGORE BIRO EVANS BABUR WHARTON JERICHO SIBERIAN
HALSEY URIEL CHE BELEM TEMECULA DANIEL ALPS KAZAN MACIAS ALGIERS RANGOON DJAKARTA BIRD SWANEE WEBERN NAVAJOES
HINDU AQUILA EURASIAN AGUILAR LISTER MULTAN BONNER TIMOTHY PUNJABI BARTON ARAMCO DURHAMS BAGHDAD COLLEEN
KORANS FORESTER SUMATRA NAURU DIXIE BAKU SPOCK SALK NELLY JAIN OXONIAN LINUX SEP ELMIRA MAURA LONG GOTHS
NICKOLAS VLAD KOUFAX TITIAN BALKHASH REGINAE TADZHIK VERMEER WHITTIER HARRODS AMES YEAGER ISCARIOT BARRY
MERRICK JAMAICA AYERS GUOFENG DOCTOR BAIRD SIMPSON SAAR WALES SISTERS SULAWESI MORRISON GAVIN KILLEEN KATRINA
LIBYA LIBRAS SHARRON ELLEN YMIR CALVIN CASTRO LIZ PURDUE MARATHA BUSH MUGABE GOSPELS PYRENEES`)
	var stats solve.Stats
	opts := solve.Options{Backend: solve.Gini, Patience: 10 * time.Millisecond, Stats: &stats}
	r, err := design.Fewest(t.Context(), p, opts, nil)
	if err != nil || r.Layout == nil || !errors.Is(r.Stopped, solve.ErrOutOfPatience) || stats.Backend != "gini" {
		t.Errorf("got %+v by %s, %v", r, stats.Backend, err)
	}
}

// Local search sees at once that the split which it takes cannot fit. That must not use up the proof's budget.
func TestAnotherSplitIsStillTried(t *testing.T) {
	for text, want := range map[string]int{
		"faces: 1\ntiles: SH HE\nwords: AS SHE":                       3,
		"faces: 2\ntiles: AS HE ES SH\nnot: SE\nwords: ASE SAS ESH E": 2,
	} {
		for _, backend := range []solve.Backend{solve.Auto, solve.Direct} {
			opts := solve.Options{Backend: backend, Patience: time.Minute}
			got, err := design.Fewest(t.Context(), read(t, "repeats: yes\n"+text), opts, nil)
			if err != nil || len(got.Layout) != want || !got.Optimal() {
				t.Errorf("%s on %s: got %+v, %v", text, backend, got, err)
			}
		}
	}
}
