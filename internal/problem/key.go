package problem

import (
	"encoding/binary"
	"slices"
	"strings"
)

// Key returns a string that placements share just if they are the same layout.
func (p *Problem) Key(on Placement) string {
	if !p.Repeats {
		return p.partitionKey(p.Core(on))
	}
	rows := make([]string, len(p.Sizes))
	for b, size := range p.Sizes {
		row := make([]byte, 2+(len(on)+7)/8)
		binary.LittleEndian.PutUint16(row, uint16(size))
		for l, blocks := range on {
			if blocks.Has(b) {
				row[2+l/8] |= 1 << (l % 8)
			}
		}
		rows[b] = string(row)
	}
	slices.Sort(rows)
	return strings.Join(rows, "")
}

// partitionKey numbers the blocks in order of their first letters.
func (p *Problem) partitionKey(on Placement) string {
	var names [64]byte
	named := byte(0)
	key := make([]byte, 0, len(on)+2*len(p.Sizes))
	for _, blocks := range on {
		if blocks == 0 {
			key = append(key, 0)
			continue
		}
		b := blocks.First() & 63
		if names[b] != 0 {
			key = append(key, names[b])
			continue
		}
		named++
		names[b] = named
		key = binary.LittleEndian.AppendUint16(append(key, named), uint16(p.Sizes[b]))
	}
	return string(key)
}
