-- Guards walk to where they last saw you. The arrows move, and a click builds or clears a wall.
local tilewit = require("tilewit")

local SIDE, STEP_SECONDS = 32, 0.25
local LEVEL = {
  "....................",
  "..####......#.......",
  ".....#......#..###..",
  ".....#..~~~.#....#..",
  "........~~~......#..",
  "..###...~~~.........",
  "....#.......####....",
  "....#..#............",
  ".......#......#.....",
  "..............#.....",
}
local MOVES = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }
local COLOURS_BY_COST = { [0] = { 0.42, 0.45, 0.5 }, { 0.09, 0.12, 0.1 }, [5] = { 0, 0.2, 0.5 } }

local grid = tilewit.grid(LEVEL, { ["#"] = { wall = true }, ["~"] = { cost = 5 } })
local player = { x = 7, y = 5 }
local guards = { { at = { x = 15, y = 5 } }, { at = { x = 2, y = 10 } } }
local waited = 0

local function eye_of(guard)
  return { at = guard.at, radius = 8 }
end

local function step(guard)
  if grid:sees(eye_of(guard), player) then
    guard.last_seen = player
  end
  guard.route = guard.last_seen
    and grid:path({ from = guard.at, to = guard.last_seen, moves = 4, nearest = true })
  guard.at = guard.route and guard.route[2] or guard.at
end

function love.load()
  love.window.setMode(grid.width * SIDE, grid.height * SIDE)
  love.window.setTitle("tilewit")
  love.keyboard.setKeyRepeat(true)
end

function love.update(seconds)
  waited = waited + seconds
  if waited >= STEP_SECONDS then
    waited = 0
    for _, guard in ipairs(guards) do
      step(guard)
    end
  end
end

function love.keypressed(key)
  local move = MOVES[key]
  local to = move and { x = player.x + move[1], y = player.y + move[2] }
  if to and grid:cost(to) > 0 then
    player = to
  end
end

function love.mousepressed(x, y)
  local cell = { x = math.floor(x / SIDE) + 1, y = math.floor(y / SIDE) + 1 }
  grid:set(cell, grid:cost(cell) > 0 and "#" or ".")
end

local function fill(cell, size, colour)
  local left, top = (cell.x - 0.5 - size / 2) * SIDE, (cell.y - 0.5 - size / 2) * SIDE
  love.graphics.setColor(colour)
  love.graphics.rectangle("fill", left, top, size * SIDE, size * SIDE)
end

function love.draw()
  for y = 1, grid.height do
    for x = 1, grid.width do
      fill({ x = x, y = y }, 1, COLOURS_BY_COST[grid:cost({ x, y })])
    end
  end
  for _, guard in ipairs(guards) do
    for _, cell in ipairs(grid:visible(eye_of(guard))) do
      fill(cell, 1, { 1, 0.95, 0.6, 0.15 })
    end
    for _, cell in ipairs(guard.route or {}) do
      fill(cell, 0.2, { 1, 0.85, 0.3 })
    end
    fill(guard.at, 0.7, { 1, 0.42, 0.84 })
  end
  fill(player, 0.7, { 0.31, 0.84, 1 })
end
