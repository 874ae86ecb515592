package panel

import (
	"context"

	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// Paste puts the clipboard's text into a field, which is asked for once the
// text is there. The clipboard belongs to another program, which may be slow.
func (k *Kit) Paste(into func() *widget.Editor) {
	k.Jobs.Hold(func(context.Context) func() {
		pasted, err := k.Platform.ReadClipboard()
		if err != nil {
			return func() { k.Notices.Warn(text.Errorf("nothing could be pasted: %w", err)) }
		}
		if pasted == "" {
			return func() { k.Notices.Tell(text.Say("There is no text on the clipboard.")) }
		}
		return func() { into().Insert(pasted) }
	})
}

func (k *Kit) copyText(copied string) {
	k.Jobs.Hold(func(context.Context) func() {
		if err := k.Platform.WriteClipboard(copied); err != nil {
			return func() { k.Notices.Warn(text.Errorf("nothing could be copied: %w", err)) }
		}
		return func() {}
	})
}
