vim.filetype.add({
  extension = { maze = 'maze', xsb = 'maze', sok = 'maze', lay = 'maze', layout = 'maze', ber = 'maze' },
})

vim.api.nvim_create_user_command('MazePreview', function()
  require('mazels.preview').open(vim.api.nvim_get_current_buf())
end, { desc = 'Show a picture of the maze that follows typing' })

-- Not on_attach, which would replace the user's or be replaced by it.
vim.api.nvim_create_autocmd('LspAttach', {
  group = vim.api.nvim_create_augroup('mazels', {}),
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == 'mazels' then
      require('mazels.attach').attached(client, event.buf)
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
  local group = 'Maze' .. modifier:gsub('^%l', string.upper)
  vim.api.nvim_set_hl(0, group, { link = look, default = true })
  for _, filetype in ipairs({ 'maze', 'text', 'csv', 'map' }) do
    vim.api.nvim_set_hl(0, ('@lsp.mod.%s.%s'):format(modifier, filetype), { link = group, default = true })
  end
end
