-- Games between the built-in agents, as `tilewit match` plays them.
local ffi = require("ffi")
local library = require("tilewit.library")

local MOST = 2 ^ 53
local OPTIONS = {
  game = true,
  agent = true,
  against = true,
  options = true,
  level = true,
  games = true,
  seed = true,
}

local function create_rules(given)
  local G = library.games
  local game = G.tw_game_named(given.game)
  if game == nil then
    library.fail("there is no game '%s'", given.game)
  end
  local list = {}
  for name, value in pairs(given.options or {}) do
    local number = type(value) == "boolean" and (value and 1 or 0) or value
    list[#list + 1] = { name, library.whole(number, name, -MOST, MOST) }
  end
  local parts = {
    settings = ffi.new("tw_setting[?]", #list, list),
    level = given.level and library.read_level(given.level),
  }
  return library.create("tw_rules", G.tw_rules_destroy, function(out, cause)
    local setup = library.sized("tw_setup")
    setup.settings, setup.setting_count, setup.level = parts.settings, #list, parts.level
    return G.tw_rules_create(game, setup, out, cause)
  end)
end

return function(given)
  library.refuse_others(given, OPTIONS)
  local seed = library.whole(given.seed or 0, "seed", 0, MOST)
  local count = library.whole(given.games or 100, "games", 1, MOST)
  local G, rules = library.games, create_rules(given)
  local seating, totals = library.sized("tw_seating"), ffi.new("tw_match_totals")
  seating.agent, seating.against = given.agent, given.against
  local session = library.create("tw_session", nil, function(out, cause)
    return G.tw_session_create(rules, seating, nil, out, cause)
  end)
  local status = G.tw_match_play(session, seed, 0, count, totals)
  G.tw_session_destroy(session)
  G.tw_rules_destroy(ffi.gc(rules, nil))
  library.check(status)
  return {
    games = tonumber(totals.games),
    wins = tonumber(totals.wins),
    losses = tonumber(totals.losses),
    draws = tonumber(totals.draws),
    mean_turns = G.tw_match_mean_turns(totals).value,
  }
end
