---@type vim.lsp.Config
return {
  cmd = { 'mazels' },
  -- Neovim takes many a .pl file for Perl and .pro file for IDL. The server decides by name and content.
  filetypes = { 'maze', 'text', 'csv', 'map', 'python', 'cs', 'prolog', 'perl', 'idlang' },
  root_dir = function(buffer, attach)
    -- Neovim gives all buffers without a name one URI, so the server would mix their texts up.
    if vim.api.nvim_buf_get_name(buffer) ~= '' then
      attach(vim.fs.root(buffer, { 'mazefmt.toml', '.git' }))
    end
  end,
  init_options = { preview = true },
  commands = {
    ['mazels.showPreview'] = function(_, context)
      require('mazels.preview').open(context.bufnr)
    end,
  },
}
