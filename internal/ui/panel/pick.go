package panel

import (
	"context"

	"ringcube/internal/files"
	"ringcube/internal/platform"
	"ringcube/internal/text"
)

// Pick shows the system's dialog, and hands on the files that are picked there, if any are.
func (k *Kit) Pick(choice platform.Choice, take func([]files.Given)) {
	if k.Platform.PickFiles == nil {
		k.Notices.Tell(text.Say("There is no file dialog on this system, so drop the file on the window instead."))
		return
	}
	k.Jobs.Start(&k.picking, func(context.Context, func(func())) func() {
		picked, err := k.Platform.PickFiles(choice)
		return func() {
			if err != nil {
				k.Notices.Warn(err)
			} else if len(picked) > 0 {
				take(picked)
			}
		}
	})
}
