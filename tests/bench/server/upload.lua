-- wrk script: uploads FILE as the games FIRST to LAST, each in other bytes, and ends once all are in.
local rest, first, count
local sent, stored = 0, 0

function init(args)
  rest = assert(io.open(args[1])):read("*a"):sub(2)
  first = tonumber(args[2])
  count = tonumber(args[3]) - first + 1
end

-- The numbers wrap around, since wrk draws one request that it never sends.
function request()
  sent = sent + 1
  return wrk.format("POST", "/api/games", {}, '{"number":' .. first + sent % count .. "," .. rest)
end

function response(status)
  if status > 201 then os.exit(1) end
  if status == 201 then stored = stored + 1 end
  if stored == count then os.exit(0) end
end

function done() os.exit(1) end
