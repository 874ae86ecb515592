// Icns turns a PNG on standard input into a macOS icon on standard output.
//
// Its module also pins go-winres, and keeps both out of the program's go.mod.
package main

import (
	"image/png"
	"log"
	"os"

	"github.com/jackmordaunt/icns/v3"
)

func main() {
	picture, err := png.Decode(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	if err := icns.Encode(os.Stdout, picture); err != nil {
		log.Fatal(err)
	}
}
