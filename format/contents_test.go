package format_test

import (
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
)

func TestDrawingsKeepItemsAndDoors(t *testing.T) {
	for _, text := range []string{
		"; mazefmt: doors=D:d,R:r items=$\n#########\n#d S D r#\n# # ### #\n#$  #E R#\n#########\n",
		"; mazefmt: doors=|:!,Ö:! start=@ exit=>\n#########\n#! @ | >#\n#  #Ö   #\n#########\n",
	} {
		original := parse("a.maze", text).Mazes[0]
		rooms, _ := convert(t, original, "thinwall")
		back, _ := convert(t, rooms, "ascii")
		if !back.Equal(original) || len(rooms.Locks) != 2 || analysis.New(rooms).Moves() != analysis.New(original).Moves() {
			t.Errorf("this did not survive:\n%s", text)
		}
	}
}

func TestRoomsKeepItemsAndDoorsAtEitherScale(t *testing.T) {
	original := parse("a.maze", "; mazefmt: doors=D:d items=$\n+---+---+---+\n| d   S | E |\n+   +---+   +\n| $       D |\n+---+---+---+\n").Mazes[0]
	blocks, _ := convert(t, original, "ascii")
	rooms, err := format.Rooms(blocks)
	if err != nil {
		t.Fatal(err)
	}
	if back, _ := convert(t, rooms, "thinwall"); !back.Equal(original) || blocks.Rows != 5 || len(blocks.Items) != 1 {
		t.Error("the maze did not survive")
	}
}

func TestAGameKeepsItsKindsOfItem(t *testing.T) {
	for name, text := range map[string]string{
		"a.xsb": "#######\n#+$ * #\n#  $. #\n#######\n",
		"a.lay": "%%%%%%%\n%P. .o%\n%%%%%%%\n",
		"b.lay": "%%%%%%%\n%P  .o%\n%%%%%%%\n",
		"a.ber": "1111111\n1P0C0E1\n1111111\n",
	} {
		original := parse(name, text).Mazes[0]
		if m, _ := convert(t, original, "ascii"); !m.Equal(original) || len(m.Items) == 0 {
			t.Errorf("%s did not survive", name)
		}
		if _, _, err := format.Convert(original, "thinwall"); (err != nil) != (len(original.Items) > 1) || (err != nil && !strings.Contains(err.Error(), "kinds of items")) {
			t.Errorf("%s with thin walls: %v", name, err)
		}
	}
}
