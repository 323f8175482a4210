-- :MazeNew and :MazePaint. The server makes the text and the edits; lsp/newmaze.go and lsp/paint.go define its commands.

local api = vim.api
local patience = 10000 -- in milliseconds

local M = {}

--- Returns the server, which it starts if no buffer has yet.
local function server()
  local config = vim.tbl_extend('force', vim.lsp.config.mazels, { name = 'mazels' })
  config.root_dir = require('mazels.attach').root_of(0)
  local id = vim.lsp.start(config, { attach = false, reuse_client = config.reuse_client })
  local client = id and vim.lsp.get_client_by_id(id)
  if not client or not vim.wait(patience, function() return client.initialized end, 10) then
    error('mazels did not start: see :checkhealth vim.lsp', 0)
  end
  return client
end

local function execute(name, argument)
  local params = { command = 'mazels.' .. name, arguments = { argument } }
  -- Neovim first sends a buffer's pending changes only if it is given the buffer's own number, and not 0.
  local answer, failure = server():request_sync('workspace/executeCommand', params, patience, api.nvim_get_current_buf())
  if not answer or answer.err then
    error(answer and answer.err.message or failure or 'mazels did not answer', 0)
  end
  return answer.result ~= vim.NIL and answer.result or nil
end

--- Returns a function that gives a failure as a warning, and not as a trace.
local function warning(action)
  return function(...)
    local ok, result = pcall(action, ...)
    if ok then
      return result
    end
    vim.notify(result, vim.log.levels.WARN)
  end
end

local function names(list)
  return vim.tbl_map(function(entry) return entry.name end, list)
end

local function new_choices()
  local choices = server().server_capabilities.experimental.newMaze
  return names(choices.templates), names(choices.formats)
end

local function unused_name(extension)
  local name, number = 'maze' .. extension, 1
  while vim.uv.fs_stat(name) or vim.fn.bufexists(name) == 1 do
    number = number + 1
    name = ('maze-%d%s'):format(number, extension)
  end
  return name
end

--- Makes a maze of a size, a format and a template, which may come in any order.
--- It goes into the buffer if that is empty, or else into a new one. Nothing is saved.
M.new = warning(function(words)
  local name = api.nvim_buf_get_name(0)
  local empty = vim.bo.buftype == '' and vim.bo.modifiable and vim.fn.line('$') == 1 and vim.fn.getline(1) == ''
  local asked = { extension = empty and name:match('%.%w+$') or '' }
  local templates = new_choices()
  for _, word in ipairs(words) do
    asked[word:match('^%d') and 'size' or vim.list_contains(templates, word) and 'template' or 'format'] = word
  end
  local made = execute('newMaze', asked)
  if not empty or asked.extension:lower() ~= made.extension then
    vim.cmd({ cmd = empty and name == '' and 'edit' or 'split', args = { unused_name(made.extension) } })
  end
  api.nvim_buf_set_lines(0, 0, -1, false, vim.split((made.text:gsub('\n$', '')), '\n'))
  -- An empty .pl file is taken for Perl.
  vim.cmd('filetype detect')
end)

M.complete_new = warning(function(begun)
  local templates, formats = new_choices()
  return vim.tbl_filter(function(word) return vim.startswith(word, begun) end, vim.list_extend(formats, templates))
end)

--- Returns a line and the first and last byte, from 1, for each line that a command's range selects.
--- A range means the last visual selection if it has the same lines, and no range the cursor.
local function selection(command)
  local from, to, mode = vim.fn.getpos("'<"), vim.fn.getpos("'>"), vim.fn.visualmode()
  if command.range == 0 then
    from, to, mode = vim.fn.getpos('.'), vim.fn.getpos('.'), 'v'
  elseif from[2] ~= command.line1 or to[2] ~= command.line2 then
    from, to, mode = { 0, command.line1, 1, 0 }, { 0, command.line2, 1, 0 }, 'V'
  end
  for _, position in ipairs({ from, to }) do
    position[3] = math.min(position[3], vim.fn.col({ position[2], '$' }))
  end
  return vim.iter(vim.fn.getregionpos(from, to, { type = mode }))
    :filter(function(ends) return ends[1][3] > 0 end)
    :map(function(ends) return { line = ends[1][2], first = ends[1][3], last = ends[2][3] } end)
    :totable()
end

--- Returns a selected part of a line in the protocol's units, from 0 and without its end.
local function columns_of(part, encoding)
  local text = vim.fn.getline(part.line)
  local last = part.last + vim.str_utf_end(text, part.last)
  return vim.str_utfindex(text, encoding, part.first - 1, false), vim.str_utfindex(text, encoding, last, false)
end

--- Returns the summary of the maze that the current buffer has at a position, or shows.
local function maze_at(position)
  local preview = require('mazels.preview').in_buffer(api.nvim_get_current_buf())
  local maze = preview and preview.shown and preview.shown.maze
    or execute('summary', { uri = vim.uri_from_bufnr(0), position = position })
  return maze or error('there is no maze here', 0)
end

--- Paints the selection, in the text or in the preview, with the tile that the command names or the user picks.
M.paint = warning(function(command)
  local preview = require('mazels.preview').in_buffer(api.nvim_get_current_buf())
  local ranges = vim.tbl_map(function(part)
    local first, last = columns_of(part, preview and 'utf-32' or 'utf-16')
    return { start = { line = part.line - 1, character = first }, ['end'] = { line = part.line - 1, character = last } }
  end, selection(command))
  if #ranges == 0 then
    error('nothing is selected', 0)
  end
  local position = ranges[math.ceil(#ranges / 2)].start
  local maze = maze_at(position)
  local paint = warning(function(tile)
    if preview then
      preview:paint(tile, ranges)
    else
      execute('paint', { uri = maze.id.uri, position = position, revision = maze.id.revision, tile = tile, ranges = ranges })
    end
  end)
  if command.args ~= '' or not maze.palette then
    return paint(command.args)
  end
  vim.ui.select(maze.palette, { prompt = 'Paint with', format_item = function(entry) return entry.label end }, function(entry)
    return entry and paint(entry.tile)
  end)
end)

function M.complete_paint(begun)
  local found, maze = pcall(maze_at, vim.lsp.util.make_position_params(0, 'utf-16').position)
  return vim.iter(found and maze.palette or {})
    :map(function(entry) return entry.tile end)
    :filter(function(tile) return vim.startswith(tile, begun) end)
    :totable()
end

return M
