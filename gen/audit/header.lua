-- The spec of the C headers that the user names, made by `import` in the scratch folder.
local files = part "files"

---@param path string
---@return string
local function real_path(path)
  local kind, real = host.describe(path)
  if kind ~= "file" then
    error(kind and path .. ": a header is a file" or real, 0)
  elseif real:find("[%c>]") then
    error(path .. ": C cannot include a file with this name", 0)
  end
  return real
end

---A header owns what it includes from its own folder, unless that is the system's.
---@return table? spec
return function()
  if #host.headers == 0 then
    return nil
  end
  local headers, owns = {}, {}
  for position, path in ipairs(host.headers) do
    local real = real_path(path)
    local folder = files.folder(real)
    headers[position] = ("%q"):format(real)
    local own = (folder == "/usr/include" and real or folder .. "/"):gsub("[][*?\\]", "\\%0")
    owns[position] = ("%q"):format(own .. "*")
  end
  local overlay = 'api { %q, backend = "common", direct = true, headers = { %s }, owns = { %s } }'
  host.write(host.scratch, {
    ["specs/header/overlay.lua"] = overlay:format(table.concat(host.headers, ", "), table.concat(headers, ", "),
      table.concat(owns, ", ")),
  })
  local imported, cause = host.try(host.import, host.scratch .. "/specs")
  if cause then
    error("swivel-gen: cannot read --header as C: " .. cause:gsub("^[^\n]-/header/%a+%.lua:%d+: ", ""), 0)
  end
  return imported.header
end
