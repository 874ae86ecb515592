package platform

import (
	"errors"
	"syscall/js"
)

// Page is what the script that has loaded this program offers it; see the folder window/web.
var Page = js.Global().Get("ringcube")

// await waits for a promise. It must not be called while the script waits for this program.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	fulfil := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer fulfil.Release()
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	<-settled
	return value, err
}

// attempt returns what a call of the script has thrown.
func attempt(call func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = thrown.(js.Error)
		}
	}()
	call()
	return nil
}

func arrayOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// BytesOf copies an array of the script's.
func BytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func stringsOf(array js.Value) (all []string) {
	for i := range array.Length() {
		all = append(all, array.Index(i).String())
	}
	return all
}
