---@type vim.lsp.Config
return {
  cmd = { 'mazels' },
  -- Neovim takes many a .pl file for Perl and .pro file for IDL. The server decides by name and content.
  filetypes = { 'maze', 'text', 'csv', 'map', 'python', 'cs', 'prolog', 'perl', 'idlang' },
  root_markers = { 'mazefmt.toml', '.git' },
  init_options = { preview = true },
  commands = {
    ['mazels.showPreview'] = function(_, context)
      require('mazels.preview').open(context.bufnr)
    end,
  },
}
