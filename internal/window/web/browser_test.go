//go:build browser

package web

import (
	"bytes"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/app/dialog"
	"ringcube/internal/picture/view"
	"ringcube/internal/screen/play"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/ui/panel"
)

func after(moves string) string { return algebra.Effect(algebra.MustParse(moves)...).String() }

const anyCube = "[URFDLB]{54}"

func TestTheFolderIsSmall(t *testing.T) {
	const most = 9_000_000
	entries, _ := os.ReadDir(folder)
	size := int64(0)
	for _, entry := range entries {
		info, _ := entry.Info()
		size += info.Size()
	}
	if size == 0 || size > most {
		t.Errorf("it holds %d bytes", size)
	}
}

func TestAVisit(t *testing.T) {
	for _, d := range []device{desktop, phone} {
		t.Run(d.name, func(t *testing.T) {
			v := newVisitor(t, d)
			v.open("")
			v.shoot("first")
			v.turnScrambleAndSolve()
			v.reloadAndFollowLinks()
			v.export()
			v.askedNoOtherSite()
		})
	}
}

func (v *visitor) turnScrambleAndSolve() {
	v.clickOn(screentest.Sticker(view.NetTarget, cube.R, 5))
	v.awaitTitle(after("R"))
	v.click(play.ScrambleID)
	v.await(`location.hash.includes("Scramble")`)
	v.awaitTitle(anyCube)
	v.click(play.SolveID)
	v.await(`location.hash.includes("Phase")`)
	v.awaitTitle("turning")
	v.shoot("solving")
	v.awaitTitle("solved")
}

func (v *visitor) reloadAndFollowLinks() {
	v.click(panel.StartID)
	v.awaitTitle(anyCube)
	scrambled := v.eval("document.title")
	v.await(`location.hash.includes("at=0")`)
	v.page.MustNavigate("about:blank")
	v.open("") // so it can come only from the storage
	if got := v.eval("document.title"); got != scrambled {
		v.Errorf("%s has become %s", scrambled, got)
	}
	v.page.MustReload()
	v.awaitFirstFrame()
	v.await(`document.title === "` + scrambled + `"`)

	v.open("#v=1&screen=play&setup=R")
	v.awaitNotice("cut short")

	v.open("#lesson=3&step=2")
	v.awaitTitle("Learn")
	v.shoot("lesson")
	v.open("#setup=R+U&alg=F&at=1")
	v.awaitTitle(after("R U F"))
}

func (v *visitor) export() {
	v.choose("Export and copy")
	v.shoot("export")
	picture, err := png.Decode(bytes.NewReader(v.download(dialog.SaveID.At(0))))
	if err != nil || picture.Bounds().Empty() {
		v.Errorf("the PNG: %v", err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(v.download(dialog.SaveID.At(2))))
	if err != nil || len(film.Image) < 10 {
		v.Errorf("the GIF: %v", err)
	}
}

func TestKeysTheClipboardAndFiles(t *testing.T) {
	v := newVisitor(t, desktop)
	v.open("")
	v.page.KeyActions().Type('r').Press(input.ShiftLeft).Type('U').MustDo()
	v.awaitTitle(after("R U'"))

	for key, kept := range map[string]string{"r": "false", "l": "false", "t": "false", "z": "true"} {
		prevented := `!document.body.dispatchEvent(new KeyboardEvent("keydown", ` +
			`{key: "` + key + `", ctrlKey: true, bubbles: true, cancelable: true}))`
		if v.eval(prevented) != kept {
			t.Errorf("that Ctrl+%s is the program's is not %s", key, kept)
		}
	}
	v.awaitTitle(after("R"))

	permissions := []proto.BrowserPermissionType{"clipboardReadWrite", "clipboardSanitizedWrite"}
	v.must(proto.BrowserGrantPermissions{Permissions: permissions}.Call(v.browser))
	v.page.MustEval(`() => navigator.clipboard.writeText("F2 D")`)
	paste := input.KeyV.Encode(proto.InputDispatchKeyEventTypeKeyDown, input.ModifierControl)
	paste.Commands = []string{"paste"}
	v.must(paste.Call(v.page))
	v.page.Keyboard.MustType(input.Enter)
	v.awaitTitle(after("R F2 D"))

	v.choose("Export and copy")
	v.click(dialog.CopyLinkID)
	v.await(`navigator.clipboard.readText().then((copied) => copied.endsWith("alg=F2+D&end"))`)
	v.click("dialog.close")

	file := filepath.Join(t.TempDir(), "cube.txt")
	v.must(os.WriteFile(file, []byte(after("L B")), 0o600))
	pick := v.page.MustHandleFileDialog()
	v.choose("Open a file")
	pick(file)
	v.awaitTitle(after("L B"))

	v.must(os.WriteFile(file, []byte(after("D2")), 0o600))
	v.drop(file)
	v.awaitTitle(after("D2"))
}

func (v *visitor) drop(paths ...string) {
	data := &proto.InputDragData{Items: []*proto.InputDragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, phase := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		v.must(proto.InputDispatchDragEvent{Type: phase, X: 200, Y: 200, Data: data}.Call(v.page))
	}
}

func TestAFieldOpensAPhonesKeyboardAndTakesWhatThatComposes(t *testing.T) {
	v := newVisitor(t, phone)
	v.open("")
	v.click(panel.EntryID)
	v.await(`document.activeElement.id === "typist"`)
	v.must(proto.InputImeSetComposition{Text: "R", SelectionStart: 1, SelectionEnd: 1}.Call(v.page))
	v.await(`ringcube.input.Composition === "R"`)
	v.page.MustInsertText("R U // 交换子")
	v.page.Keyboard.MustType(input.Enter)
	v.awaitTitle(after("R U"))
	v.await(`decodeURIComponent(location.hash).includes("交换子") && document.activeElement.id !== "typist"`)
	v.shoot("typed")
	if v.eval(`ringcube.advance("交", "", 400) > 0 && ringcube.advance("\u{10FFFC}", "", 400) < 0`) != "true" {
		t.Error("it cannot tell the characters that the browser has a font for")
	}
}

func TestItOpensOfflineAfterOneVisit(t *testing.T) {
	v := newVisitor(t, phone)
	v.open("")
	v.await(`navigator.serviceWorker.ready.then(() => true)`)
	v.server.Close()
	v.must(proto.NetworkClearBrowserCache{}.Call(v.page))
	v.page.MustNavigate("about:blank")
	v.open("#setup=R+U")
	v.awaitTitle(after("R U"))
	v.click(play.SolveID)
	v.awaitTitle("solved")
}

func TestWithoutWebGLItSaysSo(t *testing.T) {
	v := newVisitor(t, phone, "disable-3d-apis")
	v.page.MustNavigate(v.address())
	v.await(`document.getElementById("message").textContent.includes("WebGL")`)
	v.shoot("no-webgl")
}

func TestItGoesOnWhenStorageIsRefusedOrFull(t *testing.T) {
	for name, method := range map[string]string{"refuses": "getItem", "full": "setItem"} {
		v := newVisitor(t, phone)
		v.page.MustEvalOnNewDocument(`Storage.prototype.` + method + ` = () => { throw new DOMException("no"); }`)
		v.open("")
		v.page.Keyboard.MustType('r')
		v.awaitNotice(name)
		v.page.Keyboard.MustType('u')
		v.awaitTitle(after("R U"))
		v.shoot("storage-" + name)
	}
}

func TestTheWorkerHearsStopInTheMiddleOfAProof(t *testing.T) {
	v := newVisitor(t, desktop)
	const superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2" // whose proof would take hours
	v.open("#setup=" + after(superflip))
	v.click(panel.MethodID)
	v.clickOnWords("Optimal")
	v.click(play.SolveID)
	v.await(`location.hash.includes("alg=")`)
	time.Sleep(15 * time.Second) // to get to a length that takes minutes
	v.shoot("proof")
	v.click(play.SolveID) // which has become Stop
	v.awaitNotice("Stopped before the proof")
	v.page.Keyboard.MustType('a')
	v.await(`location.hash.includes("Scramble")`)
}
