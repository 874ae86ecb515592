package table

import "golang.org/x/sys/unix"

// With small pages, nearly every read of a table would miss the address cache too.
func preferLargePages(data []byte) {
	_ = unix.Madvise(data, unix.MADV_HUGEPAGE) // only advice: the table works without
}
