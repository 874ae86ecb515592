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
	kit   *panel.Kit
	use   func(cube.Painting)
	leave func()

	shots   []*shot
	settled []scan.Ruling
	result  *scan.Result // nil until the shots as they are now have been read
	refused []error      // the files last given that could not be used

	loading, reading job.Job
	waiting          []files.Given // the first is being loaded
	taken            int           // by the camera, for the next one's name
	loaded           float64       // from 0 to 1
	marker           *marker       // of the shot whose corners are being moved
	camera           *camera
	scroll           widget.Scroller
	heading          string // as last drawn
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

// New returns an empty album. Use is given the cube that the user accepts, and leave is called if they give up.
func New(k *panel.Kit, use func(cube.Painting), leave func()) *Album {
	return &Album{kit: k, use: use, leave: leave}
}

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

// Close ends all its work.
func (a *Album) Close() {
	a.Pause()
	a.loading.Cancel()
	a.reading.Cancel()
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

func (a *Album) pick() {
	a.kit.Pick(platform.Choice{
		Title: text.Say("Choose photographs"), Kind: text.Say("Pictures"), Extensions: scan.Extensions, Several: true,
	}, a.Add)
}

// Add reads some files in the background. Each shows as it comes, so that Stop loses none of those.
func (a *Album) Add(given []files.Given) {
	if a.loading.Active() {
		given = slices.Concat(a.waiting, given)
	}
	a.Pause()
	a.marker = nil
	a.refused = nil
	a.waiting = given
	a.loaded = 0
	a.loadNext(len(given))
}

func (a *Album) loadNext(all int) {
	if len(a.waiting) == 0 {
		return
	}
	file := a.waiting[0]
	a.kit.Jobs.Start(&a.loading, func(ctx context.Context, _ func(func())) func() {
		s, err := load(ctx, a.kit.Platform.Worker, file)
		return func() {
			if err == nil {
				err = a.keep(s)
			}
			if err != nil {
				a.refused = append(a.refused, text.Errorf("cannot use %s: %w", file.Name, err))
			}
			a.waiting = a.waiting[1:]
			a.loaded = 1 - float64(len(a.waiting))/float64(all)
			a.loadNext(all)
		}
	})
}

func load(ctx context.Context, on platform.Worker, file files.Given) (*shot, error) {
	contents, err := scan.Contents(file)
	if err != nil {
		return nil, err
	}
	photo, err := decodeTask.Run(ctx, on, contents, nil)
	if err != nil {
		return nil, err
	}
	seen, err := lookTask.Run(ctx, on, photo, nil)
	if err != nil {
		return nil, err
	}
	return newShot(text.Verbatim(file.Name), photo, seen), nil
}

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
	if a.result != nil && a.result.Twice != nil {
		return a.result.Twice[1]
	}
	return slices.IndexFunc(a.shots, func(s *shot) bool { return !s.Found })
}

func (s *shot) showsFaceOf(other *shot) bool { return other.Found && s.Face.Resembles(other.Face) }

func (a *Album) replace(i int, s *shot) { a.change(slices.Replace(slices.Clone(a.shots), i, i+1, s)) }

func (a *Album) change(shots []*shot) {
	a.shots = shots
	a.settled = nil
	a.read()
}

// read reads the cube afresh, unless some photograph has no face marked.
func (a *Album) read() {
	a.result = nil
	a.reading.Cancel()
	e := scan.Evidence{Settled: a.settled}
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

// settle takes the user's word for the colour of a sticker.
func (a *Album) settle(cell scan.Cell, colour cube.Face) {
	like := slices.Index(a.result.Names, colour)
	a.settled = append(slices.Clip(a.settled), scan.Ruling{Cell: cell, Like: like})
	a.read()
}

func (a *Album) unsettle() {
	a.settled = a.settled[:len(a.settled)-1]
	a.read()
}

func (a *Album) names() (names []string) {
	for _, s := range a.shots {
		names = append(names, s.name.String())
	}
	return names
}
