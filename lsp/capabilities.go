package lsp

import (
	"maps"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"mazels/lsp/internal/starter"
)

// capabilities are what the client has said of itself.
type capabilities struct {
	options
	folders []uri.URI

	markdown, relatedInformation, symbolTree, progress bool
	actionLiterals, resolveActions, preferredActions   bool
	applyEdit, versionedEdits                          bool
	refreshLenses, refreshHints, refreshTokens         bool
	watchFiles, showDocument, registerFormatting       bool
	isNeovim, onlyLF                                   bool
	foldLimit                                          int // zero for none
}

// options are the initializationOptions.
type options struct {
	// Formatting, if false, leaves out the capability, for a client that
	// registers a formatter for some languages only. Requests are still answered.
	Formatting *bool `json:"formatting"`
	// FormatLanguages, if given, has formatting registered for these language ids
	// alone, by a client that can be told so.
	FormatLanguages []string `json:"formatLanguages"`
	// Preview says that the client has the command showPreview.
	Preview bool `json:"preview"`
}

// valueOf returns what p points to, or the zero value.
func valueOf[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}

func readCapabilities(params *protocol.InitializeParams) (capabilities, error) {
	document, workspace := valueOf(params.Capabilities.TextDocument), valueOf(params.Capabilities.Workspace)
	actions, edits, formats := valueOf(document.CodeAction), valueOf(workspace.WorkspaceEdit), valueOf(document.Hover).ContentFormat
	can := capabilities{
		markdown:           len(formats) > 0 && formats[0] == protocol.MarkupKindMarkdown,
		relatedInformation: valueOf(valueOf(document.PublishDiagnostics).RelatedInformation),
		symbolTree:         valueOf(valueOf(document.DocumentSymbol).HierarchicalDocumentSymbolSupport),
		progress:           valueOf(valueOf(params.Capabilities.Window).WorkDoneProgress),
		actionLiterals:     actions.CodeActionLiteralSupport.CodeActionKind.ValueSet != nil,
		resolveActions:     valueOf(actions.DataSupport) && slices.Contains(actions.ResolveSupport.Properties, "edit"),
		preferredActions:   valueOf(actions.IsPreferredSupport),
		applyEdit:          valueOf(workspace.ApplyEdit),
		// Neovim names only its resource operations, which come in the same form.
		versionedEdits:     valueOf(edits.DocumentChanges) || len(edits.ResourceOperations) > 0,
		refreshLenses:      valueOf(valueOf(workspace.CodeLens).RefreshSupport),
		refreshHints:       valueOf(valueOf(workspace.InlayHint).RefreshSupport),
		refreshTokens:      valueOf(valueOf(workspace.SemanticTokens).RefreshSupport),
		watchFiles:         valueOf(valueOf(workspace.DidChangeWatchedFiles).DynamicRegistration),
		registerFormatting: valueOf(valueOf(document.Formatting).DynamicRegistration),
		showDocument:       valueOf(valueOf(params.Capabilities.Window).ShowDocument).Support,
		onlyLF:             slices.Contains(lineFeedClients, params.ClientInfo.Name),
		isNeovim:           params.ClientInfo.Name == "Neovim",
		foldLimit:          int(valueOf(valueOf(document.FoldingRange).RangeLimit)),
	}
	folders, _ := params.WorkspaceFolders.Get()
	for _, folder := range folders {
		can.folders = append(can.folders, folder.URI)
	}
	if root := valueOf(params.RootURI); len(folders) == 0 && root != "" { //nolint:staticcheck // older clients send nothing else
		can.folders = append(can.folders, root)
	}
	// An empty Lua table may arrive as an array.
	if params.InitializationOptions.Kind() != '{' {
		return can, nil
	}
	given, err := decode[options](params.InitializationOptions)
	can.options = *given
	return can, err
}

// defers reports whether an action's edit can wait until the action is chosen.
func (can *capabilities) defers() bool { return can.resolveActions || can.applyEdit }

// formatsSome reports whether formatting is registered later, for some languages.
func (can *capabilities) formatsSome() bool {
	return can.registerFormatting && len(can.FormatLanguages) > 0
}

// offer returns what the server can do for this client.
func (can *capabilities) offer() protocol.ServerCapabilities {
	const yes = protocol.Boolean(true)
	offer := protocol.ServerCapabilities{
		PositionEncoding: protocol.PositionEncodingKindUTF16,
		TextDocumentSync: &protocol.TextDocumentSyncOptions{
			OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental),
			Save: &protocol.SaveOptions{IncludeText: new(true)},
		},
		HoverProvider:             yes,
		CompletionProvider:        &protocol.CompletionOptions{TriggerCharacters: []string{"="}},
		DefinitionProvider:        yes,
		DocumentHighlightProvider: yes,
		DocumentSymbolProvider:    yes,
		FoldingRangeProvider:      yes,
		InlayHintProvider:         yes,
		CodeActionProvider:        yes,
		CodeLensProvider:          &protocol.CodeLensOptions{},
		SemanticTokensProvider:    &protocol.SemanticTokensOptions{Legend: tokenLegend(), Range: yes, Full: yes},
		ExecuteCommandProvider:    protocol.ExecuteCommandOptions{Commands: slices.Sorted(maps.Keys(commands()))},
		Experimental:              encode(map[string]newMazeChoices{"newMaze": {starter.Templates, starter.Formats()}}),
		Workspace: &protocol.WorkspaceOptions{
			WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{Supported: new(true), ChangeNotifications: yes},
		},
	}
	if can.actionLiterals {
		offer.CodeActionProvider = &protocol.CodeActionOptions{CodeActionKinds: actionKinds, ResolveProvider: new(true)}
	}
	if (can.Formatting == nil || *can.Formatting) && !can.formatsSome() {
		offer.DocumentFormattingProvider = yes
	}
	return offer
}
