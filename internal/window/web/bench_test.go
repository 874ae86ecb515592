//go:build browser

package web

import (
	"strconv"
	"testing"

	"ringcube/internal/app/dialog"
	"ringcube/internal/document"
	"ringcube/internal/screen/play"
	"ringcube/internal/study/lesson"
)

const watchForStalls = `window.stalls = [];
new PerformanceObserver((list) => stalls.push(...list.getEntries())).observe({ entryTypes: ["longtask"] });`

// BenchmarkVisit gives the figures of docs/performance.md, in milliseconds. A stall of 50 or less reads as 0.
func BenchmarkVisit(b *testing.B) {
	for _, d := range []device{desktop, phone} {
		b.Run(d.name, func(b *testing.B) {
			v := newVisitor(b, d)
			v.page.MustEvalOnNewDocument(watchForStalls)
			v.open("#setup=" + after("U B' R' B' U2 L2 U B' R B R2 D' L2 D2 R2 F2 U F2 B2 D2"))
			v.click(play.SolveID) // as soon as it can be
			v.awaitTitle("turning")
			const later = 10
			for range later {
				v.solveAnother()
			}
			v.lookAround()

			const first = `performance.getEntriesByName("first frame")[0].startTime`
			const solves = `performance.getEntriesByName("solve").map((m) => m.duration)`
			const stalls = "stalls.filter((s) => s.startTime > " + first + ")"
			for unit, figure := range map[string]string{
				"first-frame": first,
				"first-solve": solves + "[0]",
				"later-solve": "Math.max(..." + solves + ".slice(1, " + strconv.Itoa(1+2*later) + "))",
				"stall":       "Math.max(0, ..." + stalls + ".map((s) => s.duration))",
			} {
				b.ReportMetric(v.page.MustEval("() => "+figure).Num(), unit)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func (v *visitor) solveAnother() {
	v.click(play.ScrambleID)
	v.await(`location.hash.includes("Scramble")`)
	v.awaitTitle(anyCube)
	v.click(play.SolveID)
	v.await(`location.hash.includes("Phase")`)
	v.awaitTitle("turning")
}

// lookAround exports a picture and a GIF, and opens every screen and the first step of every lesson.
func (v *visitor) lookAround() {
	v.open("#alg=R+U+F&at=3")
	v.choose("Export and copy")
	v.download(dialog.SaveID.At(0))
	v.download(dialog.SaveID.At(2))
	var fragments []string
	for _, kind := range document.Kinds {
		fragments = append(fragments, "#screen="+kind.Screen())
	}
	for _, l := range lesson.Builtin() {
		fragments = append(fragments, "#lesson="+l.ID)
	}
	for _, fragment := range fragments {
		v.open(fragment)
		v.await(`!location.hash.startsWith("` + fragment + `")`) // the program has written its own
	}
}
