// Package render gives the results of jobs as text, and puzzles as HTML sheets
// to print. Package craft draws blocks to make.
package render
