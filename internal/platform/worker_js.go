package platform

import (
	"context"
	"math/rand/v2"
	"syscall/js"

	"ringcube/internal/picture/scene"
	"ringcube/internal/solve"
	"ringcube/internal/text"
)

// InWorker reports whether this copy of the program is the page's worker, which must call [Work].
func InWorker() bool { return Page.Get("serve").Truthy() }

// callWorker is the page's [Worker].
func callWorker(ctx context.Context, call Call, tell func(news []byte)) ([]byte, error) {
	onNews := js.FuncOf(func(_ js.Value, args []js.Value) any {
		tell(BytesOf(args[0]))
		return nil
	})
	defer onNews.Release()
	running := Page.Call("call", call.Task, string(call.Language), arrayOf(call.Input), onNews)
	defer context.AfterFunc(ctx, func() { running.Call("cancel") })()
	result, err := await(running.Get("result"))
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case err != nil:
		return nil, err
	case result.IsNull():
		return nil, ErrWorkerStopped
	}
	return BytesOf(result), nil
}

// Work serves the page's calls, side by side, for as long as the page lasts.
func Work() {
	var language text.Language
	Page.Call("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		asked := args[0]
		call := Call{
			Task: asked.Get("task").String(), Language: text.Language(asked.Get("language").String()),
			Input: BytesOf(asked.Get("input")),
		}
		if call.Language != language {
			language = call.Language
			scene.Borrow(browserFonts(language), func() {})
		}
		go answer(asked, call)
		return nil
	}))
	// This builds the solver's small tables while the page is still starting.
	_, _ = solve.Scramble(Breathing(context.Background()), rand.New(rand.NewPCG(0, 0)))
	select {}
}

func answer(asked js.Value, call Call) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	onCancel := js.FuncOf(func(js.Value, []js.Value) any {
		cancel()
		return nil
	})
	defer onCancel.Release()
	asked.Set("cancel", onCancel)
	result, err := Serve(Breathing(ctx), call, func(news []byte) { asked.Call("tell", arrayOf(news)) })
	if err != nil {
		asked.Call("fail", err.Error())
		return
	}
	asked.Call("finish", arrayOf(result))
}
