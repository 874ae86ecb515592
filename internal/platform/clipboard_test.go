//go:build !js

package platform

import (
	"syscall"
	"testing"
)

func TestACopiedNULBecomesAStringThatTheSystemTakes(t *testing.T) {
	copied := withoutNUL("R\x00U’")
	if _, err := syscall.BytePtrFromString(copied); err != nil || copied != "R\uFFFDU’" {
		t.Errorf("%q: %v", copied, err)
	}
}
