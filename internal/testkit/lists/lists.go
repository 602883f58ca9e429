// Package lists has word lists that are hard to design blocks for. The tight and refute lists are
// names drawn at random from SCOWL by Kevin Atkinson; see internal/english/LICENSE.
package lists

import "embed"

// Files has each list as a puzzle file.
//
//go:embed *.txt
var Files embed.FS
