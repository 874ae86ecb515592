package app

import (
	"context"
)

// paste goes to the field with the focus, or else the main one. The clipboard belongs to
// another program, which may be slow.
func (a *App) paste() {
	field := a.ui.Editing
	a.start(func(context.Context) func() {
		text, err := a.config.ReadClipboard()
		return func() {
			if err != nil {
				a.warn("Nothing could be pasted: " + err.Error())
				return
			}
			if field == nil {
				a.focusEntry()
				field = &a.entry.Field
			}
			field.Insert(text)
		}
	}).holds = true
}

func (a *App) copyText(text string) {
	a.start(func(context.Context) func() {
		err := a.config.WriteClipboard(text)
		return func() {
			if err != nil {
				a.warn("Nothing could be copied: " + err.Error())
			}
		}
	}).holds = true
}
