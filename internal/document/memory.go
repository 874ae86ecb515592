package document

import (
	"io/fs"
	"maps"
	"slices"
	"sync"
)

// Memory is a Store that lasts only as long as the program. The zero Memory is empty.
type Memory struct {
	saving sync.Mutex
	mu     sync.Mutex
	files  map[string][]byte
}

func (m *Memory) Read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if data, ok := m.files[name]; ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (m *Memory) Write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	m.files[name] = data
	return nil
}

func (m *Memory) Lock() (unlock func(), err error) {
	m.saving.Lock()
	return m.saving.Unlock, nil
}

func (m *Memory) Where(name string) string { return name }

// Names lists the files, in order.
func (m *Memory) Names() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Sorted(maps.Keys(m.files))
}
