package render_test

import (
	"bytes"
	"context"
	"fmt"
	"image/gif"
	"image/png"
	"log"
	"strings"
	"time"

	"ringcube/cube"
	"ringcube/render"
)

func ExamplePNG() {
	var file bytes.Buffer
	halfway := cube.Frame{Move: cube.R.Turn(1), Progress: 0.5}
	if err := render.PNG(&file, halfway, render.Options{View: "cube", Width: 200}); err != nil {
		log.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.Bounds().Size())
	// Output: (200,200)
}

func ExampleSVG() {
	var file strings.Builder
	if err := render.SVG(&file, cube.Frame{}, render.Options{View: "net", Numbers: true, Light: true}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(file.String(), "<text"), "labels")
	// Output: 54 labels
}

func ExampleGIF() {
	var file bytes.Buffer
	moves := cube.Moves{cube.R.Turn(1), cube.R.Turn(-1)}
	options := render.Options{Width: 200, TurnTime: 200 * time.Millisecond}
	if err := render.GIF(context.Background(), &file, cube.State{}, moves, options); err != nil {
		log.Fatal(err)
	}
	animation, err := gif.DecodeAll(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(animation.Image), "frames, with a hold at each end")
	// Output: 55 frames, with a hold at each end
}
