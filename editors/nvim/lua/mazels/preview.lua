-- :MazePreview. The server draws the picture and makes the edits; lsp/preview.go defines its commands.

local api = vim.api
local namespace = api.nvim_create_namespace('mazels.preview')
local content_modified = vim.lsp.protocol.ErrorCodes.ContentModified

---@class mazels.Preview
---@field source integer the buffer with the maze
---@field buffer integer
---@field shown? { maze: table, columns: integer, width: integer, height: integer, key: string }
---@field visit table is new each time that the source changes
---@field clicks function[] those that wait for their turn, after the one under way
---@field position? lsp.Position where the cursor last was in the source
---@field busy? boolean a refresh is under way
---@field wanted? boolean another is needed after it
local Preview = {}
Preview.__index = Preview

---@type mazels.Preview? there is one at most, which follows the current buffer
local current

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
    local name = vim.fs.basename(api.nvim_buf_get_name(self.source))
    vim.wo[window][0].winbar = vim.fn.strtrans(name .. ' · ' .. text):gsub('%%', '%%%%') .. '%<'
  end
end

---@param lines { text: string, ink?: string, paper?: string }[][]
function Preview:show(lines)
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

--- Adds lines on a maze's doubt, and the keys that settle it.
local function add_doubt(lines, maze, columns)
  local function add(sentence)
    for line in vim.gsplit(vim.fn.substitute(sentence, ([[\v(.{1,%d})(\s+|$)]]):format(columns), '\\1\n', 'g'), '\n', { trimempty = true }) do
      table.insert(lines, { { text = line } })
    end
  end
  if maze.doubt then
    table.insert(lines, {})
    add('In doubt: ' .. maze.doubt)
  end
  for index, reading in ipairs(maze.readings or {}) do
    add(('g%d pins %s'):format(index, reading))
  end
end

--- Brings the picture up to date, and then calls done.
function Preview:draw(done)
  local source, window = window_of(self.source), window_of(self.buffer)
  if not window or not api.nvim_buf_is_loaded(self.source) then
    return done()
  end
  local drawn = self.source
  local function fail(err)
    if err.code == content_modified or drawn ~= self.source then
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
    if not maze or drawn ~= self.source then
      return fail(err or { message = 'The text holds no maze.' })
    end
    self:set_title(maze.title .. ': ' .. maze.text)
    local key = table.concat({ maze.id.revision, maze.id.maze, columns, vim.o.background }, ' ')
    if self.shown and self.shown.key == key then
      return done()
    end
    local params = vim.tbl_extend('error', maze.id, { columns = columns, theme = vim.o.background })
    self:execute('text', params, function(text_err, text)
      if text_err or drawn ~= self.source then
        return fail(text_err or {})
      end
      if api.nvim_buf_is_valid(self.buffer) then
        add_doubt(text.lines, maze, columns)
        self:show(text.lines)
        self.shown = { maze = maze, columns = columns, width = text.width, height = text.height, key = key }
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

local function warn(err)
  vim.notify(err.message, vim.log.levels.WARN)
end

--- Returns the point in the middle of the character under the preview's cursor.
local function at_cursor(shown)
  return { point = { x = (vim.fn.charcol('.') - 0.5) / shown.width, y = (vim.fn.line('.') - 0.5) / shown.height } }
end

--- Runs a command on the part of the picture that where gives. Keys may come faster than pictures,
--- so each waits for the one before, and then applies to the maze as it is, if that has kept its size.
function Preview:click(name, where, before, use)
  local shown, source = self.shown, self.source
  if not shown then
    return
  end
  local argument = where(shown)
  local clicks = self.clicks
  local function finish(err, result)
    if err then
      warn(err)
    elseif result then
      use(result)
    end
    table.remove(clicks, 1)
    if clicks[1] then
      clicks[1]()
    end
  end
  table.insert(clicks, function()
    self:execute('summary', { uri = shown.maze.id.uri, maze = shown.maze.id.maze }, function(err, maze)
      if not maze or source ~= self.source or maze.id.maze ~= shown.maze.id.maze or maze.size ~= shown.maze.size then
        return finish(err or { message = 'the maze has changed since the picture was drawn' })
      end
      if before then
        before()
      end
      self:execute(name, vim.tbl_extend('error', maze.id, argument, { columns = shown.columns }), finish)
    end)
  end)
  if #clicks == 1 then
    clicks[1]()
  end
end

function Preview:reveal()
  self:click('locate', at_cursor, nil, function(range)
    vim.lsp.util.show_document({ uri = vim.uri_from_bufnr(self.source), range = range }, 'utf-16', { reuse_win = true })
  end)
end

--- A typed key ends a step of undo only in the current buffer. Setting this option ends one too.
function Preview:end_undo_step()
  api.nvim_buf_call(self.source, function() vim.cmd('let &l:undolevels = &l:undolevels') end)
end

function Preview:toggle()
  self:click('toggleWall', at_cursor, function() self:end_undo_step() end)
end

---@param ranges lsp.Range[] of the picture's characters, each within a line
function Preview:paint(tile, ranges)
  self:click('paint', function(shown)
    -- A box ends inside its first and last character, so that rounding adds no neighbour.
    local function box(range)
      local y = (range.start.line + 0.5) / shown.height
      return {
        min = { x = (range.start.character + 0.5) / shown.width, y = y },
        max = { x = (range['end'].character - 0.5) / shown.width, y = y },
      }
    end
    return { tile = tile, boxes = vim.tbl_map(box, ranges) }
  end, function() self:end_undo_step() end)
end

function Preview:pin(reading)
  if not self.shown then
    return
  end
  self:end_undo_step()
  self:execute('pin', vim.tbl_extend('error', self.shown.maze.id, { reading = reading }), function(err, done)
    if err then
      return warn(err)
    end
    vim.notify(done)
    self:refresh()
  end)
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

--- Returns a function that adds autocommands to a group, which it empties first.
local function listener(name)
  local group = api.nvim_create_augroup(name, {})
  return function(events, options, callback)
    api.nvim_create_autocmd(events, vim.tbl_extend('error', options, { group = group, callback = callback }))
  end
end

function Preview:redraw()
  self.shown = nil
  self:refresh()
end

--- Makes the preview that of a buffer. The last one's picture goes at once, so that no key acts on it.
function Preview:follow(source)
  if source == self.source then
    return
  end
  local visit = {}
  self.source, self.visit, self.position, self.clicks = source, visit, nil, {}
  self:show({})
  self:set_title('')
  self:redraw()

  local on = listener('mazels.preview.source')
  local function refresh()
    self:refresh()
  end
  -- Unlike TextChanged, this also sees edits made while another window is current.
  api.nvim_buf_attach(source, false, {
    on_lines = function()
      refresh()
      return current ~= self or self.visit ~= visit
    end,
    on_reload = refresh,
  })
  on({ 'CursorMoved', 'TextChanged', 'TextChangedI', 'DiagnosticChanged', 'BufWinEnter' }, { buffer = source }, refresh)
  on({ 'LspAttach', 'LspDetach' }, { buffer = source }, function()
    -- The requests that were out may never be answered.
    self.busy, self.clicks = false, {}
    self:redraw()
  end)
  on({ 'BufDelete', 'BufWipeout' }, { buffer = source }, vim.schedule_wrap(function()
    if self.source == source then
      self:close()
    end
  end))
end

--- The settings are left out, so that their effect on a maze can be watched.
local function may_hold_maze(buffer)
  local filetype = vim.bo[buffer].filetype
  return vim.bo[buffer].buftype == '' and filetype ~= 'toml' and vim.list_contains(vim.lsp.config.mazels.filetypes, filetype)
end

function Preview:listen()
  local on = listener('mazels.preview')
  on({ 'BufEnter', 'FileType' }, {}, function()
    local buffer = api.nvim_get_current_buf()
    -- A buffer that is loaded in the background is current for a moment, in a window of Neovim's own.
    if vim.fn.win_gettype() == '' and vim.fn.bufwinid(self.buffer) ~= -1 and may_hold_maze(buffer) then
      self:follow(buffer)
    end
  end)
  on('WinResized', {}, function() self:refresh() end)
  on('OptionSet', { pattern = 'background' }, function() self:refresh() end)
  on('ColorScheme', {}, function() self:redraw() end)
  on('BufWipeout', { buffer = self.buffer }, function()
    current = nil
    api.nvim_del_augroup_by_name('mazels.preview.source')
    api.nvim_del_augroup_by_name('mazels.preview')
  end)
end

local M = {}

--- Returns the preview, if this is its buffer.
function M.in_buffer(buffer)
  return current and current.buffer == buffer and current or nil
end

--- Opens the preview of a buffer in a split on the right, in place of any other.
function M.open(source)
  if vim.bo[source].filetype == 'mazepreview' then
    return
  end
  if current then
    current:close()
  end
  local self = setmetatable({ buffer = api.nvim_create_buf(false, true) }, Preview)
  current = self
  api.nvim_buf_set_name(self.buffer, 'mazepreview://')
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
  vim.keymap.set({ 'n', 'x' }, 'p', ':MazePaint<CR>', { buffer = self.buffer, silent = true, desc = 'Paint with a tile' })
  map('g1', 'Pin the first reading', function() self:pin(0) end)
  map('g2', 'Pin the second reading', function() self:pin(1) end)
  map('u', 'Undo in the source', function() self:undo() end)
  map('q', 'Close the preview', function() self:close() end)
  vim.bo[self.buffer].filetype = 'mazepreview'
  self:listen()
  self:follow(source)
end

return M
