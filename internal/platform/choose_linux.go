package platform

import (
	"strings"

	"github.com/rymdport/portal/filechooser"

	"ringcube/internal/text"
)

// chooseFile asks the desktop's portal, which shows the dialog of GNOME, KDE or whatever is running.
func chooseFile(c Choice) (string, error) {
	filters := []*filechooser.Filter{{Name: c.Kind, Rules: []filechooser.Rule{{Pattern: "*" + c.Extension}}}}
	var chosen []string
	var err error
	if c.Save {
		chosen, err = filechooser.SaveFile("", c.Title,
			&filechooser.SaveFileOptions{Filters: filters, CurrentName: c.Name})
	} else {
		chosen, err = filechooser.OpenFile("", c.Title, &filechooser.OpenFileOptions{Filters: filters})
	}
	if err != nil {
		return "", text.Errorf("this desktop offers no file dialog, so type the file's name instead")
	}
	return strings.TrimPrefix(strings.Join(chosen, ""), "file://"), nil
}
