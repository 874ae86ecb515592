// Site writes the web folder, and serves it if asked. See scripts/web.sh.
package main

import (
	"flag"
	"log"
	"net"
	"net/http"

	"ringcube/internal/window/web"
)

// not prose: a tool for those who build the program
func main() {
	log.SetFlags(0)
	serve := flag.Bool("serve", false, "serve the folder on localhost until interrupted")
	port := flag.String("port", "8000", "the port to serve on")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: scripts/web.sh [--serve] [--port PORT] DIR")
	}
	folder := flag.Arg(0)
	if err := web.Write(folder); err != nil {
		log.Fatal(err)
	}
	if !*serve {
		return
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("localhost", *port))
	if err != nil {
		log.Fatal(err)
	}
	log.Printf("ringcube is at http://localhost:%s/", *port)
	log.Fatal(http.Serve(listener, http.FileServer(http.Dir(folder))))
}
