package lsp

import (
	"cmp"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// TestScripts runs the sessions in testdata. Beside testscript's own, a script
// has the commands below. Each names a document by its file or its URI, and a
// place as LINE:COLUMN or LINE:COLUMN-LINE:COLUMN, from 1 and in UTF-16 units.
// Text may hold Go's escapes. Answers go to stdout, and errors to stderr.
func TestScripts(t *testing.T) {
	commands := map[string]func(*testscript.TestScript, bool, []string){"start": startSession}
	for name, run := range map[string]func(*session, []string) error{
		"open":     (*session).openCommand,     // DOCUMENT [TEXT]
		"edit":     (*session).editCommand,     // DOCUMENT PLACE TEXT
		"close":    (*session).closeCommand,    // DOCUMENT
		"save":     (*session).saveCommand,     // DOCUMENT
		"text":     (*session).textCommand,     // DOCUMENT
		"diags":    (*session).diagsCommand,    // DOCUMENT RULE@PLACE...: waits for exactly these
		"silent":   (*session).silentCommand,   // DOCUMENT: nothing was ever published
		"events":   (*session).eventsCommand,   // the server's other messages so far
		"folder":   (*session).folderCommand,   // added|removed FOLDER
		"ask":      (*session).askCommand,      // FEATURE DOCUMENT [PLACE]
		"actions":  (*session).actionsCommand,  // DOCUMENT PLACE [automatic|named|KIND]; named sends every diagnostic
		"apply":    (*session).applyCommand,    // DOCUMENT PLACE TITLE-PREFIX [automatic|KIND]
		"format":   (*session).formatCommand,   // DOCUMENT
		"command":  (*session).commandCommand,  // NAME DOCUMENT [JSON-MEMBER...]
		"generate": (*session).generateCommand, // FILE TEXT COUNT [TEXT COUNT]...
	} {
		commands[name] = func(ts *testscript.TestScript, negated bool, args []string) {
			err := run(&session{ts, ts.Value(sessionKey{}).(*slot).client}, args)
			if err != nil {
				fmt.Fprintln(ts.Stderr(), err)
			}
			if (err != nil) != negated {
				ts.Fatalf("the outcome is %v", err)
			}
		}
	}
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: commands, Setup: func(env *testscript.Env) error {
		env.Values[sessionKey{}] = &slot{}
		return nil
	}})
}

type sessionKey struct{}

type slot struct{ client *client }

type session struct {
	*testscript.TestScript
	*client
}

// startSession is "start PROFILE [FOLDER|JSON-MEMBER]...". It prints the server's capabilities.
func startSession(ts *testscript.TestScript, _ bool, args []string) {
	var folders []protocol.WorkspaceFolder
	var members []string
	for _, arg := range args[1:] {
		if strings.HasPrefix(arg, `"`) {
			members = append(members, arg)
		} else {
			folders = append(folders, protocol.WorkspaceFolder{URI: uri.File(ts.MkAbs(arg))})
		}
	}
	c := connect(ts, nil).initialize(args[0], append(members, `"workspaceFolders":`+string(encode(folders)))...)
	ts.Value(sessionKey{}).(*slot).client = c
	ts.Defer(func() {
		if c.quit(); c.errs.String() != "" {
			panic(c.errs.String())
		}
	})
	fmt.Fprintln(ts.Stdout(), string(c.offer))
}

func (s *session) uri(name string) uri.URI {
	if strings.Contains(name, ":") {
		return uri.URI(name)
	}
	return uri.File(s.MkAbs(name))
}

func (s *session) place(text string) (r protocol.Range) {
	var at [4]uint32
	if n, _ := fmt.Sscanf(text, "%d:%d-%d:%d", &at[0], &at[1], &at[2], &at[3]); n == 2 {
		at[2], at[3] = at[0], at[1]
	} else if n != 4 {
		s.Fatalf("bad place %q", text)
	}
	r.Start.Line, r.Start.Character, r.End.Line, r.End.Character = at[0]-1, at[1]-1, at[2]-1, at[3]-1
	return r
}

func (s *session) unescape(text string) string {
	text, err := strconv.Unquote(`"` + strings.ReplaceAll(text, `"`, `\"`) + `"`)
	s.Check(err)
	return text
}

func (s *session) printf(format string, args ...any) { fmt.Fprintf(s.Stdout(), format, args...) }

func (s *session) openCommand(args []string) error {
	if len(args) == 2 {
		s.open(s.uri(args[0]), s.unescape(args[1]))
	} else {
		s.open(s.uri(args[0]), s.ReadFile(args[0]))
	}
	return nil
}

func (s *session) editCommand(args []string) error {
	s.change(s.uri(args[0]), contentChange{new(s.place(args[1])), s.unescape(args[2])})
	return nil
}

func (s *session) closeCommand(args []string) error {
	s.close(s.uri(args[0]))
	return nil
}

func (s *session) saveCommand(args []string) error {
	u := s.uri(args[0])
	err := os.WriteFile(u.FsPath(), []byte(s.text(u)), 0o600)
	s.save(u)
	return err
}

func (s *session) textCommand(args []string) error {
	s.printf("%s", s.text(s.uri(args[0])))
	return nil
}

func (s *session) diagsCommand(args []string) error {
	s.awaitDiagnostics(s.uri(args[0]), args[1:]...)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.printf("")
	for _, d := range s.published[s.uri(args[0])].Diagnostics {
		s.printf("%s severity %d: %s\n", showRange(d.Range), d.Severity, d.Message)
		for _, related := range d.RelatedInformation {
			s.printf("related %s: %s\n", showRange(related.Location.Range), related.Message)
		}
	}
	return nil
}

func (s *session) silentCommand(args []string) error {
	s.settle()
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := s.published[s.uri(args[0])]; last != nil {
		return fmt.Errorf("published %s", encode(last))
	}
	return nil
}

func (s *session) eventsCommand([]string) error {
	s.settle()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.printf("%s", strings.Join(s.events, "\n"))
	return nil
}

func (s *session) folderCommand(args []string) error {
	s.notify(protocol.MethodWorkspaceDidChangeWorkspaceFolders,
		protocol.LSPAny(fmt.Sprintf(`{"event": {%q: [{"name": "", "uri": %q}]}}`, args[0], s.uri(args[1]))))
	return nil
}

func (s *session) generateCommand(args []string) error {
	var text strings.Builder
	for pair := range slices.Chunk(args[1:], 2) {
		count, err := strconv.Atoi(pair[1])
		s.Check(err)
		text.WriteString(strings.Repeat(s.unescape(pair[0]), count))
	}
	return os.WriteFile(s.MkAbs(args[0]), []byte(text.String()), 0o600)
}

func (s *session) formatCommand(args []string) error {
	u := s.uri(args[0])
	edits, err := try[[]protocol.TextEdit](s.client, protocol.MethodTextDocumentFormatting, about(u, protocol.Range{}))
	if s.printf("%d edits\n", len(edits)); err != nil || len(edits) == 0 {
		return err
	}
	return s.apply(&protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{u: edits}})
}

func (s *session) commandCommand(args []string) error {
	argument := fmt.Sprintf(`{%s}`, strings.Join(append(args[2:], fmt.Sprintf(`"uri":%q`, s.uri(args[1]))), ","))
	return s.execute(protocol.Command{Command: args[0], Arguments: []protocol.LSPAny{protocol.LSPAny(argument)}})
}

func (s *session) execute(c protocol.Command) error {
	answer, err := try[protocol.LSPAny](s.client, protocol.MethodWorkspaceExecuteCommand,
		&protocol.ExecuteCommandParams{Command: c.Command, Arguments: c.Arguments})
	s.printf("%s\n", cmp.Or(string(answer), "null"))
	return err
}

func (s *session) actions(document, place string, filter []string) []*protocol.CodeAction {
	params := about(s.uri(document), s.place(place))
	params.Context = &protocol.CodeActionContext{TriggerKind: protocol.CodeActionTriggerKindInvoked}
	for _, word := range filter {
		switch word {
		case "automatic":
			params.Context.TriggerKind = protocol.CodeActionTriggerKindAutomatic
		case "named":
			s.mu.Lock()
			params.Context.Diagnostics = s.published[s.uri(document)].Diagnostics
			s.mu.Unlock()
		default:
			params.Context.Only = append(params.Context.Only, protocol.CodeActionKind(word))
		}
	}
	var actions []*protocol.CodeAction
	for _, offer := range ask[[]protocol.CommandOrCodeAction](s.client, protocol.MethodTextDocumentCodeAction, params) {
		if command, ok := offer.(*protocol.Command); ok {
			offer = &protocol.CodeAction{Title: command.Title, Command: *command}
		}
		actions = append(actions, offer.(*protocol.CodeAction))
	}
	return actions
}

func (s *session) actionsCommand(args []string) error {
	s.printf("")
	for _, a := range s.actions(args[0], args[1], args[2:]) {
		form := "resolve"
		if a.Edit != nil {
			form = "edit"
		} else if len(a.Data) == 0 {
			form = "command"
		}
		s.printf("%s: %s [%s]\n", form, a.Title, valueOf(a.Kind))
	}
	return nil
}

func (s *session) applyCommand(args []string) (err error) {
	actions := s.actions(args[0], args[1], args[3:])
	i := slices.IndexFunc(actions, func(a *protocol.CodeAction) bool { return strings.HasPrefix(a.Title, args[2]) })
	if i < 0 {
		return fmt.Errorf("not among the %d actions offered", len(actions))
	}
	a := actions[i]
	if len(a.Data) > 0 {
		if a, err = try[*protocol.CodeAction](s.client, protocol.MethodCodeActionResolve, a); err != nil {
			return err
		}
	}
	if a.Edit != nil {
		err = s.apply(a.Edit)
	}
	if err == nil && a.Command.Command != "" {
		err = s.execute(a.Command)
	}
	return err
}

func (s *session) askCommand(args []string) error {
	params := about(s.uri(args[1]), s.place(append(args, "1:1-1000000:1")[2]))
	answer, err := try[protocol.LSPAny](s.client, "textDocument/"+args[0], params)
	if len(answer) == 0 || string(answer) == "null" { // which one depends on the version of Go
		s.printf("null\n")
	} else {
		s.present(args[0], answer)
	}
	return err
}

// present prints an answer in a form that is easy to read in a script.
func (s *session) present(feature string, answer []byte) {
	switch feature {
	case "hover":
		hover := must(s, decode[protocol.Hover], answer)
		s.printf("%s\n%s\n", showRange(*hover.Range), hover.Contents.(*protocol.MarkupContent).Value)
	case "completion":
		for _, item := range must(s, decode[[]protocol.CompletionItem], answer) {
			edit := item.TextEdit.(*protocol.TextEdit)
			s.printf("%s %s\n", showRange(edit.Range), edit.NewText)
		}
	case "definition":
		s.printf("%s\n", showRange(must(s, decode[protocol.Location], answer).Range))
	case "documentHighlight":
		for _, h := range must(s, decode[[]protocol.DocumentHighlight], answer) {
			s.printf("%s ", showRange(h.Range))
		}
	case "inlayHint":
		s.printf("")
		for _, h := range must(s, decode[[]protocol.InlayHint], answer) {
			s.printf("%s %s\n", showPosition(h.Position), h.Label)
		}
	case "semanticTokens/full", "semanticTokens/range":
		var at protocol.Position
		for token := range slices.Chunk(must(s, decode[protocol.SemanticTokens], answer).Data, 5) {
			at = shift(protocol.Position{Line: token[0], Character: token[1]}, protocol.Position{}, at)
			s.printf("%s+%d=%s ", showPosition(at), token[2], tokenLegend().TokenModifiers[bits.TrailingZeros32(token[4])])
		}
	default:
		s.printf("%s\n", answer)
	}
}

func must[T any](s *session, decode func([]byte) (*T, error), raw []byte) T {
	value, err := decode(raw)
	s.Check(err)
	return *value
}
