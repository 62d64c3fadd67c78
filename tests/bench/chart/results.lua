-- Reads benchmark results, and reduces them to one figure for each device, family and library.

---@class Figure
---@field cases integer
---@field mean number the geometric mean of the fractions of a plain copy
---@field worst number
---@field call_us number the geometric mean

---@class Panel the results of one device
---@field name string
---@field families string[]
---@field libraries string[]
---@field figures table<string, table<string, Figure>> by family, then by library

---@alias Row table<string, string>

---@param line string
---@return string[]
local function cells(line)
  local found = {}
  for cell in (line .. "\t"):gmatch("([^\t]*)\t") do
    found[#found + 1] = cell
  end
  return found
end

---@param rows Row[] receives the file's rows
---@param path string
local function read_rows(rows, path)
  local titles
  for line in io.lines(path) do
    if titles then
      local row = {}
      for column, cell in ipairs(cells(line)) do
        row[titles[column]] = cell
      end
      rows[#rows + 1] = row.result ~= "WRONG" and row or nil
    else
      titles = cells(line)
    end
  end
end

---Groups rows in the order in which their keys first appear.
---@param rows Row[]
---@param key_of fun(row: Row): string
---@return string[] keys
---@return table<string, Row[]> groups
local function group(rows, key_of)
  local keys, groups = {}, {}
  for _, row in ipairs(rows) do
    local key = key_of(row)
    if not groups[key] then
      keys[#keys + 1], groups[key] = key, {}
    end
    table.insert(groups[key], row)
  end
  return keys, groups
end

---Rows that come with no plain copy of their own are set beside that of the same case in an earlier file.
---@param rows Row[]
local function share_copies(rows)
  local copies = {}
  for _, row in ipairs(rows) do
    local case = table.concat({ row.device, row.element_bytes, row.extents, row.perm, row.variant }, " ")
    copies[case] = row.copy_us or assert(copies[case], "No earlier file has a plain copy for " .. case)
    row.copy_us = copies[case]
  end
end

---@param rows Row[]
---@return Figure
local function figure_of(rows)
  local log_ratio, log_call, worst = 0, 0, math.huge
  for _, row in ipairs(rows) do
    local call_us = assert(tonumber(row.call_us))
    local ratio = assert(tonumber(row.copy_us)) / call_us
    log_ratio, log_call = log_ratio + math.log(ratio), log_call + math.log(call_us)
    worst = math.min(worst, ratio)
  end
  return { cases = #rows, mean = math.exp(log_ratio / #rows), worst = worst, call_us = math.exp(log_call / #rows) }
end

---@param row Row
---@return string
local function library_of(row)
  return row.effort == "measure" and row.library .. ", measure" or row.library
end

---Variants other than the plain one are set apart, as families of their own.
---@param row Row
---@return string
local function family_of(row)
  return row.variant == "plain" and row.family or row.family .. " " .. row.variant
end

---@param name string
---@param rows Row[]
---@return Panel
local function panel_of(name, rows)
  local families, by_family = group(rows, family_of)
  local figures = {}
  for family, members in pairs(by_family) do
    figures[family] = {}
    for library, timed in pairs(select(2, group(members, library_of))) do
      figures[family][library] = figure_of(timed)
    end
  end
  return { name = name, families = families, libraries = group(rows, library_of), figures = figures }
end

---@param paths string[]
---@return Panel[]
return function(paths)
  local rows, panels = {}, {}
  for _, path in ipairs(paths) do
    read_rows(rows, path)
  end
  share_copies(rows)
  local devices, by_device = group(rows, function(row) return row.device end)
  for i, device in ipairs(devices) do
    panels[i] = panel_of(device, by_device[device])
  end
  return panels
end
