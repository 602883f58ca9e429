package report

import (
	"bytes"
	"image/color"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"

	"github.com/blocksat/blocksat/internal/bench"
)

// Plots returns SVG files by name, for the planted puzzles that have a layout.
func Plots(run Run) (map[string][]byte, error) {
	planted := rows(run.Rows).where(func(r Row) bool { return strings.HasPrefix(r.Family, "planted-") })
	shared := planted.shared()
	if len(shared.solved()) == 0 {
		return nil, nil
	}
	cactus := newPlot("Planted puzzles solved within a time", "time for one puzzle, whole process", "puzzles solved")
	cactus.X.Scale, cactus.X.Tick.Marker = plot.LogScale{}, timeTicks{}
	// On a logarithmic axis, gonum leaves a gap above the plot for a long label.
	growth := newPlot("Mean time of the whole process (a time-out counts as twice the limit)", "faces", "time")
	growth.Y.Scale, growth.Y.Tick.Marker = plot.LogScale{}, timeTicks{}
	var sizeTicks plot.ConstantTicks
	fullWords := append(planted.of("planted-small", ""), planted.of("planted-large", "")...)
	sizes := slices.Compact(fullWords.sorted(func(r Row) float64 { return float64(r.Size) }))
	for _, size := range sizes {
		sizeTicks = append(sizeTicks, plot.Tick{Value: size, Label: bench.Whole(size)})
	}
	growth.X.Tick.Marker = sizeTicks

	for i, solver := range planted.solvers() {
		own := func(r Row) bool { return r.Solver == solver }
		var within, bySize plotter.XYs
		for n, s := range shared.where(own).solved().sorted(Row.penalised) {
			within = append(within, plotter.XY{X: s, Y: float64(n + 1)})
		}
		for _, size := range sizes {
			sized := fullWords.where(own).where(func(r Row) bool { return float64(r.Size) == size })
			if len(sized) > 0 && len(sized.tried()) == len(sized) {
				bySize = append(bySize, plotter.XY{X: size, Y: sized.par2() / float64(len(sized))})
			}
		}
		for p, points := range map[*plot.Plot]plotter.XYs{cactus: within, growth: bySize} {
			if err := addSeries(p, solver, i, points); err != nil {
				return nil, err
			}
		}
	}
	// A margin keeps marks off the frame, and a single point from spanning nothing.
	cactus.X.Min, cactus.X.Max, cactus.Y.Min = cactus.X.Min/1.2, cactus.X.Max*1.2, 0
	growth.Y.Min, growth.Y.Max = growth.Y.Min/1.2, growth.Y.Max*1.2
	plots := map[string]*plot.Plot{"solved.svg": cactus}
	if len(fullWords) > 0 {
		plots["size.svg"] = growth
	}
	return draw(plots)
}

// shared keeps the solvers that were entered for every instance, and the instances
// that all of those ran, so that no curve is lower for having had fewer chances.
func (rs rows) shared() rows {
	type instance struct{ family, name string }
	skipped := map[instance]bool{}
	entries := map[string]int{}
	for _, r := range rs {
		skipped[instance{r.Family, r.Instance}] = false
		entries[r.Solver]++
	}
	everywhere := rs.where(func(r Row) bool { return entries[r.Solver] == len(skipped) })
	for _, r := range everywhere {
		if r.Skipped {
			skipped[instance{r.Family, r.Instance}] = true
		}
	}
	return everywhere.where(func(r Row) bool { return !skipped[instance{r.Family, r.Instance}] })
}

func draw(plots map[string]*plot.Plot) (map[string][]byte, error) {
	const family = "font-family:Liberation Sans"
	files := map[string][]byte{}
	for name, p := range plots {
		svg, err := p.WriterTo(20*vg.Centimeter, 11*vg.Centimeter, "svg")
		if err != nil {
			return nil, err
		}
		var b bytes.Buffer
		if _, err := svg.WriteTo(&b); err != nil {
			return nil, err
		}
		files[name] = []byte(strings.ReplaceAll(b.String(), family, family+",Arial,sans-serif"))
	}
	return files, nil
}

func newPlot(title, x, y string) *plot.Plot {
	plot.DefaultFont = font.Font{Typeface: "Liberation", Variant: "Sans"}
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, x, y
	p.Legend.Padding = vg.Points(2)
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = color.Gray{Y: 225}, color.Gray{Y: 225}
	p.Add(grid)
	return p
}

// Okabe and Ito's colours, which colour-blind readers can tell apart.
var palette = []color.RGBA{
	{0, 0, 0, 255}, {0, 114, 178, 255}, {86, 180, 233, 255}, {0, 158, 115, 255},
	{213, 94, 0, 255}, {204, 121, 167, 255}, {230, 159, 0, 255},
}

func addSeries(p *plot.Plot, name string, i int, points plotter.XYs) error {
	if len(points) == 0 {
		return nil
	}
	line, marks, err := plotter.NewLinePoints(points)
	if err != nil {
		return err
	}
	line.Color, line.Width = palette[i%len(palette)], vg.Points(1.2)
	marks.Color, marks.Shape, marks.Radius = line.Color, plotutil.Shape(i), vg.Points(2)
	p.Add(line, marks)
	p.Legend.Add(name, line, marks)
	return nil
}

type timeTicks struct{}

func (timeTicks) Ticks(least, most float64) []plot.Tick {
	ticks := plot.LogTicks{}.Ticks(least, most)
	for i, tick := range ticks {
		if tick.Label != "" {
			ticks[i].Label = bench.Seconds(tick.Value)
		}
	}
	return ticks
}
