-- :MazePreview. The server draws the picture and makes the edits; lsp/preview.go defines its commands.

local api = vim.api
local namespace = api.nvim_create_namespace('mazels.preview')
local content_modified = vim.lsp.protocol.ErrorCodes.ContentModified

---@class mazels.Preview
---@field source integer the buffer with the maze
---@field buffer integer
---@field shown? { id: table, columns: integer, width: integer, height: integer, key: string }
---@field position? lsp.Position where the cursor last was in the source
---@field busy? boolean a refresh is under way
---@field wanted? boolean another is needed after it
local Preview = {}
Preview.__index = Preview

---@type table<integer, mazels.Preview> by source buffer
local previews = {}

--- Returns the window in this tab page, or else in any, that shows a buffer.
local function window_of(buffer)
  local here = vim.fn.bufwinid(buffer)
  return here ~= -1 and here or vim.fn.win_findbuf(buffer)[1]
end

--- Runs one of the server's commands, and calls back with an error or the result.
function Preview:execute(name, argument, callback)
  local params = { command = 'mazels.' .. name, arguments = { argument } }
  local client = vim.lsp.get_clients({ bufnr = self.source, name = 'mazels' })[1]
  local sent = client
    and client:request('workspace/executeCommand', params, function(err, result)
      callback(err, result ~= vim.NIL and result or nil)
    end, self.source)
  if not sent then
    callback({ message = "mazels is not attached: see vim.lsp.enable('mazels') and :checkhealth vim.lsp" })
  end
end

function Preview:set_title(text)
  local window = window_of(self.buffer)
  if window then
    vim.wo[window][0].winbar = vim.fn.strtrans(text):gsub('%%', '%%%%') .. '%<'
  end
end

---@param lines { text: string, ink?: string, paper?: string }[][]
function Preview:paint(lines)
  local texts = vim.tbl_map(function(runs)
    return vim.iter(runs):map(function(run) return run.text end):join('')
  end, lines)
  vim.bo[self.buffer].modifiable = true
  api.nvim_buf_set_lines(self.buffer, 0, -1, false, texts)
  vim.bo[self.buffer].modifiable = false

  api.nvim_buf_clear_namespace(self.buffer, namespace, 0, -1)
  local defined = {}
  for row, runs in ipairs(lines) do
    local column = 0
    for _, run in ipairs(runs) do
      if run.ink or run.paper then
        local group = ('MazePreview%s%s'):format(run.ink or '#', run.paper or '#'):gsub('#', '_')
        if not defined[group] then
          defined[group] = true
          api.nvim_set_hl(0, group, { fg = run.ink, bg = run.paper })
        end
        api.nvim_buf_set_extmark(self.buffer, namespace, row - 1, column, { end_col = column + #run.text, hl_group = group })
      end
      column = column + #run.text
    end
  end
end

--- After an edit, Neovim asks for inlay hints again only in the current buffer.
function Preview:refresh_hints()
  local source = { bufnr = self.source }
  if api.nvim_get_current_buf() ~= self.source and vim.lsp.inlay_hint.is_enabled(source) then
    vim.lsp.inlay_hint.enable(true, source)
  end
end

--- Brings the picture up to date, and then calls done.
function Preview:draw(done)
  local source, window = window_of(self.source), window_of(self.buffer)
  if not window or not api.nvim_buf_is_loaded(self.source) then
    return done()
  end
  local function fail(err)
    if err.code == content_modified then
      self.wanted = true
    else
      self.shown = nil
      self:set_title(err.message)
    end
    done()
  end
  local columns = api.nvim_win_get_width(window)
  -- A hidden source has no cursor, so the picture stays with its maze.
  self.position = source and vim.lsp.util.make_position_params(source, 'utf-16').position or self.position
  self:execute('summary', { uri = vim.uri_from_bufnr(self.source), position = self.position }, function(err, maze)
    if not maze then
      return fail(err or { message = 'The text holds no maze.' })
    end
    self:set_title(maze.title .. ': ' .. maze.text)
    local key = table.concat({ maze.id.revision, maze.id.maze, columns, vim.o.background }, ' ')
    if self.shown and self.shown.key == key then
      return done()
    end
    local params = vim.tbl_extend('error', maze.id, { columns = columns, theme = vim.o.background })
    self:execute('text', params, function(text_err, text)
      if text_err then
        return fail(text_err)
      end
      if api.nvim_buf_is_valid(self.buffer) then
        self:paint(text.lines)
        self.shown = { id = maze.id, columns = columns, width = text.width, height = text.height, key = key }
        self:refresh_hints()
      end
      done()
    end)
  end)
end

--- Asks for a new picture. One request is out at a time, so typing in a large maze never queues them up.
function Preview:refresh()
  self.wanted = true
  if self.busy then
    return
  end
  self.busy = true
  vim.defer_fn(function()
    self.wanted = false
    self:draw(function()
      self.busy = false
      if self.wanted then
        self:refresh()
      end
    end)
  end, 20)
end

--- Runs a command on the character under the preview's cursor.
function Preview:execute_at_cursor(name, use)
  local shown = self.shown
  if not shown then
    return
  end
  local point = { x = (vim.fn.charcol('.') - 0.5) / shown.width, y = (vim.fn.line('.') - 0.5) / shown.height }
  self:execute(name, vim.tbl_extend('error', shown.id, { columns = shown.columns, point = point }), function(err, result)
    if err then
      vim.notify(err.message, vim.log.levels.WARN)
    elseif result then
      use(result)
    end
  end)
end

function Preview:reveal()
  self:execute_at_cursor('locate', function(range)
    vim.lsp.util.show_document({ uri = vim.uri_from_bufnr(self.source), range = range }, 'utf-16', { reuse_win = true })
  end)
end

function Preview:toggle()
  -- A typed key ends a step of undo only in the current buffer. Setting this option ends one too.
  api.nvim_buf_call(self.source, function() vim.cmd('let &l:undolevels = &l:undolevels') end)
  self:execute_at_cursor('toggleWall')
end

function Preview:undo()
  if vim.bo[self.source].modifiable then
    api.nvim_buf_call(self.source, vim.cmd.undo)
  end
end

function Preview:close()
  if api.nvim_buf_is_valid(self.buffer) then
    api.nvim_buf_delete(self.buffer, { force = true })
  end
end

function Preview:listen()
  local group = api.nvim_create_augroup('mazels.preview.' .. self.buffer, {})
  local function on(events, options, callback)
    api.nvim_create_autocmd(events, vim.tbl_extend('error', options, { group = group, callback = callback }))
  end
  local function refresh()
    self:refresh()
  end
  local function redraw()
    self.shown = nil
    self:refresh()
  end
  -- Unlike TextChanged, this also sees edits made while another window is current.
  api.nvim_buf_attach(self.source, false, {
    on_lines = function()
      self:refresh()
      return previews[self.source] ~= self
    end,
    on_reload = refresh,
  })
  on({ 'CursorMoved', 'TextChanged', 'TextChangedI', 'DiagnosticChanged', 'BufWinEnter' }, { buffer = self.source }, refresh)
  on({ 'LspAttach', 'LspDetach' }, { buffer = self.source }, function()
    -- The request that was out may never be answered.
    self.busy = false
    redraw()
  end)
  on('WinResized', {}, refresh)
  on('OptionSet', { pattern = 'background' }, refresh)
  on('ColorScheme', {}, redraw)
  on({ 'BufDelete', 'BufWipeout' }, { buffer = self.source }, vim.schedule_wrap(function() self:close() end))
  on('BufWipeout', { buffer = self.buffer }, function()
    previews[self.source] = nil
    api.nvim_del_augroup_by_id(group)
  end)
end

local M = {}

--- Opens the preview of a buffer in a split on the right, in place of any that it has.
function M.open(source)
  if vim.bo[source].filetype == 'mazepreview' then
    return
  end
  if previews[source] then
    previews[source]:close()
  end
  local self = setmetatable({ source = source, buffer = api.nvim_create_buf(false, true) }, Preview)
  previews[source] = self
  api.nvim_buf_set_name(self.buffer, ('mazepreview://%d/%s'):format(source, vim.fs.basename(api.nvim_buf_get_name(source))))
  vim.bo[self.buffer].bufhidden = 'wipe'
  vim.bo[self.buffer].undolevels = -1
  vim.bo[self.buffer].modifiable = false
  local window = api.nvim_open_win(self.buffer, false, { split = 'right', style = 'minimal' })
  vim.wo[window][0].wrap = false

  local function map(keys, description, action)
    vim.keymap.set('n', keys, action, { buffer = self.buffer, desc = description })
  end
  map('<CR>', 'Go to the source of this cell', function() self:reveal() end)
  map('x', 'Toggle this wall', function() self:toggle() end)
  map('u', 'Undo in the source', function() self:undo() end)
  map('q', 'Close the preview', function() self:close() end)
  vim.bo[self.buffer].filetype = 'mazepreview'
  self:listen()
  self:refresh()
end

return M
