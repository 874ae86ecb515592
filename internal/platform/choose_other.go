//go:build !linux && !windows

package platform

// No library offers this system's file dialog without cgo.
var chooseFile func(Choice) (string, error)
