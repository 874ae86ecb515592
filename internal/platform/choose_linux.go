package platform

import (
	"strings"

	"github.com/rymdport/portal/filechooser"
)

const hasFileDialog = true

// showFileDialog asks the desktop's portal, which shows the dialog of GNOME, KDE or whatever is running.
func showFileDialog(c Choice) (paths []string, err error) {
	filter := &filechooser.Filter{Name: c.Kind}
	for _, extension := range c.Extensions {
		for _, spelled := range []string{extension, strings.ToUpper(extension)} {
			filter.Rules = append(filter.Rules, filechooser.Rule{Pattern: "*" + spelled})
		}
	}
	filters := []*filechooser.Filter{filter}
	if c.Save {
		paths, err = filechooser.SaveFile("", c.Title,
			&filechooser.SaveFileOptions{Filters: filters, CurrentName: c.Name})
	} else {
		paths, err = filechooser.OpenFile("", c.Title,
			&filechooser.OpenFileOptions{Filters: filters, Multiple: c.Several})
	}
	for i, address := range paths {
		paths[i] = strings.TrimPrefix(address, "file://")
	}
	return paths, err
}
