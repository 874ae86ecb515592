package app

import (
	"strings"
	"testing"

	"ringcube/internal/app/dialog"
	"ringcube/internal/document"
	"ringcube/internal/platform"
	"ringcube/internal/screen/play"
	"ringcube/internal/ui/widget"
)

const page = "http://localhost/ringcube/"

// inBrowser keeps the address bar in a string.
func inBrowser(address *string) func(*platform.Platform) {
	return func(p *platform.Platform) {
		p.Diskless = true
		p.Reserved = []string{"Ctrl+R", "Ctrl+K"}
		p.Address = &platform.Address{Page: page, Show: func(fragment string) { *address = page + "#" + fragment }}
	}
}

func (u *user) followLink(fragment string) {
	u.Send(widget.Event{Kind: widget.Link, Text: page + "#" + fragment})
}

func TestTheAddressFollowsTheWorkAndAReloadKeepsMoreThanItSays(t *testing.T) {
	var address string
	u := openWindow(t, Launch{}, inBrowser(&address))
	u.Write("ru")
	u.Click(play.SolveID)
	u.shows("")
	u.Wait(1)
	if want := "setup=R+U&at=2&alg="; !strings.Contains(address, want) {
		t.Fatalf("the address is %s", address)
	}
	u.Press("Ctrl+E")
	u.DoesNotSee("Folder")
	u.Click(dialog.CopyLinkID)
	if u.Clipboard != address {
		t.Errorf("copied %s, not %s", u.Clipboard, address)
	}
	u = openWindow(t, Launch{Link: address}, inBrowser(&address), on(u.Platform.Store))
	u.Sees("Solved in 2 moves")
	u.DoesNotSee("the link's cube")
}

func TestALinkCostsNoWork(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Write("f")
	u.followLink("setup=R&at=1&alg=U+D")
	u.Sees("Undo brings back")
	u.shows("R U")
	u.Press("Ctrl+Z")
	u.shows("F")

	u.followLink("screen=my-cube&setup=L")
	u.isOn(document.MyCubeScreen)
	u.Sees("This is a real cube")
	mine := u.peek(document.MyCubeScreen).(*document.MyCube).Stickers
	u.followLink("screen=my-cube&setup=B")
	u.shows("B")
	if u.peek(document.MyCubeScreen).(*document.MyCube).Stickers != mine {
		t.Error("the user's cube has been painted over")
	}

	u.followLink("v=1&screen=play&setup=R+U")
	u.Sees("cut short")
	u.shows("B")
	u.followLink("lesson=1&step=3")
	u.Write("u")
	u.openTab(document.PlayScreen)
	for _, again := range []string{"lesson=1&step=3", "lesson=1"} {
		u.followLink(again)
		if attempt := u.peek(document.LearnScreen).(*document.Learn).Attempt; len(attempt) != 1 {
			t.Errorf("after %s the attempt is %v", again, attempt)
		}
	}
	u.followLink("chapter-2")
	u.Sees("not a ringcube link")
}

func TestAPastedLinkLeadsToItsLesson(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Enter(page + "#lesson=99")
	u.Sees("there is no lesson")
	u.Press("Ctrl+A")
	u.Enter(page + "#lesson=3&step=2")
	u.isOn(document.LearnScreen)
	u.Sees("STEP 2 OF")
}

func TestKeysThatTheBrowserKeepsAreNotAdvertised(t *testing.T) {
	u := openWindow(t, Launch{}, inBrowser(new(string)))
	u.Point(play.ScrambleID.Target())
	u.Wait(1)
	u.Sees("A uniformly random position ")
	u.DoesNotSee("Ctrl+R")
	u.Write("?")
	u.Sees("Ctrl+Z")
	u.DoesNotSee("Ctrl+R")
	u.DoesNotSee("The library of algorithms")
}
