-- A grid is a picture: nothing may wrap or indent it.
vim.wo[0][0].wrap = false
vim.bo.textwidth = 0
vim.bo.autoindent = false
vim.bo.commentstring = '; %s'

vim.b.undo_ftplugin = 'setlocal wrap< textwidth< autoindent< commentstring<'
