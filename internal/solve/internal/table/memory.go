package table

import "unsafe"

// Allocate returns zeroed memory for a table that will be read at random.
func Allocate(size int) []byte {
	data := make([]byte, size)
	preferLargePages(data)
	return data
}

// New is Allocate for a table of another type.
func New[T any]() *T {
	t := new(T)
	preferLargePages(unsafe.Slice((*byte)(unsafe.Pointer(t)), unsafe.Sizeof(*t)))
	return t
}
