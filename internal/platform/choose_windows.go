package platform

import (
	"errors"

	"github.com/sqweek/dialog"
)

const hasFileDialog = true

// showFileDialog gives one file at most.
func showFileDialog(c Choice) ([]string, error) {
	var endings []string
	for _, extension := range c.Extensions {
		endings = append(endings, extension[1:])
	}
	builder := dialog.File().Title(c.Title).Filter(c.Kind, endings...)
	show := builder.Load
	if c.Save {
		show = builder.SetStartFile(c.Name).Save
	}
	path, err := show()
	if errors.Is(err, dialog.ErrCancelled) {
		return nil, nil
	}
	return []string{path}, err
}
