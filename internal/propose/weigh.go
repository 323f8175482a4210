package propose

import (
	"cmp"
	"slices"
)

// A Group is files of one configuration that are read alike.
type Group struct {
	Files   []*File
	Reading Reading
	Other   *Reading // if it is in doubt
}

func bestFirst(a, b Reading) int { return cmp.Compare(b.score, a.score) }

// Weigh groups the files that have something to pin. Files of one folder and
// extension are likely of one kind, so they settle each other's doubts.
func Weigh(files []*File) []*Group {
	voters := map[string][]*File{} // by their kin and their best reading
	for _, f := range files {
		if len(f.readings) > 0 {
			key := f.kin() + f.readings[0].key()
			voters[key] = append(voters[key], f)
		}
	}
	type verdict struct {
		winner Reading
		other  *Reading
	}
	verdicts := map[string]verdict{} // siblings that have the same doubt share one count
	var groups []*Group
	byKey := map[string]*Group{}
	for _, f := range files {
		if len(f.readings) == 0 {
			continue
		}
		v := verdict{winner: f.readings[0]}
		if f.unsure {
			a, b := f.kin()+f.readings[0].key(), f.kin()+f.readings[1].key()
			if _, ok := verdicts[a+b]; !ok {
				v.winner, v.other = vote(f.readings[0], f.readings[1], slices.Concat(voters[a], voters[b]))
				verdicts[a+b] = v
			}
			v = verdicts[a+b]
		} else if !f.readsAlike(Reading{}, v.winner) {
			v.winner = f.bare // as for a pack whose levels have different legends
		}
		key := f.Source.Config.Path + v.winner.key()
		if v.other != nil {
			key += v.other.key()
		}
		if byKey[key] == nil {
			byKey[key] = &Group{Reading: v.winner, Other: v.other}
			groups = append(groups, byKey[key])
		}
		byKey[key].Files = append(byKey[key].Files, f)
	}
	return groups
}

// vote adds up the scores of two readings in the files that prefer either. The
// doubt ends only if a file is sure of the winner and none of the other: ten
// files with the same doubt are not ten proofs.
func vote(a, b Reading, voters []*File) (winner Reading, other *Reading) {
	a.score, b.score = 0, 0
	for _, f := range voters {
		a.score, b.score = a.score+scoreAmong(f.readings, a), b.score+scoreAmong(f.readings, b)
	}
	if b.score > a.score {
		a, b = b, a
	}
	someAreSure := func(r Reading) bool {
		return slices.ContainsFunc(voters, func(f *File) bool { return !f.unsure && f.readings[0].equals(r) })
	}
	if someAreSure(a) && !someAreSure(b) {
		return a, nil
	}
	return a, &b
}

// Choose ends a group's doubt.
func (g *Group) Choose(r Reading) { g.Reading, g.Other = r, nil }

// Verify reads each file with its group's settings, and takes out those that
// would then lose or change a maze. It drops the groups that are no mazes.
func Verify(groups []*Group) (sound []*Group, failed []*File) {
	for _, g := range groups {
		if len(g.Reading.Settings) == 0 {
			continue
		}
		g.Files = slices.DeleteFunc(g.Files, func(f *File) bool {
			fits := f.readsAlike(Reading{}, g.Reading) || (f.unsure && len(f.read(g.Reading)) > 0)
			if !fits {
				failed = append(failed, f)
			}
			return !fits
		})
		if len(g.Files) > 0 {
			sound = append(sound, g)
		}
	}
	return sound, failed
}

// Merge joins sibling groups where the settings of one serve both, as when only
// some levels have an exit marker. Fewer groups allow wider patterns.
func Merge(groups []*Group) []*Group {
	merged := slices.Clone(groups)
	// A group that sets more is tried first as the host, so that less is left to guess.
	hosts := slices.Clone(groups)
	slices.SortStableFunc(hosts, func(a, b *Group) int {
		return cmp.Or(len(b.Reading.Settings)-len(a.Reading.Settings), len(b.Files)-len(a.Files))
	})
	for _, guest := range slices.Backward(hosts) {
		i := slices.IndexFunc(hosts, func(host *Group) bool { return host != guest && host.serves(guest) })
		if i >= 0 {
			hosts[i].Files, guest.Files = append(hosts[i].Files, guest.Files...), nil
		}
	}
	return slices.DeleteFunc(merged, func(g *Group) bool { return len(g.Files) == 0 })
}

func (g *Group) serves(guest *Group) bool {
	// A doubt that has been answered is gone. One that stands keeps its own override and comment.
	if len(g.Files) == 0 || g.Other != nil || guest.Other != nil || g.Config() != guest.Config() {
		return false
	}
	if g.Reading.equals(guest.Reading) {
		return true
	}
	kin := guest.Files[0].kin()
	return slices.ContainsFunc(g.Files, func(f *File) bool { return f.kin() == kin }) &&
		!slices.ContainsFunc(guest.Files, func(f *File) bool { return !f.readsAlike(guest.Reading, g.Reading) })
}

// Config returns the path of the configuration of the group's files, or "" if they have none.
func (g *Group) Config() string { return g.Files[0].Source.Config.Path }
