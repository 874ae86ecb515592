//go:build !linux && !windows && !js

package platform

import "errors"

// No library offers this system's file dialog without cgo.
const hasFileDialog = false

func showFileDialog(Choice) ([]string, error) { return nil, errors.ErrUnsupported }
