-- Plays the scenario named by $SCENARIO with the commands and keys that a user has.

local api = vim.api

local function text(buffer)
  return table.concat(api.nvim_buf_get_lines(buffer, 0, -1, false), '\n')
end

--- Waits until what read returns holds the wanted text or, with absent, lacks it.
local function expect(read, wanted, absent)
  local function met()
    return (read():find(wanted, 1, true) == nil) == (absent == true)
  end
  if not vim.wait(60000, met, 10) then
    error(('expected %s%q in:\n%s'):format(absent and 'no ' or '', wanted, read()), 2)
  end
end

local function type_keys(keys)
  api.nvim_feedkeys(vim.keycode(keys), 'tx', false)
end

local function go_to(position)
  vim.fn.setcursorcharpos(position[1], position[2])
end

local source
local function source_text()
  return text(source)
end

local function open(name)
  vim.cmd.edit(name)
  source = api.nvim_get_current_buf()
  expect(function()
    return vim.iter(vim.lsp.get_clients({ bufnr = source })):map(function(client) return client.name end):join(' ')
  end, 'mazels')
end

local function rules()
  return vim.iter(vim.diagnostic.get(source)):map(function(found) return found.code end):join(' ')
end

local function floats()
  return vim.iter(api.nvim_list_wins())
    :filter(function(window) return api.nvim_win_get_config(window).relative ~= '' end)
    :map(function(window) return text(api.nvim_win_get_buf(window)) end)
    :join('\n')
end

local function act(title)
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return vim.startswith(action.title, title) end })
end

local function preview()
  vim.cmd.MazePreview()
  local window = vim.fn.win_getid(vim.fn.winnr('l'))
  return window, function()
    return vim.wo[window].winbar .. '\n' .. text(api.nvim_win_get_buf(window))
  end
end

local function edit_a_maze(name, sample)
  open(name)
  local _, picture = preview()
  expect(rules, 'unreachable-exit')
  expect(picture, 'exit unreachable')

  go_to(sample.fault)
  act(sample.fix)
  expect(rules, 'unreachable-exit', true)
  expect(picture, sample.picture)

  go_to(sample.hover_at)
  type_keys('K')
  expect(floats, sample.hover)

  local mended = source_text()
  vim.cmd(sample.untidy)
  assert(source_text() ~= mended)
  vim.lsp.buf.format({ timeout_ms = 60000 })
  assert(source_text() == mended, source_text())

  go_to(sample.hover_at)
  act('Insert shortest path')
  expect(source_text, sample.path)
  act('Remove path')
  expect(source_text, sample.path, true)
  assert(source_text() == mended, source_text())
end

local scenarios = {}

for name, sample in pairs({
  ['level.maze'] = {
    fault = { 2, 8 }, fix = 'Open', picture = '██S───────────E ██',
    hover_at = { 4, 2 }, hover = '6 moves from start', untidy = '3s/$/   /', path = '#S.....E#',
  },
  ['walls.py'] = {
    fault = { 4, 15 }, fix = 'Open both sides', picture = '┃ S───────╮ ┃',
    hover_at = { 6, 6 }, hover = '2 moves from start', untidy = '2s/, /,/g', path = '# mazefmt: path',
  },
  ['maze.pl'] = {
    fault = { 2, 3 }, fix = 'Open', picture = 'S─────╮',
    hover_at = { 2, 3 }, hover = '[2, 2]', untidy = '2s/, /,/', path = '% mazefmt: path',
  },
}) do
  scenarios[name] = function() edit_a_maze(name, sample) end
end

function scenarios.preview()
  open('level.maze')
  assert(vim.bo.filetype == 'maze' and vim.bo.commentstring == '; %s')
  vim.cmd('highlight! link MazeWall Title')
  expect(function() return vim.inspect(vim.inspect_pos(source, 0, 0).semantic_tokens) end, 'hl_group_link = "Title"')
  local window, picture = preview()
  expect(picture, '██S     ██╱╱╱╱E ██')
  assert(#api.nvim_buf_get_extmarks(api.nvim_win_get_buf(window), -1, 0, -1, {}) > 0, 'the picture has no colours')

  go_to({ 2, 5 })
  type_keys('s <Esc>')
  expect(picture, '██S───────────E ██')

  api.nvim_set_current_win(window)
  go_to({ 3, 8 })
  type_keys('x')
  expect(source_text, '#########\n#   #####')
  expect(picture, '██╱╱╱╱╱╱██')
  type_keys('u')
  expect(source_text, '#S     E#\n### #####')
  expect(picture, '╱', true)

  -- Each toggle is one step to undo, and the picture follows while the source is hidden.
  vim.cmd.only()
  go_to({ 3, 10 })
  type_keys('x')
  expect(picture, '██████    ██')
  go_to({ 3, 12 })
  type_keys('x')
  expect(picture, '██████      ██')
  type_keys('u')
  expect(picture, '██████    ██')
  type_keys('u')
  expect(source_text, '#S     E#\n### #####')
  expect(picture, '██████    ██', true)
  api.nvim_open_win(source, false, { split = 'left' })

  go_to({ 4, 5 })
  type_keys('<CR>')
  expect(function() return ('%s:%d:%d'):format(vim.fn.expand('%:t'), vim.fn.line('.'), vim.fn.col('.')) end, 'level.maze:4:3')

  type_keys('ggO100%{1+1}<CR><Esc>')
  expect(function() return api.nvim_eval_statusline(vim.wo[window].winbar, { maxwidth = 99 }).str end, '100%{1+1}')

  api.nvim_set_current_win(window)
  type_keys('q')
  assert(#api.nvim_list_wins() == 1, 'the preview is still open')
  type_keys('gg2dd')
  preview()
  _, picture = preview()
  expect(picture, 'Maze 1')
  assert(#api.nvim_list_wins() == 2, 'there is more than one preview')
end

scenarios['no maze'] = function()
  vim.fn.writefile({ 'x  =  1' }, 'plain.py')
  local unnamed = api.nvim_create_buf(true, false)
  vim.bo[unnamed].filetype = 'maze'
  open('plain.py')
  assert(#vim.lsp.get_clients({ bufnr = unnamed }) == 0, 'the server is attached to a buffer without a name')
  vim.lsp.buf.format({ timeout_ms = 60000 })
  local _, picture = preview()
  expect(picture, 'no maze')
  assert(rules() == '' and source_text() == 'x  =  1')
end

scenarios['inlay hints'] = function()
  open('walls.py')
  vim.lsp.inlay_hint.enable()
  local function hints()
    return vim.iter(vim.lsp.inlay_hint.get({ bufnr = source })):map(function(hint) return hint.inlay_hint.label end):join(' ')
  end
  expect(hints, '1 move')
  local window, picture = preview()
  expect(picture, ' S ')
  api.nvim_set_current_win(window)
  go_to({ 2, 5 })
  type_keys('x')
  expect(hints, 'start left: right: up: down: unreachable')
end

scenarios['keyword lookup'] = function()
  open('walls.py')
  api.nvim_create_user_command('Lookup', function(call) vim.g.looked_up = call.args end, { nargs = 1 })
  vim.bo.keywordprg = ':Lookup'
  type_keys('Goprint<Esc>K')
  expect(function() return vim.g.looked_up or '' end, 'print')
end

function scenarios.configuration()
  vim.fn.writefile({ '# Settings' }, 'mazefmt.toml')
  vim.fn.writefile({ '#####', '#S#E#', '#####' }, 'shut.maze')
  open('shut.maze')
  expect(rules, 'unreachable-exit')
  go_to({ 2, 4 })
  act('Ignore this rule (unreachable-exit)')
  expect(rules, 'unreachable-exit', true)
  assert(vim.fn.bufloaded('mazefmt.toml') == 0, 'the settings wait in a buffer')

  -- A buffer that shows the settings follows.
  open('mazefmt.toml')
  local settings = source
  open('shut.maze')
  go_to({ 2, 4 })
  act('Ignore this rule (disconnected-region)')
  expect(rules, 'disconnected-region', true)
  expect(function() return text(settings) end, 'disconnected-region')
  assert(not vim.bo[settings].modified and select(2, text(settings):gsub('unreachable%-exit', '')) == 1, text(settings))

  vim.cmd.edit('other.toml')
  open('mazefmt.toml')
  type_keys('Oexlude = []<Esc>')
  expect(function() return vim.inspect(vim.diagnostic.get(source)) end, 'did you mean')
  assert(#vim.lsp.get_clients({ bufnr = vim.fn.bufnr('other.toml') }) == 0, 'the server is attached to other TOML')
end

scenarios['nested roots'] = function()
  for _, folder in ipairs({ 'outer', 'outer/inner', 'apart' }) do
    vim.fn.mkdir(folder)
    vim.fn.writefile({}, folder .. '/mazefmt.toml')
    vim.fn.filecopy('level.maze', folder .. '/level.maze')
  end
  vim.fn.filecopy('level.maze', 'apart/unopened.maze')
  open('outer/level.maze')
  source = vim.fn.bufadd('outer/inner/level.maze')
  expect(rules, 'unreachable-exit')
  open('outer/inner/level.maze')
  go_to({ 2, 5 })
  type_keys('r ')
  expect(rules, 'unreachable-exit', true)

  open('apart/level.maze')
  source = vim.fn.bufadd('apart/unopened.maze')
  expect(rules, 'unreachable-exit')
end

--- Returns a function that reads what vim.notify has been given.
local function notices()
  local all = {}
  vim.notify = function(message) table.insert(all, message) end
  return function() return table.concat(all, '\n') end
end

local function saved(name)
  vim.cmd('silent write')
  return vim.fn.readblob(name)
end

scenarios['lone CR'] = function()
  notices() -- the refusals are expected
  local dict = { 'maze = {', '    (1, 1): (False,True, False, False),', '    (2, 1): (True, False, False, False),', '}', 'x = 1', '' }
  for name, content in pairs({
    ['once.py'] = 'import os\r\r\n' .. table.concat(dict, '\r\n'),
    ['always.py'] = 'import os\r\r\n' .. table.concat(dict, '\r\r\n'),
    ['unix.py'] = '# a\r# b\n' .. table.concat(dict, '\n'),
  }) do
    vim.fn.writefile(vim.split(content, '\n'), name, 'b')
    open(name)
    local function lines()
      return vim.iter(vim.diagnostic.get(source)):map(function(found) return found.code .. '@' .. found.lnum + 1 end):join(' ')
    end
    local client = vim.lsp.get_clients({ bufnr = source })[1]
    vim.lsp.buf.format({ timeout_ms = 60000 })
    for _, command in ipairs({ 'mazels.insertPath', 'mazels.toggleWall' }) do
      local argument = { uri = vim.uri_from_bufnr(source), point = { x = 0.5, y = 0.5 } }
      local answer = client:request_sync('workspace/executeCommand', { command = command, arguments = { argument } }, 60000, source)
      assert(answer.err.message:find('CR'), vim.inspect(answer))
    end
    go_to({ 3, 6 })
    local params = vim.lsp.util.make_range_params(0, 'utf-16')
    params.context = { diagnostics = {} }
    local offered = client:request_sync('textDocument/codeAction', params, 60000, source).result
    assert(#offered == 0, vim.inspect(offered))
    assert(saved(name) == content, source_text())

    -- Typing is still followed, and the finding is on the line that Neovim shows.
    vim.cmd('4s/True/False/')
    expect(lines, 'wall-mismatch@3')

    vim.cmd([[silent %s/\r//g]])
    saved(name)
    vim.lsp.buf.format({ timeout_ms = 60000 })
    expect(source_text, 'maze = {\n    (1, 1): (False, True, False, False),\n    (2, 1): (False, False, False, False),\n}\nx = 1')
  end

  -- Where line ends are mixed, a CR is a character, and joining lines leaves it in the middle of one.
  vim.fn.writefile({ 'mazeSize(2, 2).\r', 'barrier(1,2).', '' }, 'mixed.pl')
  open('mixed.pl')
  type_keys('gggJ')
  local joined = source_text()
  vim.lsp.buf.format({ timeout_ms = 60000 })
  assert(source_text() == joined, source_text())
end

function scenarios.following()
  open('maze.pl')
  local facts, before = source, source_text()
  local window, picture = preview()
  expect(picture, 'maze.pl · Maze 1')
  open('my.maze')
  expect(picture, 'my.maze · The text holds no maze')
  expect(picture, '█', true)
  api.nvim_set_current_win(window)
  type_keys('x<C-w>p')

  open('level.maze')
  expect(picture, '██S     ██╱╱╱╱E ██')
  expect(picture, 'level.maze')
  api.nvim_set_current_win(window)
  go_to({ 2, 9 })
  type_keys('x<C-w>p')
  expect(source_text, '#S     E#')
  assert(text(facts) == before, text(facts))
  preview()
  assert(#api.nvim_list_wins() == 2, 'there is more than one preview')
end

function scenarios.toggles()
  local said = notices()
  local level = { '; mazefmt: doors=D:d', '################', '#S            E#', '#              #', '#dD            #', '################' }
  vim.fn.writefile(level, 'wide.maze')
  open('wide.maze')
  local window, picture = preview()
  expect(picture, 'shortest path')
  api.nvim_set_current_win(window)

  go_to({ 3, 5 })
  type_keys(('xll'):rep(12))
  expect(source_text, '# ############ #')
  type_keys('u')
  expect(source_text, '# ###########  #')

  go_to({ 1, 1 })
  type_keys('x')
  expect(source_text, '\n ###############\n#S')
  type_keys('x')
  expect(source_text, '\n################\n#S')
  assert(said() == '', said())

  go_to({ 4, 3 })
  type_keys('x')
  expect(said, 'would erase the key')
  expect(source_text, '#dD')
end

function scenarios.pictures()
  vim.fn.writefile({ '########', '#+$ $.*#', '########' }, 'boxes.xsb')
  open('boxes.xsb')
  local _, picture = preview()
  expect(picture, '██Ŝ •   • ◦ ◉ ██')
  expect(picture, '3 rows × 8 columns · 1 region · all items reachable')

  vim.fn.writefile({ '%%%%%%%', '%P ..G%', '%%%%%%%' }, 'ghost.lay')
  open('ghost.lay')
  expect(picture, '◦ ghost')

  vim.fn.writefile({ '; mazefmt: wall=# start=S', '#######', '#S    #', '##### #' }, 'begun.maze')
  open('begun.maze')
  expect(picture, 'moves (exit assumed)')
  expect(picture, 'E assumed exit')
end

function scenarios.doubt()
  local said = notices()
  open('doubtful-maze.txt')
  local before = source_text()
  local window, picture = preview()
  expect(rules, 'ambiguous-reading')
  expect(picture, 'g2 pins')
  api.nvim_set_current_win(window)
  type_keys('x')
  expect(said, 'pin the reading first')
  type_keys('g2')
  expect(rules, 'ambiguous-reading', true)
  expect(picture, 'in doubt', true)
  expect(picture, 'region')
  assert(source_text() == before and vim.fn.filereadable('mazefmt.toml') == 1)
end

scenarios['long dict'] = function()
  local lines = { 'maze = {' }
  for x = 1, 200 do
    table.insert(lines, ('    (%d, 1): (%s, %s, False, False),'):format(x, x > 1 and 'True' or 'False', x < 200 and 'True' or 'False'))
  end
  table.insert(lines, '}')
  vim.fn.writefile(lines, 'long.py')
  open('long.py')
  go_to({ 100, 6 })
  act('Insert shortest path')
  expect(function() return table.concat(vim.fn.getline('.', vim.fn.line('.') + 1), '\n') end, '# mazefmt: path')
end

local function attached()
  source = api.nvim_get_current_buf()
  assert(vim.wait(60000, function() return #vim.lsp.get_clients({ bufnr = source }) > 0 end, 10), 'the server did not attach')
end

scenarios['drawing a grid'] = function()
  local said = notices()
  vim.cmd('MazeNew 2x2')
  expect(said, 'the least is')
  vim.cmd('MazeNew solid 5x7')
  attached()
  assert(vim.fs.basename(api.nvim_buf_get_name(0)) == 'maze.maze' and not vim.uv.fs_stat('maze.maze'))
  assert(source_text() == '#######\n#S#####\n#######\n#####E#\n#######', source_text())

  type_keys('2G3|<C-v>jl:MazePaint floor<CR>')
  expect(source_text, '#S  ###\n##  ###\n#####E#')
  local window, picture = preview()
  expect(picture, 'S start')
  api.nvim_set_current_win(window)
  vim.ui.select = function(entries, _, choose) choose(entries[2]) end
  type_keys('4G7|v3lp')
  expect(source_text, '###  E#')
  expect(picture, '6 moves')
  type_keys('u')
  expect(source_text, '##  ###\n#####E#')

  type_keys('<C-w>p3G3|')
  act('Insert row below')
  expect(source_text, '##  ###\n##  ###\n#####E#')
  type_keys('4G5|:MazePaint exit<CR>')
  expect(source_text, '##  E##\n##### #')

  open('empty.maze')
  act('New maze: an empty frame')
  expect(picture, '11 rows × 21 columns · 1 region · 26 moves')
end

scenarios['drawing a literal'] = function()
  vim.cmd('MazeNew literal frame 5x7')
  attached()
  assert(vim.bo.filetype == 'python')
  local _, picture = preview()
  expect(picture, '5 rows × 7 columns · 1 region · 6 moves')
  type_keys('3G9|<C-v>j:MazePaint wall<CR>')
  go_to({ 4, 9 })
  act('Insert column right')
  expect(picture, '5 rows × 8 columns')
  expect(source_text, '"#S ##  #",\n    "#  ##  #",\n    "#     E#",')
end

scenarios['other languages'] = function()
  vim.fn.writefile({ 'int x  =  1;' }, 'plain.c')
  open('plain.c')
  local function formatters()
    return tostring(#vim.lsp.get_clients({ bufnr = source, method = 'textDocument/formatting' }))
  end
  local plain = source
  open('level.maze')
  expect(formatters, '1')
  source = plain
  assert(formatters() == '0' and rules() == '', 'the server has a say in a file without a maze')

  vim.cmd.buffer(plain)
  vim.g.completed = false
  vim.cmd('function! Own(findstart, base)\nlet g:completed = v:true\nreturn -3\nendfunction')
  assert(vim.b.mazels_omnifunc == 'ccomplete#Complete', vim.b.mazels_omnifunc)
  vim.b.mazels_omnifunc = 'Own'
  type_keys('A<C-x><C-o><Esc>')
  assert(vim.g.completed, "the file type's own completion did not run")

  vim.fn.writefile({ 'const maze = [', '  "#######",', '  "#S # E#",', '  "#######",', '];' }, 'shut.js')
  open('shut.js')
  expect(rules, 'unreachable-exit')
end

function scenarios.settings()
  vim.fn.writefile({ 'preset = "sokoban"', '[rules]', 'open-b' }, 'mazefmt.toml')
  open('mazefmt.toml')
  go_to({ 1, 2 })
  type_keys('K')
  expect(floats, "A game's legend")
  go_to({ 3, 6 })
  local answer = vim.lsp.buf_request_sync(0, 'textDocument/completion', vim.lsp.util.make_position_params(0, 'utf-16'), 60000)
  assert(vim.inspect(answer):find('open-border = ', 1, true), vim.inspect(answer))
  assert(vim.bo.omnifunc == 'v:lua.vim.lsp.omnifunc', vim.bo.omnifunc)
end

vim.schedule(function()
  local ok, err = xpcall(scenarios[vim.env.SCENARIO], debug.traceback)
  -- An error in a callback is only reported, and must fail the test too.
  local failure = not ok and err or vim.v.errmsg
  io.stdout:write('\n', failure == '' and 'scenario passed' or failure, '\n')
  vim.cmd(failure == '' and 'qall!' or 'cquit')
end)
