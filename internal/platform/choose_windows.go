package platform

import (
	"errors"

	"github.com/sqweek/dialog"
)

func chooseFile(c Choice) (string, error) {
	builder := dialog.File().Title(c.Title).Filter(c.Kind, c.Extension[1:])
	show := builder.Load
	if c.Save {
		show = builder.SetStartFile(c.Name).Save
	}
	path, err := show()
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
