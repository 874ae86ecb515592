package find

import (
	"context"
	"errors"
	"slices"

	"ringcube/internal/study/find"
	"ringcube/internal/text"
)

const (
	mostResults = 50
	// progressStep is the least progress worth reporting, since each report costs a frame.
	progressStep = 0.005
)

// news is how a search stands.
type news struct {
	results []find.Result
	length  int
	done    float64
}

// start searches afresh, unless a field is faulty.
func (s *findScreen) start() {
	s.reread()
	if s.faulty() {
		return
	}
	s.forget()
	s.picks = nil
	target, gens := s.target, s.generators
	options := find.Options{MaxLength: s.longest, Limit: mostResults}
	s.env.Jobs.Start(&s.search, func(ctx context.Context, report func(func())) func() {
		var soFar news
		soFar.follow(&options, func(latest news) { report(func() { s.news = latest }) })
		err := s.env.Platform.Find(ctx, target, gens, options)
		return func() {
			s.news = soFar
			s.conclude(err)
		}
	})
}

// follow has a search keep the news up to date, and tell a copy whenever there is more.
func (n *news) follow(options *find.Options, tell func(news)) {
	options.Found = func(r find.Result) error {
		n.results = append(slices.Clip(n.results), r)
		tell(*n)
		return nil
	}
	options.Progress = func(length int, done float64) {
		if length != n.length || done > n.done+progressStep {
			n.length, n.done = length, done
			tell(*n)
		}
	}
}

func (n *news) stopped() text.Message {
	return text.New("Stopped at length %d, with %d found.", n.length, len(n.results))
}

func (s *findScreen) conclude(err error) {
	found := len(s.news.results)
	s.failed = found == 0
	switch {
	case errors.Is(err, find.ErrWorkLimit), errors.Is(err, context.Canceled):
		s.outcome, s.failed = s.news.stopped(), false
	case err != nil:
		s.outcome = text.New("%v", err)
	case found == 0:
		s.outcome = text.New("None up to length %d. A longer sequence exists: raise the longest length.", s.longest)
	case found == mostResults:
		s.outcome = text.New("The shortest %d. Click one to play it.", found)
	default:
		s.outcome = text.New("%d found up to length %d. Click one to play it.", found, s.longest)
	}
}

// stop stops the search, keeping what it has found, and reports whether there was one.
func (s *findScreen) stop() bool {
	if !s.search.Active() {
		return false
	}
	s.search.Cancel()
	s.conclude(context.Canceled)
	return true
}
