package propose

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"mazels/format"
	"mazels/internal/config"
)

// Override returns the group as a table for the configuration at path. Its
// patterns match none of the other files in all.
func (g *Group) Override(path string, all []*File) (config.Override, error) {
	o := config.Override{Settings: g.Reading.Settings}
	if g.Other != nil {
		o.Comments = []string{"In doubt. The other reading is: " + g.Other.Summary}
		for _, s := range g.Other.Settings {
			o.Comments = append(o.Comments, "  "+config.Assignment(s))
		}
	}
	isMember := map[*File]bool{}
	for _, f := range g.Files {
		isMember[f] = true
	}
	outsiders := map[string][]string{} // names by folder
	for _, f := range all {
		if dir, name := filepath.Split(f.Source.Abs); !isMember[f] {
			outsiders[dir] = append(outsiders[dir], name)
		}
	}
	for _, f := range g.Files {
		dir, name := filepath.Split(f.Source.Abs)
		pattern, err := config.Literal(path, f.Source.Abs)
		if err != nil {
			return o, err
		}
		families := familiesOf(name)
		if i := slices.IndexFunc(families, func(family family) bool { return !slices.ContainsFunc(outsiders[dir], family.has) }); i >= 0 {
			pattern = strings.TrimSuffix(pattern, config.Escape(name)) + families[i].pattern()
		}
		o.Files = append(o.Files, pattern)
	}
	slices.Sort(o.Files)
	o.Files = slices.Compact(o.Files)
	return o, nil
}

// A family is the names that begin and end alike.
type family struct {
	prefix, suffix string
	numbered       bool // a digit follows the prefix
}

func (f family) has(name string) bool {
	rest, ok := strings.CutPrefix(name, f.prefix)
	return ok && strings.HasSuffix(rest, f.suffix) && (!f.numbered || strings.IndexAny(rest, digits) == 0)
}

func (f family) pattern() string {
	if f.numbered {
		return config.Escape(f.prefix) + "[0-9]*" + config.Escape(f.suffix)
	}
	return config.Escape(f.prefix) + "*" + config.Escape(f.suffix)
}

const digits = "0123456789"

var firstWord = regexp.MustCompile(`^\pL+[-_ ]`)

// familiesOf returns the families of a name, the widest first. Those of
// cave_b2.txt are *.txt, cave_*.txt and cave_b[0-9]*.txt.
func familiesOf(name string) (families []family) {
	extension := filepath.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	// The next such file is as likely a README, other code or a package.json as a maze, and a
	// pinned file without a maze is an error.
	shared := append(format.CodeExtensions(), "", ".json")
	if !slices.Contains(shared, strings.ToLower(extension)) {
		families = append(families, family{suffix: extension})
		if word := firstWord.FindString(stem); word != "" {
			families = append(families, family{prefix: word, suffix: extension})
		}
	}
	if at := strings.IndexAny(stem, digits); at >= 0 {
		families = append(families, family{stem[:at], extension, true})
	}
	return families
}
