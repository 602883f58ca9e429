package bench

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"

	"github.com/rivo/uniseg"

	"github.com/blocksat/blocksat/internal/text"
)

// The plot's measures, in pixels.
const (
	plotLeft, plotRight = 60, 620
	plotTop, plotBottom = 40, 360
	legendLeft          = plotRight + 20
	legendStep          = 20
	letterWidth         = 7 // a little over the font's mean
)

// Okabe and Ito's colours, which colour-blind readers can tell apart. After the last they return, with dashes.
var palette = []string{"#000000", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#56b4e9", "#e69f00"}

// Plot draws as SVG, for each solver, how many instances it solves within a time.
func Plot(title string, totals []Total) []byte {
	p := newPlot(totals)
	width := legendLeft
	for _, t := range totals {
		width = max(width, legendLeft+50+letterWidth*uniseg.StringWidth(legend(t)))
	}
	height := max(plotBottom+50, plotTop+legendStep*(len(totals)+1))
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"`+
		` font-family="Arial,sans-serif" font-size="12">`, width, height)
	p.printf(`<rect width="100%%" height="100%%" fill="white"/>`)
	p.label(plotLeft, plotTop-16, `font-size="15"`, title)
	p.drawAxes()
	for i, t := range totals {
		p.drawSolver(i, t)
	}
	p.printf("</svg>")
	return p.Bytes()
}

type plot struct {
	bytes.Buffer
	first, last float64 // the powers of ten at the ends of the time axis
	instances   int
}

func newPlot(totals []Total) *plot {
	p := &plot{first: -2, last: -1, instances: 1} // starting a process takes about 10 ms
	for _, t := range totals {
		p.instances = max(p.instances, t.Files)
		for _, seconds := range t.Times {
			power := math.Log10(seconds)
			p.first, p.last = min(p.first, math.Floor(power)), max(p.last, math.Ceil(power))
		}
	}
	return p
}

func (p *plot) x(power float64) float64 {
	return plotLeft + (plotRight-plotLeft)*(power-p.first)/(p.last-p.first)
}

func (p *plot) y(solved int) float64 {
	return plotBottom - (plotBottom-plotTop)*float64(solved)/float64(p.instances)
}

func (p *plot) printf(format string, args ...any) { fmt.Fprintf(&p.Buffer, format+"\n", args...) }

func (p *plot) label(x, y float64, attributes, content string) {
	fmt.Fprintf(&p.Buffer, `<text x="%.1f" y="%.1f" %s>`, x, y, attributes)
	_ = xml.EscapeText(p, []byte(text.Printable(content))) // a buffer does not fail
	p.printf("</text>")
}

func (p *plot) drawAxes() {
	const centred, mostTicks = `text-anchor="middle"`, 10
	for power := p.first; power <= p.last; power++ {
		p.printf(`<path d="M%.1f %dV%d" stroke="#ddd"/>`, p.x(power), plotTop, plotBottom)
		p.label(p.x(power), plotBottom+18, centred, Seconds(math.Pow(10, power)))
	}
	for solved := 0; solved <= p.instances; solved += (p.instances + mostTicks - 1) / mostTicks {
		p.printf(`<path d="M%d %.1fH%d" stroke="#ddd"/>`, plotLeft, p.y(solved), plotRight)
		p.label(plotLeft-8, p.y(solved)+4, `text-anchor="end"`, fmt.Sprint(solved))
	}
	p.label((plotLeft+plotRight)/2, plotBottom+38, centred, "time for one instance, whole process")
	p.label(-(plotTop+plotBottom)/2, 20, centred+` transform="rotate(-90)"`, "instances solved")
}

func (p *plot) drawSolver(i int, t Total) {
	round := i / len(palette)
	stroke := fmt.Sprintf(`fill="none" stroke="%s" stroke-width="2" stroke-dasharray="%d %d"`,
		palette[i%len(palette)], 12/(round+1), 3*round)
	steps := fmt.Sprintf("M%d %d", plotLeft, plotBottom)
	for n, seconds := range t.Times {
		steps += fmt.Sprintf("H%.1fV%.1f", p.x(math.Log10(seconds)), p.y(n+1))
	}
	y := float64(plotTop + legendStep*i + legendStep/2)
	p.printf(`<path d="%sH%d M%d %.1fh28" %s/>`, steps, plotRight, legendLeft, y, stroke)
	p.label(legendLeft+36, y+4, "", legend(t))
}

func legend(t Total) string { return fmt.Sprintf("%s (%d/%d)", t.Solver, t.Solved, t.Files) }
