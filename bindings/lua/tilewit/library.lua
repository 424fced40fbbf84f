-- The C libraries, and what the other files share in calling them.
local ffi = require("ffi")
ffi.cdef((require("tilewit.declarations")))

local library = {}

-- `core` and `games` are each loaded when first used.
local FILES = { core = "tilewit", games = "tilewit-games" }
setmetatable(library, {
  __index = function(_, name)
    library[name] = FILES[name] and ffi.load(FILES[name])
    return rawget(library, name)
  end,
})
local C = library.core

function library.fail(format, ...)
  error("tilewit: " .. format:format(...), 0)
end

-- Raises any status but TW_OK. `cause` is the call's tw_error, if it takes one.
function library.check(status, cause)
  if status == C.TW_OK then
    return
  elseif not cause or cause.message[0] == 0 then
    library.fail("%s", ffi.string(C.tw_status_text(status)))
  end
  local place = cause.line > 0 and ("%d:%d: "):format(cause.line, cause.column) or ""
  library.fail("%s%s", place, ffi.string(cause.message))
end

-- Calls `make(out, cause)`, and gives the object, to be destroyed when it is collected.
function library.create(kind, destroy, make)
  local out, cause = ffi.new(kind .. " *[1]"), ffi.new("tw_error")
  library.check(make(out, cause), cause)
  return ffi.gc(out[0], destroy)
end

-- Refuses a number that C would cut or wrap.
function library.whole(value, name, least, most)
  if type(value) ~= "number" or value % 1 ~= 0 or value < least or value > most then
    library.fail("%s must be a whole number from %d to %d, not %s", name, least, most, value)
  end
  return value
end

function library.sized(kind)
  return ffi.new(kind, { size = ffi.sizeof(kind) })
end

function library.refuse_others(given, known)
  for name in pairs(given) do
    if not known[name] then
      library.fail("there is no option '%s'", name)
    end
  end
end

function library.read_level(text)
  local core = library.core
  return library.create("tw_level", core.tw_level_destroy, function(out, cause)
    return core.tw_level_read(text, #text, nil, out, cause)
  end)
end

return library
