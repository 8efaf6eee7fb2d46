-- What a person does in Neovim, with its own commands. test_setups.py checks the files that it saves.

local function await(what, condition)
  assert(vim.wait(120000, condition, 10), 'Waited in vain for ' .. what)
end

local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

local function work()
  await('a diagnostic', function() return #errors() == 1 end)
  local problem = errors()[1]
  assert(problem.code == 'unknown-type' or problem.user_data.lsp.code == 'unknown-type', vim.inspect(problem))

  vim.api.nvim_win_set_cursor(0, { problem.lnum + 1, problem.col })
  vim.ui.select = function(choices, _, choose) choose(choices[1]) end
  vim.lsp.buf.code_action()
  await('the fix', function() return #errors() == 0 end)

  vim.fn.search([[target: \zshost]])
  vim.lsp.buf.rename('machine')
  await('the rename', function() return vim.fn.search('target: machine', 'nw') > 0 end)
  vim.cmd('wall')

  local first = vim.lsp.get_active_clients()[1].id
  vim.lsp.stop_client(first, true)
  await('the end of the server', function() return vim.lsp.get_client_by_id(first) == nil end)
  vim.cmd('edit')
  await('a new server', function() return next(vim.lsp.buf_get_clients(0)) ~= nil end)
end

local succeeded, reason = pcall(work)
if not succeeded then
  io.stderr:write(reason .. '\n')
end
vim.cmd(succeeded and 'qall' or 'cquit')
