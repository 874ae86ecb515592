//go:build browser

package web

import (
	"flag"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/launcher/flags"
	"github.com/go-rod/rod/lib/proto"

	"ringcube/internal/app"
	"ringcube/internal/picture/scene"
	"ringcube/internal/platform"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/ui/widget"
)

var shots = flag.String("shots", "", "a folder to keep screenshots in")

// folder is the one that is built, and sitePath where it is served: not at the top.
var folder string

const sitePath = "/any/path/"

// patience is for a slow machine with no graphics card. Nothing is timed by it.
const patience = 60 * time.Second

func TestMain(m *testing.M) {
	var err error
	folder, err = os.MkdirTemp("", "ringcube-web")
	if err == nil {
		err = Write(folder)
	}
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	m.Run()
}

// A device is a screen, in points.
type device struct {
	name          string
	width, height int
	touch         bool
}

var (
	desktop = device{"desktop", 1440, 900, false}
	phone   = device{"phone", 390, 844, true}
)

// A visitor has the page open in Chromium. A canvas has no elements to look for, so a twin of the
// app runs here, gets the same clicks, and says where each control is.
type visitor struct {
	testing.TB
	device
	server  *httptest.Server
	browser *rod.Browser
	page    *rod.Page
	twin    *screentest.User

	mu        sync.Mutex
	requested []string
}

// newVisitor starts a browser of its own, with no page loaded yet. A flag is a name, or a name, = and a value.
func newVisitor(tb testing.TB, d device, chromiumFlags ...string) *visitor {
	v := &visitor{TB: tb, device: d}
	v.server = httptest.NewServer(http.StripPrefix(sitePath, http.FileServer(http.Dir(folder))))
	tb.Cleanup(v.server.Close)

	chromium := launcher.New().Bin("chromium").Leakless(false).NoSandbox(os.Geteuid() == 0).Logger(io.Discard)
	chromium.Set("use-angle", "swiftshader").Set("enable-unsafe-swiftshader")
	for _, f := range chromiumFlags {
		name, value, _ := strings.Cut(f, "=")
		chromium.Set(flags.Flag(name), strings.Fields(value)...)
	}
	v.browser = rod.New().ControlURL(chromium.MustLaunch()).NoDefaultDevice().MustConnect()
	tb.Cleanup(func() {
		v.browser.MustClose()
		chromium.Cleanup()
	})
	v.page = v.browser.MustPage().MustSetViewport(d.width, d.height, 1, d.touch)
	v.must(proto.EmulationSetTouchEmulationEnabled{Enabled: d.touch}.Call(v.page))
	go v.page.EachEvent(func(e *proto.NetworkRequestWillBeSent) {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.requested = append(v.requested, e.Request.URL)
	})()
	v.newTwin()
	return v
}

func (v *visitor) newTwin() {
	v.twin = screentest.NewUser(v.TB)
	v.twin.Platform.Diskless = true
	v.twin.Platform.Address = &platform.Address{Show: func(string) {}}
	v.twin.Update = app.New(app.Config{Platform: v.twin.Platform, Jobs: v.twin.Jobs}).Update
	v.twin.Resize(float64(v.width), float64(v.height))
}

func (v *visitor) must(err error) {
	v.Helper()
	if err != nil {
		v.Fatal(err)
	}
}

func (v *visitor) address() string { return v.server.URL + sitePath }

// open loads the page, and waits for its first frame.
func (v *visitor) open(fragment string) {
	v.Helper()
	v.page.MustNavigate(v.address() + fragment)
	v.awaitFirstFrame()
}

func (v *visitor) awaitFirstFrame() {
	v.Helper()
	v.await(`performance.getEntriesByName("first frame").length > 0`)
}

// await waits until some JavaScript is true.
func (v *visitor) await(condition string) {
	v.Helper()
	if err := v.page.Timeout(patience).Wait(rod.Eval("() => " + condition).ByPromise()); err != nil {
		v.Fatalf("%s never came true; the title is %s", condition, v.eval("document.title"))
	}
}

func (v *visitor) eval(expression string) string {
	return v.page.MustEval("() => " + expression).String()
}

// awaitTitle waits for what Play says of its cube: that it is solved, turning, or else its stickers.
func (v *visitor) awaitTitle(status string) {
	v.Helper()
	v.await(`/– (` + status + `)$/.test(document.title)`)
}

func (v *visitor) awaitNotice(words string) {
	v.Helper()
	v.await(`document.getElementById("notice").textContent.includes("` + words + `")`)
}

func (v *visitor) click(id widget.ID) { v.clickOn(id.Target()) }

// clickOn clicks or taps a target, here and on the twin.
func (v *visitor) clickOn(t scene.Target) {
	v.Helper()
	at := v.twin.Find(t).Centre().Mul(v.twin.Scene.Scale)
	v.twin.ClickOn(t)
	v.twin.Wait(1000)
	if v.touch {
		v.page.Touch.MustTap(at.X, at.Y)
	} else {
		v.page.Mouse.MustMoveTo(at.X, at.Y).MustClick(proto.InputMouseButtonLeft)
	}
	v.await("ringcube.input.Events.length === 0")
}

// choose opens a line of the menu at the top right, by its label.
func (v *visitor) choose(label string) {
	v.Helper()
	v.click("app.extras")
	v.clickOnWords(label)
}

func (v *visitor) clickOnWords(words string) {
	v.Helper()
	for _, shape := range slices.Backward(v.twin.Scene.Shapes) {
		if shape.Text == words {
			v.clickOn(v.twin.Scene.Hit(shape.Bounds().Centre()))
			return
		}
	}
	v.Fatalf("%q is not on the screen", words)
}

// download returns the file that a click brings.
func (v *visitor) download(t scene.Target) []byte {
	into := v.TempDir()
	wait := v.browser.Timeout(patience).WaitDownload(into)
	v.clickOn(t)
	data, err := os.ReadFile(filepath.Join(into, wait().GUID))
	v.must(err)
	return data
}

func (v *visitor) shoot(name string) {
	if *shots != "" {
		v.page.MustScreenshot(filepath.Join(*shots, v.name+"-"+name+".png"))
	}
}

func (v *visitor) askedNoOtherSite() {
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, address := range v.requested {
		if !strings.HasPrefix(strings.TrimPrefix(address, "blob:"), v.server.URL) {
			v.Errorf("it has asked for %s", address)
		}
	}
	if len(v.requested) == 0 {
		v.Error("no request was seen")
	}
}
