// Package album is the page on which a cube is read from photographs, or from a camera.
// The pictures are only ever in memory: they are not saved, and are no part of any figure.
package album

import (
	"context"
	"image"
	"slices"

	"ringcube/cube"
	"ringcube/internal/files"
	"ringcube/internal/job"
	"ringcube/internal/platform"
	"ringcube/internal/study/scan"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// An Album is up to six photographs, and the cube that they show.
type Album struct {
	kit  *panel.Kit
	use  func(cube.Painting)
	open bool

	shots   []*shot
	answers []answer
	result  *scan.Result // nil until the shots as they are now have been read
	refused []error      // the files last given that could not be used

	loading, reading job.Job
	waiting          []files.Given // the first is being loaded
	loaded           float64       // from 0 to 1
	marker           *marker       // of the shot whose corners are being moved
	camera           *camera
	scroll           widget.Scroller
	heading          string // as last drawn
}

// An answer is the user's word that a sticker has the colour of some centre. It holds while both shots are there.
type answer struct {
	in, like *shot
	sticker  int
	colour   cube.Face // as it was called
}

// A shot is one photograph.
type shot struct {
	name  text.Message
	photo scan.Photo
	scan.Sighting
	straight *image.RGBA // the face by itself
}

const straightSide = 120 // pixels

func newShot(name text.Message, photo scan.Photo, seen scan.Sighting) *shot {
	return &shot{name, photo, seen, photo.Straightened(seen.Grid, straightSide)}
}

// New returns an empty album, which is closed. Use is given the cube that the user accepts.
func New(k *panel.Kit, use func(cube.Painting)) *Album { return &Album{kit: k, use: use} }

// IsOpen reports whether it should be drawn.
func (a *Album) IsOpen() bool { return a.open }

// Status says in a few words how things stand.
func (a *Album) Status() string {
	if len(a.refused) > 0 {
		return a.refused[0].Error()
	}
	return a.heading
}

// Pause switches the camera off.
func (a *Album) Pause() {
	if a.camera != nil {
		a.camera.job.Cancel()
		a.camera = nil
	}
}

// Close keeps the photographs for when it is opened again.
func (a *Album) Close() {
	a.Pause()
	a.open = false
}

func (a *Album) clear() {
	a.Escape()
	a.refused = nil
	a.change(nil)
}

// accept hands over a cube, and forgets its photographs.
func (a *Album) accept(c scan.Cube) {
	a.clear()
	a.Close()
	a.use(c.Painting)
}

// Escape ends the latest thing that can be ended, short of the album itself, and reports whether there was one.
func (a *Album) Escape() bool {
	busy := a.marker != nil || a.camera != nil || a.loading.Active()
	a.marker = nil
	a.Pause()
	a.loading.Cancel()
	return busy
}

var (
	decodeTask = platform.NewTask("decode", func(_ context.Context, file []byte, _ func(bool)) (scan.Photo, error) {
		return scan.Decode(file)
	})
	lookTask = platform.NewTask("look", func(_ context.Context, p scan.Photo, _ func(bool)) (scan.Sighting, error) {
		return scan.Look(p), nil
	})
	readTask = platform.NewTask("scan", func(ctx context.Context, e scan.Evidence, _ func(bool)) (scan.Result, error) {
		return scan.Read(ctx, e)
	})
)

// keep adds a shot. In a full album it takes the place of one that is no use, or that it is a better try at.
func (a *Album) keep(s *shot) error {
	if len(a.shots) < scan.Faces {
		a.change(append(a.shots, s))
		return nil
	}
	old := a.replaceable(s)
	if old < 0 {
		return text.Errorf("there are six photographs already; remove one first")
	}
	a.replace(old, s)
	return nil
}

func (a *Album) replaceable(by *shot) int {
	if !by.Found {
		return -1
	}
	if same := slices.IndexFunc(a.shots, by.showsFaceOf); same >= 0 {
		return same
	}
	if a.hasCube() {
		return -1
	}
	for i, s := range a.shots {
		if !s.Found || slices.ContainsFunc(a.shots[:i], s.showsFaceOf) {
			return i
		}
	}
	return -1
}

// firstMissed returns the first shot in which no face was found, or -1.
func (a *Album) firstMissed() int {
	return slices.IndexFunc(a.shots, func(s *shot) bool { return !s.Found })
}

func (a *Album) remove(i int) { a.change(slices.Delete(slices.Clone(a.shots), i, i+1)) }

func (a *Album) hasCube() bool {
	return a.result != nil && a.result.Cubes != nil
}

func (s *shot) showsFaceOf(other *shot) bool { return other.Found && s.Face.Resembles(other.Face) }

func (a *Album) replace(i int, s *shot) { a.change(slices.Replace(slices.Clone(a.shots), i, i+1, s)) }

func (a *Album) change(shots []*shot) {
	a.shots = shots
	a.answers = slices.DeleteFunc(a.answers, func(given answer) bool {
		return !slices.Contains(shots, given.in) || !slices.Contains(shots, given.like)
	})
	a.read()
}

// read reads the cube afresh, unless some photograph has no face marked.
func (a *Album) read() {
	a.result = nil
	a.reading.Cancel()
	var e scan.Evidence
	for _, given := range a.answers {
		cell := scan.Cell{Photo: slices.Index(a.shots, given.in), Sticker: given.sticker}
		e.Settled = append(e.Settled, scan.Ruling{Cell: cell, Like: slices.Index(a.shots, given.like)})
	}
	for _, s := range a.shots {
		if !s.Found {
			return
		}
		e.Faces = append(e.Faces, s.Face)
	}
	a.kit.Jobs.Start(&a.reading, func(ctx context.Context, _ func(func())) func() {
		r, err := readTask.Run(ctx, a.kit.Platform.Worker, e, nil)
		if err != nil {
			return func() { a.kit.Notices.Warn(err) }
		}
		return func() { a.result = &r }
	})
}

func (a *Album) names() (names []string) {
	for _, s := range a.shots {
		names = append(names, s.name.String())
	}
	return names
}
