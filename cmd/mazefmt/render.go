package main

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/internal/check"
	"mazels/internal/picture"
)

var imageKinds = map[string]func(picture.Image, *picture.Theme) []byte{".svg": picture.Image.SVG, ".png": picture.Image.PNG}

func (a *app) renderCommand() *cobra.Command {
	var (
		t           target
		out, theme  string
		themes      = map[string]*picture.Theme{"light": picture.Light, "dark": picture.Dark}
		imageOfKind func(picture.Image, *picture.Theme) []byte
	)
	cmd := &cobra.Command{
		Use:   "render FILE",
		Short: "Draw a maze in the terminal, or as SVG or PNG",
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			if imageOfKind = imageKinds[strings.ToLower(filepath.Ext(out))]; imageOfKind == nil && cmd.Flags().Changed("out") {
				return usageError(cmd, "the name after -o must end in .svg or .png")
			}
			return nil
		},
		RunE: a.onMaze(&t, func(_ *check.File, chosen *analysis.Analysis) error {
			if imageOfKind != nil {
				return a.writer.Create(out, imageOfKind(picture.NewImage(chosen), cmp.Or(themes[theme], picture.Light)))
			}
			columns, ok := a.width()
			if !ok {
				columns = math.MaxInt // the picture has a limit of its own
			}
			a.print(picture.NewText(chosen, columns).Terminal(cmp.Or(themes[theme], picture.Dark), a.colors()))
			return nil
		}),
	}
	cmd.Flags().StringVarP(&out, "out", "o", "", "write the picture to this .svg or .png `file`")
	addChoice(cmd, &theme, "theme", []string{"light", "dark"}, "the background to suit (default dark in the terminal, light in a file)")
	t.addFromAndTo(cmd)
	t.addFlags(cmd, &a.selector)
	return cmd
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
