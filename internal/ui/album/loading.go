package album

import (
	"context"
	"slices"
	"strings"

	"ringcube/internal/files"
	"ringcube/internal/platform"
	"ringcube/internal/study/scan"
	"ringcube/internal/text"
)

func (a *Album) pick() {
	a.kit.Pick(platform.Choice{
		Title: text.Say("Choose photographs"), Kind: text.Say("Pictures"), Extensions: scan.Extensions, Several: true,
	}, a.Add)
}

// Add opens the album, and reads any files in the background. Each shows as it comes, so that Stop loses none
// of those. A whole set takes the place of what is there.
func (a *Album) Add(given []files.Given) {
	a.open = true
	slices.SortStableFunc(given, func(a, b files.Given) int { return strings.Compare(a.Name, b.Name) })
	if len(given) > files.MostGiven {
		a.refused = []error{text.Errorf("those are too many files; give the six photographs of one cube")}
		return
	}
	if len(given) >= scan.Faces {
		a.clear()
	}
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
