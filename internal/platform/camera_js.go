package platform

import (
	"context"
	"image"
	"syscall/js"

	"ringcube/internal/text"
)

// watchCamera is the browser's [Platform.Camera].
func watchCamera(ctx context.Context, take func(*image.RGBA)) error {
	camera, err := await(Page.Call("openCamera"))
	if err != nil {
		return text.Errorf("the camera was refused, or there is none; choose photographs instead")
	}
	defer camera.Call("close")
	for ctx.Err() == nil {
		frame, err := await(camera.Call("nextFrame"))
		if err != nil {
			return text.Errorf("the camera has stopped")
		}
		picture := image.NewRGBA(image.Rect(0, 0, frame.Get("width").Int(), frame.Get("height").Int()))
		js.CopyBytesToGo(picture.Pix, frame.Get("data"))
		take(picture)
	}
	return ctx.Err()
}
