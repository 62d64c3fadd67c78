-- Keeps an API's names apart from those that its generated C has. Returns the function that does so for a spec.
local text = use "lib/text"
local files = use "lib/binding_files"

-- What the macros of call.h, loader.h and glue.h need where a function's parameters are in scope.
local LOCALS = { api_ = true, frame_ = true, glue_ = true, result_ = true, statuses_ = true, success_ = true,
  target_ = true, values_ = true }
local SHARED_FILES = { bindings = true, interop = true, status = true }

---Generated C calls the function and declares its result where the parameters are in scope.
---@param func table
local function rename_hiding_parameters(func)
  for _, param in ipairs(func.params) do
    if param.name == func.name or param.name == func.returns.base or LOCALS[param.name] then
      param.name = param.name .. "_2"
    end
  end
end

---Gives a spec the `prefix` of its glue, and each function the `c_symbol` that a call links to and the `glue_symbol`
---of its glue. A vendor's functions have a prefix of their own. A consumer's may have any name, and so get their API's.
---@param spec table
return function(spec)
  local api = spec.api
  if spec.has_c and SHARED_FILES[spec.name] then
    text.fail(api, "the name '%s' is that of a file which all APIs share; rename the folder", spec.name)
  end
  local given = api.prefix or (files.is_tree or spec.is_borrowed) and "swivel_"
  spec.prefix = given or ("swivel_%s_"):format(spec.name)
  for _, func in ipairs(spec.all.func) do
    func.c_symbol = api.direct and (func.symbol or func.name) or (given or spec.prefix .. "c_") .. func.name
    func.glue_symbol = spec.prefix .. "fortran_" .. func.name
    rename_hiding_parameters(func)
  end
end
