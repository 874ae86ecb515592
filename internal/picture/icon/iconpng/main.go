// Iconpng writes the program's icon to standard output, for scripts/release.sh.
package main

import (
	"flag"
	"image/png"
	"log"
	"os"

	"ringcube/internal/picture/icon"
)

func main() {
	size := flag.Int("size", 256, "width and height in pixels") // not prose: only the release script runs this
	flag.Parse()
	if err := png.Encode(os.Stdout, icon.Image(*size)); err != nil {
		log.Fatal(err)
	}
}
