package app

// A scaffold for restructuring: it replays recorded input, and checks that every scene is drawn as it was.

import (
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"hash/fnv"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/screen/screentest"
)

var (
	rehash = flag.String("rehash", "", "record anew the hashes of the traces whose names begin so")
	dump   = flag.String("dump", "", "print the shapes of the scene `trace#step`")
)

const tracesFile = "testdata/traces.json.gz"

type trace struct {
	Name  string
	Seed  uint64
	Learn bool
	Steps []traceStep
}

type traceStep struct {
	Input     screen.Input
	Dropped   []byte
	Clipboard string
	Slow      bool
	Hash      uint32
}

func readTraces(t *testing.T) (traces []*trace) {
	file, err := os.Open(tracesFile)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.NewDecoder(unzipped).Decode(&traces); err != nil {
		t.Fatal(err)
	}
	return traces
}

func writeTraces(traces []*trace) error {
	var packed strings.Builder
	zipped := gzip.NewWriter(&packed)
	if err := json.NewEncoder(zipped).Encode(traces); err != nil {
		return err
	}
	if err := zipped.Close(); err != nil {
		return err
	}
	return os.WriteFile(tracesFile, []byte(packed.String()), 0o644)
}

// numbers returns all that decides how a shape looks, to a hundredth of a unit.
func numbers(s *scene.Shape) (rounded [20]int32) {
	c := s.Corners
	for i, v := range [...]float64{
		c[0].X, c[0].Y, c[1].X, c[1].Y, c[2].X, c[2].Y, c[3].X, c[3].Y, s.Radius, s.Stroke,
		s.Font.Size, float64(s.Font.Weight), s.Clip.X, s.Clip.Y, s.Clip.W, s.Clip.H,
		float64(s.Colour.R), float64(s.Colour.G), float64(s.Colour.B), float64(s.Colour.A),
	} {
		rounded[i] = int32(v*100 + 0.123)
	}
	return rounded
}

func hashOf(sc *scene.Scene) uint32 {
	words := fnv.New32()
	sum := uint32(0)
	for i := range sc.Shapes {
		if s := &sc.Shapes[i]; s.Colour.A > 0 {
			_, _ = words.Write([]byte(s.Text))
			for _, n := range numbers(s) {
				sum = sum*16777619 ^ uint32(n)
			}
		}
	}
	return sum ^ words.Sum32()
}

func TestScenesAreAsRecorded(t *testing.T) {
	traces := readTraces(t)
	for _, tr := range traces {
		if *dump != "" && !strings.HasPrefix(*dump, tr.Name+"#") {
			continue
		}
		t.Run(tr.Name, func(t *testing.T) { replay(t, tr) })
	}
	if *rehash != "" {
		if err := writeTraces(traces); err != nil {
			t.Fatal(err)
		}
	}
}

func replay(t *testing.T, tr *trace) {
	u := screentest.NewUser(t)
	u.Update = New(Config{Launch: Launch{Learn: tr.Learn}, Platform: u.Platform, Jobs: u.Jobs, Seed: tr.Seed}).Update
	u.Send()
	for i := range tr.Steps {
		step := &tr.Steps[i]
		u.Clipboard = step.Clipboard
		u.Slow = step.Slow
		if !u.Slow {
			u.RunWaiting()
		}
		in := step.Input
		if step.Dropped != nil {
			in.Events = append(in.Events[:0:0], in.Events...)
			in.Events[0].Files = fstest.MapFS{"solve.txt": {Data: step.Dropped}}
		}
		sc := u.Update(&in)
		switch {
		case *dump == fmt.Sprint(tr.Name, "#", i):
			for n := range sc.Shapes {
				if s := &sc.Shapes[n]; s.Colour.A > 0 {
					fmt.Printf("%q %v\n", s.Text, numbers(s))
				}
			}
			fmt.Printf("input %+v under %v\n", in, sc.Hit(in.Pointer.Mul(1/sc.Scale)))
		case *dump != "":
		case *rehash != "" && strings.HasPrefix(tr.Name, *rehash):
			step.Hash = hashOf(sc)
		case step.Hash != hashOf(sc):
			t.Errorf("%s#%d differs", tr.Name, i)
		}
	}
}

func TestMain(m *testing.M) { screentest.Main(m) }
