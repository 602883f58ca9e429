package bench

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"

	"github.com/rivo/uniseg"

	"github.com/blocksat/blocksat/internal/text"
)

// A chart's measures, in pixels.
const (
	plotLeft, plotRight = 80, 620
	plotTop, plotBottom = 40, 360
	legendLeft          = plotRight + 36
	legendStep          = 20
	letterWidth         = 7 // a little over the font's mean
)

// Okabe and Ito's colours, which colour-blind readers can tell apart. After the last they return, with dashes.
var palette = []string{"#000000", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#56b4e9", "#e69f00"}

// An axis has a tick at each step, from its first value to its last.
type axis struct {
	title             string
	first, last, step float64
	tick              func(float64) string
}

// timeAxis counts in powers of ten, and has room for each row.
func timeAxis(title string, rows []Row) axis {
	const overshoot = 0.04 // a run ends a little after its limit, which needs no further power
	a := axis{title, -2, -1, 1, func(power float64) string { return Seconds(math.Pow(10, power)) }}
	for _, r := range rows {
		if r.Verdict != Failed {
			power := math.Log10(r.Median)
			a.first, a.last = min(a.first, math.Floor(power)), max(a.last, math.Ceil(power-overshoot))
		}
	}
	return a
}

// countAxis has ticks at round numbers, and room for low and high.
func countAxis(title string, low, high float64) axis {
	const mostSteps = 12
	step := 1.0
	for i := 0; high-low > mostSteps*step; i++ {
		step *= []float64{2, 2.5, 2}[i%3]
	}
	first := math.Floor(low/step) * step
	last := max(math.Ceil(high/step)*step, first+step)
	return axis{title, first, last, step, func(n float64) string { return fmt.Sprintf("%.0f", n) }}
}

func (a axis) share(value float64) float64 { return (value - a.first) / (a.last - a.first) }

// A chart is two axes, what is drawn between them, and its legend.
type chart struct {
	bytes.Buffer
	across, up   axis
	lines, width int // of the legend
}

func newChart(title string, across, up axis) *chart {
	const centred = `text-anchor="middle"`
	c := &chart{across: across, up: up}
	c.label(plotLeft, plotTop-16, `font-size="15"`, title)
	for v := across.first; v <= across.last; v += across.step {
		c.printf(`<path d="M%.1f %dV%d" stroke="#ddd"/>`, c.x(v), plotTop, plotBottom)
		c.label(c.x(v), plotBottom+18, centred, across.tick(v))
	}
	for v := up.first; v <= up.last; v += up.step {
		c.printf(`<path d="M%d %.1fH%d" stroke="#ddd"/>`, plotLeft, c.y(v), plotRight)
		c.label(plotLeft-10, c.y(v)+4, `text-anchor="end"`, up.tick(v))
	}
	c.label((plotLeft+plotRight)/2, plotBottom+38, centred, across.title)
	c.label(-(plotTop+plotBottom)/2, 20, centred+` transform="rotate(-90)"`, up.title)
	return c
}

func (c *chart) x(value float64) float64 {
	return plotLeft + (plotRight-plotLeft)*c.across.share(value)
}

func (c *chart) y(value float64) float64 { return plotBottom - (plotBottom-plotTop)*c.up.share(value) }

func (c *chart) printf(format string, args ...any) { fmt.Fprintf(&c.Buffer, format+"\n", args...) }

func (c *chart) label(x, y float64, attributes, content string) {
	fmt.Fprintf(&c.Buffer, `<text x="%.1f" y="%.1f" %s>`, x, y, attributes)
	_ = xml.EscapeText(c, []byte(text.Printable(content))) // a buffer does not fail
	c.printf("</text>")
}

// explain adds a line to the legend, and returns the height for its sample.
func (c *chart) explain(meaning string) float64 {
	y := float64(plotTop + legendStep*c.lines + legendStep/2)
	c.lines, c.width = c.lines+1, max(c.width, letterWidth*uniseg.StringWidth(meaning))
	c.label(legendLeft+36, y+4, "", meaning)
	return y
}

func colour(solver int) string { return palette[solver%len(palette)] }

// curve draws a solver's path, and names it in the legend.
func (c *chart) curve(solver int, t Total, path string) {
	y, round := c.explain(fmt.Sprintf("%s (%d/%d)", t.Solver, t.Solved, t.Files)), solver/len(palette)
	c.printf(`<path d="%s M%d %.1fh28" fill="none" stroke="%s" stroke-width="2" stroke-dasharray="%d %d"/>`,
		path, legendLeft, y, colour(solver), 12/(round+1), 3*round)
}

func (c *chart) svg() []byte {
	const format = `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"` +
		` font-family="Arial,sans-serif" font-size="12">
<rect width="100%%" height="100%%" fill="white"/>
%s</svg>
`
	return fmt.Appendf(nil, format, legendLeft+50+c.width, max(plotBottom+50, plotTop+legendStep*(c.lines+1)), c.Bytes())
}
