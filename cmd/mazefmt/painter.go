package main

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/internal/picture"
)

var (
	imageKinds = map[string]func(picture.Image, *picture.Theme) []byte{".svg": picture.Image.SVG, ".png": picture.Image.PNG}
	themes     = map[string]*picture.Theme{"light": picture.Light, "dark": picture.Dark}
)

// A painter holds the flags that say where a picture goes, and in which colours.
type painter struct{ out, theme string }

func (p *painter) addFlags(cmd *cobra.Command, outUsage string) {
	cmd.Flags().StringVarP(&p.out, "out", "o", "", outUsage)
	addChoice(cmd, &p.theme, "theme", []string{"light", "dark"}, "the background to suit (default dark in the terminal, light in a file)")
}

func isImageName(path string) bool { return imageKinds[strings.ToLower(filepath.Ext(path))] != nil }

func (p *painter) checkFileName(cmd *cobra.Command) error {
	if cmd.Flags().Changed("out") && !isImageName(p.out) {
		return usageError(cmd, "the name after -o must end in .svg or .png")
	}
	return nil
}

func (p *painter) palette(usual *picture.Theme, o picture.Options) *picture.Theme {
	if o.Plain && p.theme == "" && o.Changes.None() {
		return picture.Paper
	}
	return cmp.Or(themes[p.theme], usual)
}

func (p *painter) asImage(extension string, shown *analysis.Analysis, o picture.Options) []byte {
	image := picture.NewImage(shown)
	image.Options = o
	return imageKinds[strings.ToLower(extension)](image, p.palette(picture.Light, o))
}

func (p *painter) inTerminal(a *app, shown *analysis.Analysis, o picture.Options) []byte {
	columns, ok := a.width()
	if !ok {
		columns = math.MaxInt // the picture has a limit of its own
	}
	text := picture.NewText(shown, columns)
	text.Options = o
	return text.Terminal(p.palette(picture.Dark, o), a.colors())
}

func (a *app) colors() picture.Colors {
	switch depth := os.Getenv("COLORTERM"); {
	case !bool(a.color):
		return picture.NoColor
	case depth == "truecolor" || depth == "24bit":
		return picture.TrueColor
	}
	return picture.Colors256
}
