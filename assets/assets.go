// Package assets holds the data files that are built into the program.
package assets

import "embed"

// FS holds the files of this directory that the program reads.
//
//go:embed algorithms.tsv lessons
var FS embed.FS
