vim.filetype.add({
  extension = { maze = 'maze', xsb = 'maze', sok = 'maze', lay = 'maze', layout = 'maze', ber = 'maze' },
})

vim.api.nvim_create_user_command('MazePreview', function()
  require('mazels.preview').open(vim.api.nvim_get_current_buf())
end, { desc = 'Show a picture of the maze that follows typing' })

vim.api.nvim_create_user_command('MazeNew', function(command) require('mazels.draw').new(command.fargs) end, {
  nargs = '*',
  complete = function(begun) return require('mazels.draw').complete_new(begun) end,
  desc = 'Make a maze of a size, a format and a template',
})

vim.api.nvim_create_user_command('MazePaint', function(command) require('mazels.draw').paint(command) end, {
  nargs = '?',
  range = true,
  complete = function(begun) return require('mazels.draw').complete_paint(begun) end,
  desc = 'Paint the selected cells with a tile',
})

local group = vim.api.nvim_create_augroup('mazels', {})

-- Not on_attach, which would replace the user's or be replaced by it.
vim.api.nvim_create_autocmd('LspAttach', {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == 'mazels' then
      require('mazels.attach').attached(client, event.buf)
    end
  end,
})

-- A command may have written mazefmt.toml, which Neovim would not notice in a buffer that it has loaded.
vim.api.nvim_create_autocmd('LspRequest', {
  group = group,
  callback = function(event)
    local request = event.data.request
    if request.type == 'complete' and request.method == 'workspace/executeCommand' then
      vim.schedule(require('mazels.attach').reload_settings)
    end
  end,
})

-- The server marks each character of a grid with one of these semantic token modifiers.
for modifier, look in pairs({
  wall = 'Comment',
  start = 'DiagnosticInfo',
  exit = 'DiagnosticWarn',
  path = 'DiagnosticWarn',
  item = 'Constant',
  key = 'Special',
  door = 'Special',
  cutOff = 'DiffDelete',
}) do
  local name = 'Maze' .. modifier:gsub('^%l', string.upper)
  vim.api.nvim_set_hl(0, name, { link = look, default = true })
  for _, filetype in ipairs({ 'maze', 'text', 'csv', 'map' }) do
    vim.api.nvim_set_hl(0, ('@lsp.mod.%s.%s'):format(modifier, filetype), { link = name, default = true })
  end
end
