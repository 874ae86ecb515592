package main

import (
	"ringcube/internal/platform"
	"ringcube/internal/window"
)

// In a browser the program runs twice: in the page, and in a worker that does the page's long work.
func main() {
	if platform.InWorker() {
		platform.Work()
	}
	window.RunInPage()
}
