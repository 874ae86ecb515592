package cli

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"ringcube/internal/files"
	"ringcube/internal/study/scan"
	"ringcube/internal/text"
)

// not prose: commands to type
const (
	scanUse     = "scan PHOTO..."
	scanExample = `  ringcube scan *.jpg
  ringcube scan *.jpg | ringcube solve -
  ringcube scan front.png`
)

const (
	scanHelp text.Phrase = `Reads a cube from photographs of its six faces, in any order and any way up, and
prints a position that the other commands take: 54 of the letters URFDLB, for
the cube held with white on top. From one photograph it prints the initials of
that face's nine colours, row by row. A doubtful sticker is named in a note.
Pictures may be JPEG, PNG or WebP, of up to 50 megapixels.`
	scanStatusHelp text.Phrase = "Exit status: 0 read, 1 no cube fits or two do, 2 a bad file or argument."
)

type scanCommand struct{ Env }

func newScanCommand(env Env) *cobra.Command {
	return &cobra.Command{
		Use:     scanUse,
		Short:   text.Say("Read a cube from six photographs, or one face from one"),
		Long:    paragraphs(scanHelp, scanStatusHelp),
		Example: scanExample,
		RunE:    scanCommand{env}.run,
	}
}

func (c scanCommand) run(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 || len(paths) > scan.Faces {
		return misuse(cmd, "give six photographs, or one; there are %d", len(paths))
	}
	faces, err := facesIn(cmd.Context(), paths)
	if err != nil {
		return err
	}
	if len(faces) == 1 {
		naming := faces[0].Name()
		c.noteDoubts(naming.Doubts, paths)
		return c.println(naming)
	}
	r, err := scan.Read(cmd.Context(), scan.Evidence{Faces: faces})
	if err != nil {
		return err
	}
	if fault := r.Fault(paths); fault != nil {
		return fault
	}
	c.noteDoubts(r.Doubts, paths)
	if len(r.Cubes) > 1 {
		return tooMany(r.Cubes)
	}
	if r.Unmirrored != nil {
		c.note("", text.Say("the colours lie as on a usual cube in a mirror; if the photographs are mirror images, "+
			"as selfies often are, the cube is %s", r.Unmirrored.Position().String()))
	}
	return c.println(r.Cubes[0].Position())
}

func tooMany(cubes []scan.Cube) error {
	var positions []string
	for _, each := range cubes[:min(len(cubes), scan.MostCubes)] {
		position := each.Position().String()
		if !each.HasUsualScheme() {
			position = text.Say("%s (with its colours arranged unusually)", position)
		}
		positions = append(positions, position)
	}
	if len(cubes) > scan.MostCubes {
		positions = append(positions, text.Say("and others, as happens when a cube is nearly solved"))
	}
	return text.Errorf("more than one cube fits these photographs equally well; compare yours with each:\n%s",
		strings.Join(positions, "\n"))
}

// facesIn names every picture that cannot be used, and not only the first.
func facesIn(ctx context.Context, paths []string) ([]scan.Face, error) {
	const atOnce = 2 // each takes some 6 MB a megapixel while it is decoded
	faces := make([]scan.Face, len(paths))
	faults := make([]error, len(paths))
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i, path := range paths {
		group.Go(func() error {
			if ctx.Err() == nil {
				faces[i], faults[i] = faceIn(path)
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return faces, errors.Join(faults...)
}

func faceIn(path string) (scan.Face, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return scan.Face{}, unreadable{text.Errorf("%s is a folder; give the pictures in it", path)}
	}
	file, err := scan.Contents(files.At(path))
	if err != nil {
		return scan.Face{}, unreadable{err}
	}
	photo, err := scan.Decode(file)
	if err != nil {
		return scan.Face{}, unreadable{text.Errorf("%s cannot be opened: %w", path, err)}
	}
	sighting := scan.Look(photo)
	if !sighting.Found {
		return scan.Face{}, text.Errorf("no face of a cube was found in %s; take it from nearer, "+
			"or mark its corners in the window", path)
	}
	return sighting.Face, nil
}

func (c scanCommand) noteDoubts(doubts []scan.Doubt, paths []string) {
	for _, d := range doubts {
		doubt := text.Say("row %d, column %d is taken as %v, but may be %v", d.Row(), d.Column(),
			text.Colours[d.Given], text.Colours[d.Or])
		if len(paths) > 1 {
			doubt = text.Say("%s (it is %v)", doubt, d.Place.String())
		}
		c.note(paths[d.Photo], doubt)
	}
}
