-- Plays the example for some steps, and looks at what it draws.
function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end
require("example")

local function is_guard_at(x, y)
  local canvas = love.graphics.newCanvas()
  canvas:renderTo(love.draw)
  local red, green = canvas:newImageData():getPixel((x - 0.5) * 32, (y - 0.5) * 32)
  return red > 0.9 and green < 0.6
end

function love.run()
  love.load()
  assert(is_guard_at(15, 5))
  love.update(1)
  love.keypressed("right")
  love.mousepressed(0, 0)
  local has_come = false
  for _ = 1, 12 do
    love.update(1)
    has_come = has_come or is_guard_at(8, 4) or is_guard_at(8, 6) or is_guard_at(9, 5)
  end
  assert(has_come and not is_guard_at(15, 5))
  print("The guard came")
  os.exit(0)
end
