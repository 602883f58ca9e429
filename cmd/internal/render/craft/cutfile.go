package craft

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"math"
)

// svg returns the mat in the form that most cutters' programs take at true size. One reads 72 units as an inch
// whatever the file says, one stretches the ink to the canvas, and some ignore the style of a group or engrave
// what is filled.
func (m mat) svg(title string) []byte {
	const unitsPerInch = 72
	var f svgFile
	ink := m.ink()
	f.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%.4fin" height="%.4fin" viewBox="0 0 %s %s">`,
		ink.Width/inch, ink.Height/inch, decimal(ink.Width/inch*unitsPerInch), decimal(ink.Height/inch*unitsPerInch))
	f.add(`<title>%s</title>`, escape(title))
	for i, c := range m {
		if i == 0 || c.block != m[i-1].block {
			f.add(`<g id="block-%d">`, c.block)
		}
		f.add(`<path id="block-%d-%d" data-letter="%s" d="%s" %s/>`,
			c.block, c.face, escape(c.letter), c.outline.placed(unitsPerInch/inch, point{}).svg(), cutLine.svg())
		if i+1 == len(m) || c.block != m[i+1].block {
			f.add("</g>")
		}
	}
	return f.finish()
}

// dxf returns the mat as closed polylines in millimetres. It is of release 12, which every program reads.
func (m mat) dxf() []byte {
	var f bytes.Buffer
	ink := m.ink()
	// A DXF file is pairs of lines: a code, and its value.
	f.WriteString("0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n9\n$MEASUREMENT\n70\n1\n")
	f.WriteString("9\n$EXTMIN\n10\n0\n20\n0\n")
	fmt.Fprintf(&f, "9\n$EXTMAX\n10\n%s\n20\n%s\n", decimal(ink.Width), decimal(ink.Height))
	f.WriteString("0\nENDSEC\n0\nSECTION\n2\nENTITIES\n")
	for _, c := range m {
		for _, contour := range c.outline {
			f.WriteString("0\nPOLYLINE\n8\n0\n66\n1\n10\n0\n20\n0\n70\n1\n") // the last pair closes it
			for _, at := range contour {
				// Its y grows upwards.
				fmt.Fprintf(&f, "0\nVERTEX\n8\n0\n10\n%.3f\n20\n%.3f\n", math.Abs(at.x), math.Abs(ink.Height-at.y))
			}
			f.WriteString("0\nSEQEND\n8\n0\n")
		}
	}
	f.WriteString("0\nENDSEC\n")
	return dxfSeal.close(f.Bytes())
}

// A seal ends a file with a checksum. It lets a later run tell the file from someone's own, and from an edited one.
type seal string

const (
	svgSeal seal = "<!-- blocksat %08x -->\n</svg>\n"
	dxfSeal seal = "999\nblocksat %08x\n0\nEOF\n"
)

func (s seal) close(content []byte) []byte {
	return fmt.Appendf(bytes.Clone(content), string(s), crc32.ChecksumIEEE(content))
}

func (s seal) closes(file []byte) bool {
	end := len(file) - len(s.close(nil))
	return end > 0 && bytes.Equal(file, s.close(file[:end]))
}

// IsOwn reports whether a file is just as this package drew it.
func IsOwn(file []byte) bool { return svgSeal.closes(file) || dxfSeal.closes(file) }
