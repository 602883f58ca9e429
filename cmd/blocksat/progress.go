package main

import (
	"fmt"
	"os"
	"sync"
	"time"
)

// A progressLine shows the best so far of a long search: in place on a
// terminal, and elsewhere as a line when it has changed. A short search shows nothing.
type progressLine struct {
	sync.Mutex
	latest, shown string
	timer         *time.Timer
	started       time.Time
	inPlace       bool
}

func (p *progressLine) set(line string) {
	p.Lock()
	defer p.Unlock()
	p.latest = line
	if p.started.IsZero() {
		p.started, p.inPlace = time.Now(), takesEscapes(os.Stderr)
	}
	if p.timer == nil {
		p.timer = time.AfterFunc(300*time.Millisecond, p.show)
	}
}

func (p *progressLine) show() {
	p.Lock()
	defer p.Unlock()
	if p.timer == nil {
		return
	}
	line := fmt.Sprintf("%3.0fs  %s; Ctrl-C stops, and prints what is known", time.Since(p.started).Seconds(), p.latest)
	pause := 500 * time.Millisecond
	if p.inPlace {
		fmt.Fprint(os.Stderr, "\r\x1b[K", line)
	} else if p.latest != p.shown {
		fmt.Fprintln(os.Stderr, line)
		pause = max(pause, time.Since(p.started)/4) // a long count must not fill a log
	}
	p.shown = p.latest
	p.timer.Reset(pause)
}

func (p *progressLine) clear() {
	p.Lock()
	defer p.Unlock()
	if p.timer == nil {
		return
	}
	if p.inPlace && p.shown != "" {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
	}
	p.timer.Stop()
	p.timer, p.shown = nil, ""
}
