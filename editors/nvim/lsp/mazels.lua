-- Neovim takes many a .pl file for Perl and .pro file for IDL. The server decides by name and content.
local formatted = { 'maze', 'text', 'csv', 'map', 'python', 'cs', 'prolog', 'perl', 'idlang' }
-- In these a maze can only be a literal, which belongs to the language's own formatter.
local others = {
  'javascript', 'javascriptreact', 'typescript', 'typescriptreact', 'java', 'kotlin',
  'c', 'cpp', 'arduino', 'go', 'rust', 'lua', 'json', 'jsonc', 'toml',
}

---@type vim.lsp.Config
return {
  cmd = { 'mazels' },
  filetypes = vim.list_extend(vim.list_slice(formatted), others),
  root_dir = function(buffer, attach)
    local name = vim.fs.basename(vim.api.nvim_buf_get_name(buffer))
    -- Neovim gives all buffers without a name one URI, so the server would mix their texts up.
    if name ~= '' and (vim.bo[buffer].filetype ~= 'toml' or name == 'mazefmt.toml') then
      require('mazels.attach').prepare(buffer)
      attach(require('mazels.attach').root_of(buffer))
    end
  end,
  -- With a server for each root, an outer one would report from the disk a file that is open in an inner one.
  reuse_client = function(client, config)
    return client.name == config.name and not client:is_stopped()
  end,
  init_options = { preview = true, formatLanguages = formatted },
  commands = {
    ['mazels.showPreview'] = function(_, context)
      require('mazels.preview').open(context.bufnr)
    end,
  },
}
