" The grid itself is highlighted by the server, which knows its legend.
syntax match mazeComment /^\s*;.*/
highlight default link mazeComment Comment
let b:current_syntax = 'maze'
