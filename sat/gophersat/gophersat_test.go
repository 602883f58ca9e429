package gophersat_test

import (
	"testing"

	"github.com/blocksat/blocksat/sat/gophersat"
	"github.com/blocksat/blocksat/sat/sattest"
)

func TestConformance(t *testing.T) { sattest.Run(t, gophersat.New, 4000) }
