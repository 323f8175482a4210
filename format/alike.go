package format

// ParseAlike reads other content, such as an edited copy, under f's name and settings.
func (f *File) ParseAlike(data []byte) *File {
	return Parse(f.input.Name, data, Options{Config: Settings{f.input.Config}, Flags: Settings{f.input.Flags}})
}
