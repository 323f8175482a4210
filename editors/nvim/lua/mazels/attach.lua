-- What the plugin does when the server attaches to a buffer.

local M = {}

function M.root_of(buffer)
  return vim.fs.root(buffer, { 'mazefmt.toml', '.git' })
end

--- One server has every root. It takes no notice of one that it knows.
local function add_root(client, buffer)
  local root = M.root_of(buffer)
  if root then
    local folder = { uri = vim.uri_from_fname(root), name = root }
    client:notify('workspace/didChangeWorkspaceFolders', { event = { added = { folder }, removed = {} } })
  end
end

local function has_hover()
  for _, client in ipairs(vim.lsp.get_clients({ bufnr = 0, method = 'textDocument/hover' })) do
    if client.name ~= 'mazels' then
      return true
    end
    -- A server that is slow to answer is busy with a large maze.
    local answer = client:request_sync('textDocument/hover', vim.lsp.util.make_position_params(0, 'utf-16'), 200, 0)
    if not answer or (answer.result or vim.NIL) ~= vim.NIL then
      return true
    end
  end
  return false
end

--- Neovim gives K to any server, which would take pydoc, perldoc and man from files that hold no maze.
local function share_keyword_key(buffer)
  local mapping = vim.api.nvim_buf_call(buffer, function() return vim.fn.maparg('K', 'n', false, true) end)
  if mapping.desc ~= 'vim.lsp.buf.hover()' or vim.bo[buffer].filetype == 'maze' then
    return
  end
  vim.keymap.set('n', 'K', function()
    if has_hover() then
      vim.lsp.buf.hover()
    else
      vim.api.nvim_feedkeys((vim.v.count > 0 and vim.v.count or '') .. 'K', 'ni', false)
    end
  end, { buffer = buffer, desc = 'Hover, or else look up the keyword' })
end

local lsp_omnifunc = 'v:lua.vim.lsp.omnifunc'

--- Notes the file type's own completion, which Neovim is about to replace with the server's.
function M.prepare(buffer)
  if not vim.startswith(vim.bo[buffer].omnifunc, 'v:lua.') then
    vim.b[buffer].mazels_omnifunc = vim.bo[buffer].omnifunc
  end
end

--- The server completes only directives, so all else goes to the file type's own function.
function M.omnifunc(findstart, base)
  local has_other_server = #vim.lsp.get_clients({ bufnr = 0, method = 'textDocument/completion' }) > 1
  if has_other_server or vim.api.nvim_get_current_line():find('mazefmt:', 1, true) then
    return vim.lsp.omnifunc(findstart, base)
  end
  return vim.fn.call(vim.b.mazels_omnifunc, { findstart, base })
end

local function share_completion(buffer)
  if vim.bo[buffer].omnifunc == lsp_omnifunc and (vim.b[buffer].mazels_omnifunc or '') ~= '' then
    vim.bo[buffer].omnifunc = "v:lua.require'mazels.attach'.omnifunc"
  end
end

--- Has the buffers of mazefmt.toml that have no unsaved changes follow their files.
function M.reload_settings()
  for _, buffer in ipairs(vim.fn.getbufinfo({ bufloaded = 1 })) do
    if buffer.changed == 0 and vim.fs.basename(buffer.name) == 'mazefmt.toml' then
      vim.cmd('silent! checktime ' .. buffer.bufnr)
    end
  end
end

function M.attached(client, buffer)
  add_root(client, buffer)
  share_keyword_key(buffer)
  share_completion(buffer)
end

return M
