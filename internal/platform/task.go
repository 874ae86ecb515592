package platform

import (
	"context"
	"encoding"
	"encoding/json"
	"errors"

	"ringcube/internal/text"
)

// A Worker runs tasks in another copy of this program, as a browser must, which gives each copy one thread.
// It passes a call to [Serve] there, and hands back the news and the result.
type Worker func(ctx context.Context, call Call, tell func(news []byte)) (result []byte, err error)

// ErrWorkerStopped ends the calls of a worker that has died. The next call starts another.
var ErrWorkerStopped = text.Errorf("the work stopped, most likely for want of memory; try something smaller")

// A Call asks for a task to be run.
type Call struct {
	Task     string
	Language text.Language
	Input    []byte
}

// A Task is long work that can be sent to a worker. Its input, news and result must survive JSON.
// Of an error, only the words come back.
type Task[In, News, Out any] struct {
	name string
	run  func(ctx context.Context, in In, tell func(News)) (Out, error)
}

// served has each task by its name. It is the same in every copy, since tasks are made as the program starts.
var served = map[string]func(ctx context.Context, input []byte, tell func([]byte)) ([]byte, error){}

// NewTask returns a task, for a variable of a package. No two may have one name.
func NewTask[In, News, Out any](
	name string, run func(ctx context.Context, in In, tell func(News)) (Out, error),
) Task[In, News, Out] {
	t := Task[In, News, Out]{name, run}
	served[name] = t.serve
	return t
}

// Run runs the task on a worker or, if that is nil, here. Tell must return quickly.
func (t Task[In, News, Out]) Run(ctx context.Context, w Worker, in In, tell func(News)) (out Out, err error) {
	if w == nil {
		return t.run(ctx, in, tell)
	}
	input, err := pack(in)
	if err != nil {
		return out, err
	}
	result, err := w(ctx, Call{t.name, text.Current(), input}, func(packed []byte) {
		if news, err := unpack[News](packed); err == nil {
			tell(news)
		}
	})
	if err != nil {
		return out, err
	}
	return unpack[Out](result)
}

// Serve is the worker's side of a call.
func Serve(ctx context.Context, call Call, tell func(news []byte)) ([]byte, error) {
	text.Use(call.Language)
	return served[call.Task](ctx, call.Input, tell)
}

func (t Task[In, News, Out]) serve(ctx context.Context, input []byte, tell func([]byte)) ([]byte, error) {
	in, err := unpack[In](input)
	if err != nil {
		return nil, err
	}
	var lost error
	out, err := t.run(ctx, in, func(news News) {
		packed, err := pack(news)
		lost = errors.Join(lost, err)
		tell(packed)
	})
	if err := errors.Join(err, lost); err != nil {
		return nil, err
	}
	return pack(out)
}

// pack leaves bytes as they are, and lets a value give its own, since a file or a picture is slow to take out of JSON.
func pack(value any) ([]byte, error) {
	switch v := value.(type) {
	case []byte:
		return v, nil
	case encoding.BinaryMarshaler:
		return v.MarshalBinary()
	}
	return json.Marshal(value)
}

func unpack[T any](packed []byte) (value T, err error) {
	switch v := any(&value).(type) {
	case *[]byte:
		*v = packed
	case encoding.BinaryUnmarshaler:
		err = v.UnmarshalBinary(packed)
	default:
		err = json.Unmarshal(packed, v)
	}
	return value, err
}
